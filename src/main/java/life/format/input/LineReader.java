package life.format.input;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import life.concurrent.CancellationToken;
import life.core.error.RefusalException;
import life.format.common.Limits;
import org.jspecify.annotations.Nullable;

/**
 * Reads filtered lines with look-ahead, without holding the whole text.
 *
 * <p>Forum tags and Markdown fences divide the text into blocks. A parser sees only the current block: {@link #peek()}
 * and {@link #next()} return null at its end, until {@link #nextBlock()} is called.
 */
public final class LineReader {

    private static final int MAX_LOOKAHEAD_CHARACTERS = 1 << 20;

    /** A parser's fast path, which works on the character buffer itself. */
    public interface Scanner {

        /** Consumes what it can, but no line ending, and returns the index of the first character left. */
        int scan(char[] characters, int from, int to);
    }

    private final Reader source;
    private final CancellationToken token;
    private final MarkupFilter filter = new MarkupFilter();
    private final Deque<Line> pending = new ArrayDeque<>();
    private final char[] buffer = new char[1 << 16];
    private int position;
    private int end;
    private long charactersRead;
    private int lineNumber = 1;
    private boolean isInsideLine;

    public LineReader(Reader source, CancellationToken token) {
        this.source = source;
        this.token = token;
    }

    public @Nullable Line peek() throws IOException {
        Line line = hasPending() ? pending.getFirst() : MarkupFilter.TAG;
        return line.number() == MarkupFilter.TAG.number() ? null : line;
    }

    public @Nullable Line next() throws IOException {
        return peek() == null ? null : pending.removeFirst();
    }

    /** Skips blank lines, and then peeks. */
    public @Nullable Line peekNonBlank() throws IOException {
        Line line = peek();
        for (; line != null && line.isBlank(); line = peek()) {
            next();
        }
        return line;
    }

    /** Makes the line the next one to be read. */
    public void pushBack(Line line) {
        pending.addFirst(line);
    }

    /** At the end of a block, moves to the next one. Returns false at the end of the text. */
    public boolean nextBlock() throws IOException {
        return hasPending() && pending.remove(MarkupFilter.TAG);
    }

    /** The next lines, up to the count or about a million characters. Blank lines are left out. */
    public List<Line> lookAhead(int count, boolean acrossBlocks) throws IOException {
        List<Line> lines = new ArrayList<>();
        List<Line> taken = new ArrayList<>();
        for (int length = 0; lines.size() < count && length < MAX_LOOKAHEAD_CHARACTERS; ) {
            if (acrossBlocks ? !hasPending() : peek() == null) {
                break;
            }
            Line line = pending.removeFirst();
            taken.add(line);
            length += line.padded().length() + 1;
            if (!line.isBlank()) {
                lines.add(line);
            }
        }
        for (int i = taken.size() - 1; i >= 0; i--) {
            pushBack(taken.get(i));
        }
        return lines;
    }

    /** If no line has been read ahead, lets the scanner consume text, across lines, for as long as it can. */
    public void scan(Scanner scanner) throws IOException {
        while (pending.isEmpty() && peekCharacter() >= 0) {
            position = scanner.scan(buffer, position, end);
            if (position < end && !skipLineEnding()) {
                return;
            }
        }
    }

    /** An error on the last line that was read. */
    public RefusalException errorAtEnd(String cause) {
        return Line.of(isInsideLine ? lineNumber : Math.max(1, lineNumber - 1), "")
                .error(cause);
    }

    /** Whether NUL characters were removed from the text. */
    public boolean sawNul() {
        return filter.sawNul();
    }

    public CancellationToken token() {
        return token;
    }

    private boolean hasPending() throws IOException {
        while (pending.isEmpty() && peekCharacter() >= 0) {
            readLine();
        }
        return !pending.isEmpty();
    }

    /** Reads a line, or a piece of one that is longer than any comment may be. */
    private void readLine() throws IOException {
        int number = lineNumber;
        boolean isContinuation = isInsideLine;
        String line = readToLineEndingOrBufferEnd();
        if (position == end) {
            StringBuilder joined = new StringBuilder(line);
            while (position == end && joined.length() <= Limits.COMMENT_CHARACTERS && peekCharacter() >= 0) {
                joined.append(readToLineEndingOrBufferEnd());
            }
            line = joined.toString();
        }
        isInsideLine = !skipLineEnding();
        filter.filter(number, line, isContinuation, pending);
    }

    private String readToLineEndingOrBufferEnd() {
        int start = position;
        int index = start;
        while (index < end && !isLineEnding(buffer[index])) {
            index++;
        }
        position = index;
        return new String(buffer, start, index - start);
    }

    private boolean skipLineEnding() throws IOException {
        if (!isLineEnding(peekCharacter())) {
            return false;
        }
        lineNumber++;
        if (buffer[position++] == '\r') {
            if (end - position < 2) {
                refill();
            }
            // CR CR LF is a CR LF that was converted for Windows twice. A NUL is invisible here as everywhere.
            boolean hasFiller = position < end && (buffer[position] == '\r' || buffer[position] == 0);
            int lineFeed = hasFiller ? position + 1 : position;
            if (lineFeed < end && buffer[lineFeed] == '\n') {
                position = lineFeed + 1;
            }
        }
        return true;
    }

    private static boolean isLineEnding(int character) {
        return character == '\n' || character == '\r' || character == 0x2028 || character == 0x2029;
    }

    /** The next character, or -1 at the end. It refills the buffer when that is used up. */
    private int peekCharacter() throws IOException {
        return position < end || refill() ? buffer[position] : -1;
    }

    /** Moves the unread characters to the start of the buffer and reads more. Returns false if there are no more. */
    private boolean refill() throws IOException {
        token.throwIfCancelled();
        System.arraycopy(buffer, position, buffer, 0, end - position);
        end -= position;
        position = 0;
        int count = Math.max(source.read(buffer, end, buffer.length - end), 0);
        end += count;
        charactersRead += count;
        if (charactersRead > Limits.TEXT_LENGTH) {
            throw new RefusalException("it is longer than " + Limits.TEXT);
        }
        return count > 0;
    }
}

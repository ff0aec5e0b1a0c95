package life.format;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import life.concurrent.CancellationToken;
import life.core.error.RefusalException;
import org.jspecify.annotations.Nullable;

/**
 * Splits text into lines and removes their markup, with look-ahead. Unlike {@link java.io.BufferedReader}, it gives a very
 * long line in pieces, so that it never holds the whole text.
 *
 * <p>Forum tags and Markdown fences divide the text into blocks. A parser sees only the current block: {@link #peek()}
 * and {@link #next()} return null at its end, until {@link #nextBlock()} is called.
 */
final class LineReader {

    private static final int MAX_LOOKAHEAD = 1 << 20;

    /** A parser that works on the character buffer itself, which is two or three times as fast as making lines. */
    interface Scanner {

        /** Consumes what it can, and returns the index of the first character left. */
        int scan(char[] characters, int from, int to);
    }

    private final Reader source;
    private final LongConsumer onRead;
    private final MarkupFilter filter = new MarkupFilter();
    private final Deque<Line> pending = new ArrayDeque<>();
    private final char[] buffer = new char[1 << 16];
    private int position;
    private int end;
    private long charactersRead;
    private int lineNumber = 1;
    private boolean isInsideLine;
    private boolean sawNul;

    /** The number of the line that was last taken or scanned. It is behind lineNumber after a look-ahead. */
    private int currentLine = 1;

    LineReader(Reader source, LongConsumer onRead) {
        this.source = source;
        this.onRead = onRead;
    }

    @Nullable
    Line peek() throws IOException {
        CancellationToken.threadInterrupt().throwIfCancelled();
        return hasPending() && pending.getFirst().number() != MarkupFilter.TAG.number() ? pending.getFirst() : null;
    }

    @Nullable
    Line next() throws IOException {
        Line line = peek();
        if (line != null) {
            currentLine = pending.removeFirst().number();
        }
        return line;
    }

    /** Skips blank lines, and then peeks. */
    @Nullable
    Line peekNonBlank() throws IOException {
        while (peek() != null && pending.getFirst().isBlank()) {
            next();
        }
        return peek();
    }

    /** Gives each non-blank line to a parser, until that returns false. The line that it rejects stays unread. */
    void takeWhile(Predicate<Line> parser) throws IOException {
        for (Line line; (line = peekNonBlank()) != null && parser.test(line); ) {
            next();
        }
    }

    /** Makes the lines the next ones to be read. */
    void pushBack(List<Line> lines) {
        for (int i = lines.size() - 1; i >= 0; i--) {
            pending.addFirst(lines.get(i));
        }
    }

    /** Replaces the line that was peeked at with what is left of it. */
    void replaceNext(Line rest) {
        pending.removeFirst();
        pending.addFirst(rest);
    }

    /** At the end of a block, moves to the next one. Returns false at the end of the text. */
    boolean nextBlock() throws IOException {
        return hasPending() && pending.remove(MarkupFilter.TAG);
    }

    /** The next lines, up to the count or about a million characters. Blank lines are left out. */
    List<Line> lookAhead(int count, boolean acrossBlocks) throws IOException {
        List<Line> lines = new ArrayList<>();
        List<Line> taken = new ArrayList<>();
        int length = 0;
        while (lines.size() < count && length < MAX_LOOKAHEAD && (acrossBlocks ? hasPending() : peek() != null)) {
            Line line = pending.removeFirst();
            taken.add(line);
            length += line.padded().length() + 1;
            if (!line.isBlank()) {
                lines.add(line);
            }
        }
        pushBack(taken);
        return lines;
    }

    /** If no line has been read ahead, lets the scanner consume text, across lines, for as long as it can. */
    void scan(Scanner scanner) throws IOException {
        while (pending.isEmpty() && hasCharacter()) {
            currentLine = lineNumber;
            position = scanner.scan(buffer, position, end);
            if (position < end && !skipLineEnding()) {
                return;
            }
        }
    }

    /** A scanner that consumes line feeds must report them here. */
    void countLineFeeds(int count) {
        lineNumber += count;
        currentLine += count;
    }

    /** The number of the line that was last taken or scanned. */
    int currentLine() {
        return currentLine;
    }

    /** An error on the {@link #currentLine()}. */
    RefusalException error(String cause) {
        return Line.of(currentLine, "").error(cause);
    }

    /** Whether NUL characters were removed from the text. */
    boolean sawNul() {
        return sawNul;
    }

    private boolean hasPending() throws IOException {
        while (pending.isEmpty() && hasCharacter()) {
            readLine();
        }
        return !pending.isEmpty();
    }

    /** Reads a line, or a piece of one that is longer than any comment may be. */
    private void readLine() throws IOException {
        int number = lineNumber;
        boolean isContinuation = isInsideLine;
        StringBuilder line = new StringBuilder();
        do {
            int start = position;
            while (position < end && !isLineEnding(buffer[position])) {
                position++;
            }
            line.append(new String(buffer, start, position - start));
        } while (position == end && line.length() <= Limits.COMMENT_CHARACTERS && refill());
        isInsideLine = !skipLineEnding();
        sawNul |= line.indexOf("\0") >= 0;
        filter.filter(number, line.toString(), isContinuation, pending);
    }

    private boolean skipLineEnding() throws IOException {
        if (position == end || !isLineEnding(buffer[position])) {
            return false;
        }
        lineNumber++;
        if (buffer[position++] == '\r') {
            if (end - position < 2) {
                refill();
            }
            // CR CR LF, which is a CR LF converted for Windows twice, and CR NUL LF each count as one line ending.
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

    private boolean hasCharacter() throws IOException {
        return position < end || refill();
    }

    /** Moves the unread characters to the start of the buffer and reads more. Returns false if there are no more. */
    private boolean refill() throws IOException {
        CancellationToken.threadInterrupt().throwIfCancelled();
        System.arraycopy(buffer, position, buffer, 0, end - position);
        end -= position;
        position = 0;
        int count = Math.max(source.read(buffer, end, buffer.length - end), 0);
        end += count;
        charactersRead += count;
        onRead.accept(charactersRead);
        return count > 0;
    }
}

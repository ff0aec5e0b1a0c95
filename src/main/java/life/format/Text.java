package life.format;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import life.io.FileFailures;

/**
 * A cursor in a stream of text, of which it holds only a window.
 *
 * <p>Each character is UTF-8 if it can be, and otherwise Latin-1. Parsers see every kind of line end as {@code \n} and
 * every kind of space, visible or not, as a plain one. Only {@link #readLine()}, which is for comments, keeps spaces as
 * they are. Looking ahead stays within the window, so it may see only the start of a long line.
 */
final class Text {

    static final int END = -1;

    private static final int WINDOW = 1 << 16;
    private static final int LOOKAHEAD = 1 << 13;
    private static final int LONGEST_CHARACTER = 4;

    /** A parser's fast path, which works on the bytes themselves. */
    interface Scanner {

        /** Takes what it can, but no line end, and returns the index of the first byte that it left. */
        int scan(byte[] bytes, int from, int to) throws IOException;
    }

    private final InputStream source;
    private final byte[] window = new byte[WINDOW];
    private int position;
    private int end;
    private boolean exhausted;
    private long bytesRead;
    private int line = 1;

    Text(InputStream source) {
        this.source = source;
    }

    /** The number of the line that the next character is on. */
    int line() {
        return line;
    }

    PatternException error(String cause) {
        return PatternException.at(line, cause);
    }

    /** The error for a character that has no place here. */
    PatternException unexpected(int character, String expected) {
        return error(Characters.name(character) + " is not " + expected);
    }

    /** Takes the next character, or gives {@link #END}. */
    int next() throws IOException {
        return position < end && window[position] >= ' ' ? window[position++] : Characters.plain(decode());
    }

    int peek() throws IOException {
        if (position < end && (window[position] >= ' ' || window[position] == '\n')) {
            return window[position];
        }
        load(LONGEST_CHARACTER);
        int start = position;
        int startLine = line;
        int character = next();
        position = start;
        line = startLine;
        return character;
    }

    /** Takes the next character if it is this one. */
    boolean take(char character) throws IOException {
        return peek() == character && next() == character;
    }

    /** Whether the space that comes next is a tab. */
    boolean atTab() throws IOException {
        return peek() == ' ' && window[position] == '\t';
    }

    boolean atLineEnd() throws IOException {
        int character = peek();
        return character == '\n' || character == END;
    }

    /** Takes characters that looking ahead has shown. */
    void skip(String seen) throws IOException {
        for (int i = seen.codePointCount(0, seen.length()); i > 0; i--) {
            next();
        }
    }

    void skipSpaces() throws IOException {
        while (peek() == ' ') {
            next();
        }
    }

    /** Takes spaces, and the marks that quote a line in mail and in Markdown. Returns how many. */
    int skipIndent() throws IOException {
        int count = 0;
        for (int character = peek(); character == ' ' || character == '>'; character = peek()) {
            next();
            count++;
        }
        return count;
    }

    /** Moves to the next thing written, on this line or a later one, and tells whether there is any. */
    boolean skipBlanks() throws IOException {
        do {
            skipIndent();
        } while (take('\n'));
        return peek() != END;
    }

    /** Takes the rest of the line with its end, and gives it as it was written. */
    String readLine() throws IOException {
        StringBuilder rest = new StringBuilder();
        for (int character = decode(); character != '\n' && character != END; character = decode()) {
            if (rest.appendCodePoint(character).length() > Limits.COMMENT_CHARACTERS) {
                throw error("the text is past " + Limits.COMMENTS);
            }
        }
        return rest.toString();
    }

    /** The rest of the line, which stays to be taken. */
    String peekLine() throws IOException {
        return peekLines(1).get(0);
    }

    /** The rest of this line and the lines after it, at least one and at most so many, which stay to be taken. */
    List<String> peekLines(int most) throws IOException {
        load(LOOKAHEAD + LONGEST_CHARACTER);
        int start = position;
        int startLine = line;
        List<String> lines = new ArrayList<>();
        int character = '\n';
        while (character == '\n' && lines.size() < most) {
            StringBuilder seen = new StringBuilder();
            while ((character = position - start < LOOKAHEAD ? next() : END) != '\n' && character != END) {
                seen.appendCodePoint(character);
            }
            lines.add(seen.toString());
        }
        position = start;
        line = startLine;
        return lines;
    }

    /** A quick test that spares most lines of cells a closer look: false if the line surely has no words on it. */
    boolean mayHaveWords() throws IOException {
        load(LOOKAHEAD);
        for (int i = position; i < end && window[i] != '\n' && window[i] != '\r'; i++) {
            if (window[i] < 0 || Characters.isWordLetter(window[i])) {
                return true;
            }
        }
        return false;
    }

    /** Whether this ASCII text comes next. */
    boolean startsWith(String ascii) throws IOException {
        load(ascii.length());
        for (int i = 0; i < ascii.length(); i++) {
            if (byteAhead(i) != ascii.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** Lets the scanner take what it can, and carries it over each line end after which it can go on. */
    void scan(Scanner scanner) throws IOException {
        position = scanner.scan(window, position, end);
        while (position < end && window[position] == '\n') {
            int reached = scanner.scan(window, position + 1, end);
            if (reached == position + 1) {
                return;
            }
            position = reached;
            line++;
        }
    }

    private int decode() throws IOException {
        load(LONGEST_CHARACTER);
        if (position == end) {
            return END;
        }
        int first = window[position++] & 0xFF;
        if (first == '\r') {
            // CR CR LF is a CR LF that has been converted for Windows once too often.
            position += byteAhead(0) == '\n' ? 1 : byteAhead(0) == '\r' && byteAhead(1) == '\n' ? 2 : 0;
        }
        int character = first < 0xC2 || first > 0xF4 ? Characters.ofLatin(first) : decodeSequence(first);
        if (Characters.endsLine(character)) {
            line++;
            return '\n';
        }
        return character;
    }

    private int decodeSequence(int first) {
        int more = first < 0xE0 ? 1 : first < 0xF0 ? 2 : 3;
        int character = first & (0x3F >> more);
        for (int i = 0; i < more; i++) {
            if ((byteAhead(i) & 0xC0) != 0x80) {
                return first;
            }
            character = character << 6 | (byteAhead(i) & 0x3F);
        }
        if (character < 0x80 || character > Character.MAX_CODE_POINT || (character >= 0xD800 && character < 0xE000)) {
            return first;
        }
        position += more;
        return character;
    }

    private int byteAhead(int offset) {
        return position + offset < end ? window[position + offset] : 0;
    }

    /** Has this many bytes ready in the window, or all that are left. */
    private void load(int count) throws IOException {
        if (end - position < count && !exhausted) {
            slideWindow();
        }
    }

    private void slideWindow() throws IOException {
        FileFailures.stopIfCancelled();
        System.arraycopy(window, position, window, 0, end - position);
        end -= position;
        position = 0;
        int added = source.readNBytes(window, end, WINDOW - end);
        end += added;
        exhausted = end < WINDOW;
        bytesRead += added;
        if (bytesRead > Limits.TEXT_BYTES) {
            throw new PatternException("it is longer than " + Limits.TEXT);
        }
    }
}

package life.format.encode;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import life.concurrent.CancellationToken;
import life.core.error.RefusalException;
import life.format.common.Limits;
import life.format.common.PatternData;

/** A buffered writer for encoders. It refuses text that is too long to be read back. */
public final class PatternOutput {

    /** Golly reads the end of a much longer comment line as cells. */
    private static final int MAX_COMMENT_LENGTH = 2000;

    /** Lines kept free under the comment limit for the header. */
    private static final int HEADER_LINES = 10;

    private final OutputStream out;
    private final CancellationToken token;
    private final byte[] buffer = new byte[1 << 13];
    private int length;
    private long written;

    PatternOutput(OutputStream out, CancellationToken token) {
        this.out = out;
        this.token = token;
    }

    static RefusalException tooLong() {
        return new RefusalException(
                "the text would be longer than " + Limits.TEXT + "; Macrocell (.mc) is the most compact format");
    }

    static void requireCommentsFit(PatternData pattern) {
        List<String> texts = new ArrayList<>(pattern.comments());
        texts.add(pattern.name());
        texts.add(pattern.author());
        long lines = HEADER_LINES;
        long characters = MAX_COMMENT_LENGTH;
        for (String text : texts) {
            int count = lines(text).size();
            lines += count;
            characters += text.length() + (long) count * "!Author: ".length();
        }
        if (lines > Limits.COMMENT_LINES || characters > Limits.COMMENT_CHARACTERS) {
            throw new RefusalException("the description is past " + Limits.COMMENTS);
        }
    }

    /** Writes an ASCII character. */
    PatternOutput put(char character) throws IOException {
        if (length == buffer.length) {
            drain();
        }
        buffer[length++] = (byte) character;
        return this;
    }

    PatternOutput put(String text) throws IOException {
        for (byte unit : text.getBytes(StandardCharsets.UTF_8)) {
            put((char) (unit & 0xFF));
        }
        return this;
    }

    PatternOutput number(long number) throws IOException {
        if (number < 0) {
            return put('-').number(-number);
        }
        if (number >= 10) {
            number(number / 10);
        }
        return put((char) ('0' + number % 10));
    }

    /** Writes the name, the author and the comments. Every line gets a prefix, so that none can be read as cells. */
    void notes(PatternData pattern, String namePrefix, String authorPrefix, String commentPrefix) throws IOException {
        putField(namePrefix, pattern.name());
        putField(authorPrefix, pattern.author());
        for (String comment : pattern.comments()) {
            putLines(commentPrefix, comment);
        }
    }

    void write(PatternData pattern, Encoder encoder) throws IOException {
        encoder.encode(pattern, this);
        drain();
        out.flush();
    }

    CancellationToken token() {
        return token;
    }

    private void putField(String prefix, String text) throws IOException {
        if (!text.isBlank()) {
            putLines(prefix, String.join(" ", text.strip().split("\\R+", -1)));
        }
    }

    private void putLines(String prefix, String text) throws IOException {
        for (String line : lines(text)) {
            put(prefix).put(line.isEmpty() ? "" : " ").put(line).put('\n');
        }
    }

    /** Splits text into lines of at most 2,000 characters. NUL and Ctrl+Z, which can end a file, become spaces. */
    private static List<String> lines(String text) {
        List<String> lines = new ArrayList<>();
        for (String line : text.split("\\R", -1)) {
            String rest = line.replace('\0', ' ').replace('\032', ' ').stripTrailing();
            int start = 0;
            while (rest.length() - start > MAX_COMMENT_LENGTH) {
                int end = start + MAX_COMMENT_LENGTH;
                end -= Character.isLowSurrogate(rest.charAt(end)) ? 1 : 0;
                lines.add(rest.substring(start, end));
                start = end;
            }
            lines.add(rest.substring(start));
        }
        return lines;
    }

    private void drain() throws IOException {
        token.throwIfCancelled();
        written += length;
        if (written > Limits.TEXT_LENGTH) {
            throw tooLong();
        }
        out.write(buffer, 0, length);
        length = 0;
    }
}

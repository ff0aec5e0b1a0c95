package life.format;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import life.io.FileFailures;

/** The text that an encoder writes. It stops at the limit of what can be read back. */
final class PatternOutput {

    /** Golly reads the rest of a much longer line as cells. */
    private static final int LONGEST_REMARK = 2000;

    /** Lines of a header count as comments when they are read. */
    private static final int HEADER_LINES = 10;

    private final OutputStream out;
    private final Format format;
    private final byte[] buffer = new byte[1 << 13];
    private int length;
    private long written;

    PatternOutput(OutputStream out, Format format) {
        this.out = out;
        this.format = format;
    }

    static PatternException tooLong(Format format) {
        return new PatternException("as " + format.title() + " the pattern would be longer than " + Limits.TEXT
                + (format == Format.MACROCELL ? "" : "; save it as Macrocell (.mc)"));
    }

    static void requireCommentsFit(Description description) throws PatternException {
        List<String> texts = new ArrayList<>(description.comments());
        texts.add(description.name());
        texts.add(description.author());
        long lines = HEADER_LINES;
        long characters = LONGEST_REMARK;
        for (String text : texts) {
            int count = lines(text).size();
            lines += count;
            characters += text.length() + (long) count * "!Author: ".length();
        }
        if (lines > Limits.COMMENT_LINES || characters > Limits.COMMENT_CHARACTERS) {
            throw new PatternException("the description is past " + Limits.COMMENTS);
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

    /** Writes a description with a mark before every line of it, so that none can be taken for anything else. */
    void describe(Description description, String nameMark, String authorMark, String commentMark) throws IOException {
        putField(nameMark, description.name());
        putField(authorMark, description.author());
        for (String comment : description.comments()) {
            putLines(commentMark, comment);
        }
    }

    void flush() throws IOException {
        drain();
        out.flush();
    }

    private void putField(String mark, String text) throws IOException {
        if (!text.isBlank()) {
            putLines(mark, String.join(" ", text.strip().split("\\R+", -1)));
        }
    }

    private void putLines(String mark, String text) throws IOException {
        for (String line : lines(text)) {
            put(mark).put(line.isEmpty() ? "" : " ").put(line).put('\n');
        }
    }

    /** The text in lines of a safe length, without the control characters that end a line or a file somewhere. */
    private static List<String> lines(String text) {
        List<String> lines = new ArrayList<>();
        for (String line : text.split("\\R", -1)) {
            String rest = line.replace('\0', ' ').replace('\032', ' ').stripTrailing();
            int start = 0;
            while (rest.length() - start > LONGEST_REMARK) {
                int end = start + LONGEST_REMARK;
                end -= Character.isLowSurrogate(rest.charAt(end)) ? 1 : 0;
                lines.add(rest.substring(start, end));
                start = end;
            }
            lines.add(rest.substring(start));
        }
        return lines;
    }

    private void drain() throws IOException {
        FileFailures.stopIfCancelled();
        written += length;
        if (written > Limits.TEXT_BYTES) {
            throw tooLong(format);
        }
        out.write(buffer, 0, length);
        length = 0;
    }
}

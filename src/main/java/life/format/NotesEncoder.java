package life.format;

import java.util.ArrayList;
import java.util.List;
import life.core.error.RefusalException;

/** Formats a pattern's name, author and comments. Every line gets a prefix, so that none can be read as cells. */
final class NotesEncoder {

    /** Comment lines are limited to this length, because Golly misreads the end of a very long one as cells. */
    private static final int MAX_LINE_LENGTH = 2000;

    /** Lines kept free under the comment limit for the header. */
    private static final int HEADER_LINES = 10;

    private NotesEncoder() {}

    static String encode(Description notes, String nameTag, String authorTag, String commentTag) {
        List<String> lines = new ArrayList<>();
        addField(nameTag, notes.name(), lines);
        addField(authorTag, notes.author(), lines);
        for (String comment : notes.comments()) {
            for (String line : comment.split("\\R", -1)) {
                addLine(commentTag, line, lines);
            }
        }
        String text = String.join("", lines);
        if (lines.size() + HEADER_LINES > Limits.COMMENT_LINES || text.length() > Limits.COMMENT_CHARACTERS) {
            throw new RefusalException("the description is past " + Limits.COMMENTS);
        }
        return text;
    }

    private static void addField(String tag, String text, List<String> lines) {
        if (!text.isBlank()) {
            addLine(tag, text.strip().replaceAll("\\R+", " "), lines);
        }
    }

    /** Splits the line after every 2,000 characters. NUL and Ctrl+Z, which can end a file, become spaces. */
    private static void addLine(String tag, String line, List<String> lines) {
        String text = line.replace('\0', ' ').replace('\032', ' ').stripTrailing();
        int start = 0;
        do {
            int end = Math.min(start + MAX_LINE_LENGTH, text.length());
            end -= end < text.length() && Character.isLowSurrogate(text.charAt(end)) ? 1 : 0;
            lines.add(String.join("", tag, text.isEmpty() ? "" : " ", text.substring(start, end), "\n"));
            start = end;
        } while (start < text.length());
    }
}

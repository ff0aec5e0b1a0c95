package life.format.parse;

import java.util.Queue;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Removes what forums, e-mail and word processors add to a pattern, so that no parser has to: code tags, Markdown
 * fences, {@code >} quoting, unusual spaces and invisible characters. Each tag or fence becomes a {@link #TAG} line.
 */
final class MarkupFilter {

    /** Stands where a tag or a fence was. */
    static final Line TAG = Line.of(-1, "");

    private static final int DOS_END_OF_FILE = 0x1A;
    private static final int EMOJI_SELECTOR = 0xFE0F;

    private boolean sawTag;
    private boolean sawNul;

    /** A separate class, so that the expressions are compiled only for text that may have tags. */
    private static final class Tags {
        static final Pattern ANY = Pattern.compile(
                "(?i)^ *+(?:```++|~~~)[a-z]*+ *+$|`++|[\\[<]/?(?:code|quote|pre)\\b[^\\]>]{0,200}[\\]>]");
        static final Pattern CLOSING = Pattern.compile("(?i)[\\[<]/(?:code|quote|pre)[\\]>]|```$");
    }

    /** Adds the filtered line to the queue. A line with tags in it gives several. */
    void filter(int number, String line, boolean isContinuation, Queue<Line> out) {
        if (isPlain(line)) {
            out.add(new Line(number, line.stripLeading(), line, line.strip(), isContinuation));
            return;
        }
        sawNul |= line.indexOf(0) >= 0;
        String visible = line.replace("\0", "");
        Line whole = clean(number, visible, isContinuation);
        // A comment or a header may mention a tag, so there only the closing of an open tag counts.
        boolean isComment = whole.startsWith("#") || whole.startsWith("!") || whole.startsWith("[M2]");
        int start = 0;
        if (sawTag || !isComment) {
            Matcher tag = (isComment ? Tags.CLOSING : Tags.ANY).matcher(whole.original());
            for (; tag.find(); start = tag.end()) {
                addUnlessBlank(clean(number, whole.original().substring(start, tag.start()), false), out);
                out.add(TAG);
                sawTag = true;
            }
        }
        if (start == 0) {
            out.add(whole);
        } else {
            addUnlessBlank(clean(number, whole.original().substring(start), false), out);
        }
    }

    boolean sawNul() {
        return sawNul;
    }

    private static void addUnlessBlank(Line line, Queue<Line> out) {
        if (!line.isBlank()) {
            out.add(line);
        }
    }

    private static boolean isPlain(String line) {
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            if (c < ' ' || c >= '~' || c == '<' || c == '>' || c == '[' || c == '`') {
                return false;
            }
        }
        return true;
    }

    private static Line clean(int number, String line, boolean isContinuation) {
        StringBuilder padded = new StringBuilder(line.length());
        int indent = 0;
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            boolean isSpace = Character.isSpaceChar(c) || c == '\f' || (c == '>' && indent == i);
            boolean isInvisible =
                    Character.getType(c) == Character.FORMAT || c == DOS_END_OF_FILE || c == EMOJI_SELECTOR;
            if (indent == i && (isSpace || isInvisible || c == '\t')) {
                indent++;
            }
            if (!isInvisible) {
                padded.append(isSpace ? ' ' : c);
            }
        }
        // Word processors replace three dots with an ellipsis.
        String cleaned = padded.toString().replace("…", "...");
        return new Line(
                number,
                line.substring(indent),
                cleaned,
                cleaned.replace('\t', ' ').strip(),
                isContinuation);
    }
}

package life.format;

import java.util.Queue;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Removes what forums, e-mail and word processors add to a pattern, so that no parser has to: code tags, Markdown
 * fences, {@code >} quoting, unusual spaces and invisible characters. Each tag or fence becomes a {@link #TAG} line.
 */
final class MarkupFilter {

    /** A marker in the queue of lines, at the place where a tag or a fence was removed. */
    static final Line TAG = Line.of(-1, "");

    private static final Pattern ANY_TAG =
            Pattern.compile("(?i)^ *+(?:```++|~~~)[a-z]*+ *+$|`++|[\\[<]/?(?:code|quote|pre)\\b[^\\]>]{0,200}[\\]>]");
    private static final Pattern CLOSING_TAG = Pattern.compile("(?i)[\\[<]/(?:code|quote|pre)[\\]>]|```$");
    private static final Pattern INDENT = Pattern.compile("^[>\\t\\f\\p{Z}\\p{Cf}]++");

    /** Format characters, the DOS end-of-file mark and the emoji selector. */
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\x1A\\uFE0F]");

    private static final Pattern SPACE = Pattern.compile("[\\p{Z}\\f&&[^ ]]");

    private static final int MAX_TAGS = 100_000;
    private static final int MAX_BLANK_LINES_IN_A_ROW = 1_000_000;

    private int tags;
    private int blankLinesInARow;

    /** Any line of a rule file may end in a comment that mentions a tag, so there only closing tags are removed. */
    private boolean isInRuleFile;

    /** Adds the filtered line to the queue. A line with tags in it gives several. */
    void filter(int number, String line, boolean isContinuation, Queue<Line> out) {
        isInRuleFile |= line.startsWith(PatternRule.RULE_FILE_START);
        if (isPlain(line.startsWith("[M2]") ? line.substring(1) : line)) {
            add(new Line(number, line, line.stripLeading(), line, line.strip(), isContinuation), out);
            return;
        }
        Line whole = clean(number, line, isContinuation);
        // A comment may mention a tag, so there only the closing of an open tag counts.
        boolean isComment = isInRuleFile || whole.startsWith("#") || whole.startsWith("!");
        int start = 0;
        if (tags > 0 || !isComment) {
            Matcher tag = (isComment ? CLOSING_TAG : ANY_TAG).matcher(whole.original());
            for (; tag.find(); start = tag.end()) {
                out.add(clean(number, whole.original().substring(start, tag.start()), false));
                out.add(TAG);
                isInRuleFile = false;
                if (++tags > MAX_TAGS) {
                    throw whole.error("it is past the limit of 100,000 forum tags and Markdown fences");
                }
            }
        }
        add(start == 0 ? whole : clean(number, whole.original().substring(start), false), out);
    }

    private void add(Line line, Queue<Line> out) {
        blankLinesInARow = line.isBlank() ? blankLinesInARow + 1 : 0;
        if (blankLinesInARow > MAX_BLANK_LINES_IN_A_ROW) {
            throw line.error("it is past the limit of 1,000,000 blank lines in a row");
        }
        out.add(line);
    }

    /** Whether the line has nothing to remove. Nearly every line is tested, so this is a loop and not an expression. */
    private static boolean isPlain(String line) {
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            if (c < ' ' || c >= '~' || c == '<' || c == '>' || c == '[' || c == '`') {
                return false;
            }
        }
        return true;
    }

    private static Line clean(int number, String written, boolean isContinuation) {
        String line = written.replace("\0", "");
        String original = INDENT.matcher(line).replaceFirst("");
        String unquoted = line.substring(0, line.length() - original.length())
                .replace('>', ' ')
                .concat(original);
        String visible = INVISIBLE.matcher(unquoted).replaceAll("");
        // Word processors replace three dots with an ellipsis.
        String padded = SPACE.matcher(visible).replaceAll(" ").replace("…", "...");
        return new Line(
                number, written, original, padded, padded.replace('\t', ' ').strip(), isContinuation);
    }
}

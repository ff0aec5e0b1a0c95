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

    private boolean sawTag;

    /** A rule file's lines are treated as comments are, because any of them may end in one. */
    private boolean isInRuleFile;

    /** A separate class, so that the expressions are compiled only for text that needs them. */
    private static final class Markup {
        static final Pattern ANY_TAG = Pattern.compile(
                "(?i)^ *+(?:```++|~~~)[a-z]*+ *+$|`++|[\\[<]/?(?:code|quote|pre)\\b[^\\]>]{0,200}[\\]>]");
        static final Pattern CLOSING_TAG = Pattern.compile("(?i)[\\[<]/(?:code|quote|pre)[\\]>]|```$");
        static final Pattern INDENT = Pattern.compile("^[>\\t\\f\\p{Z}\\p{Cf}]++");

        /** Format characters, the DOS end-of-file mark and the emoji selector. */
        static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\x1A\\uFE0F]");

        static final Pattern SPACE = Pattern.compile("[\\p{Z}\\f&&[^ ]]");
    }

    /** Adds the filtered line to the queue. A line with tags in it gives several. */
    void filter(int number, String line, boolean isContinuation, Queue<Line> out) {
        isInRuleFile |= line.startsWith(PatternRule.RULE_FILE_START);
        if (isPlain(line.startsWith("[M2]") ? line.substring(1) : line)) {
            out.add(new Line(number, line, line.stripLeading(), line, line.strip(), isContinuation));
            return;
        }
        Line whole = clean(number, line, isContinuation);
        // A comment may mention a tag, so there only the closing of an open tag counts.
        boolean isComment = isInRuleFile || whole.startsWith("#") || whole.startsWith("!");
        int start = 0;
        if (sawTag || !isComment) {
            Matcher tag = (isComment ? Markup.CLOSING_TAG : Markup.ANY_TAG).matcher(whole.original());
            for (; tag.find(); start = tag.end()) {
                out.add(clean(number, whole.original().substring(start, tag.start()), false));
                out.add(TAG);
                sawTag = true;
                isInRuleFile = false;
            }
        }
        out.add(start == 0 ? whole : clean(number, whole.original().substring(start), false));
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

    private static Line clean(int number, String written, boolean isContinuation) {
        String line = written.replace("\0", "");
        String original = Markup.INDENT.matcher(line).replaceFirst("");
        String unquoted = line.substring(0, line.length() - original.length())
                .replace('>', ' ')
                .concat(original);
        String visible = Markup.INVISIBLE.matcher(unquoted).replaceAll("");
        // Word processors replace three dots with an ellipsis.
        String padded = Markup.SPACE.matcher(visible).replaceAll(" ").replace("…", "...");
        return new Line(
                number, written, original, padded, padded.replace('\t', ' ').strip(), isContinuation);
    }
}

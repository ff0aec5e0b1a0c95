package life.format;

import java.util.ArrayList;
import java.util.List;

/**
 * Divides the text below a pattern, as in a forum post, into that pattern's own notes and any further patterns. Each of
 * those takes the comments and the prose directly above it.
 */
final class PatternSplitter {
    private static final int MAX_TITLE_LINES = 40;

    private final List<Line> notes = new ArrayList<>();
    private final List<List<Line>> patterns = new ArrayList<>();
    private List<Line> current = notes;

    /** Whether the last pattern has not ended yet, so that a line of cells continues it. */
    private boolean isInPattern;

    /** A rule file lasts to the end of its block, and may have patterns in it as examples. */
    private boolean isInRuleFile;

    private boolean isAtStartOfBlock;

    /** The lines before the first further pattern. */
    List<Line> notes() {
        return notes;
    }

    List<List<Line>> patterns() {
        return patterns;
    }

    /** Returns what is left of the line if it ends an RLE, and otherwise a blank line. */
    Line add(Line line) {
        isInRuleFile |= line.startsWith(PatternRule.RULE_FILE_START);
        if (!isInRuleFile && startsPattern(line)) {
            List<Line> title = current.subList(startOfTitle(), current.size());
            current = new ArrayList<>(title);
            title.clear();
            patterns.add(current);
            isInPattern = !Apgcode.looksLike(line.text());
        }
        isAtStartOfBlock &= line.isBlank() || LineClassifier.isComment(line);
        int end = isInPattern && !LineClassifier.isComment(line) ? line.text().indexOf('!') + 1 : 0;
        if (end == 0) {
            current.add(line);
            return Line.of(line.number(), "");
        }
        // The next pattern may start on the same line, as when files without a final line break are joined.
        current.add(Line.of(line.number(), line.text().substring(0, end)));
        isInPattern = false;
        return line.from(end);
    }

    void endBlock() {
        current.add(MarkupFilter.TAG);
        isInPattern = false;
        isInRuleFile = false;
        isAtStartOfBlock = true;
    }

    private boolean startsPattern(Line line) {
        boolean isPlaintext = isAtStartOfBlock && line.text().matches("[.O*]{2,}+");
        boolean isUnnamed = !isInPattern && (isPlaintext || LineClassifier.isCertainlyRle(line));
        return isUnnamed
                || InputFormat.ofHeader(line) != null
                || Apgcode.looksLike(line.text())
                || line.startsWith("!Name:");
    }

    /** Goes back over comments, and then over prose. Comments above that prose belong to the pattern before. */
    private int startOfTitle() {
        int start = current.size();
        while (start > 0 && isHeading(current.get(start - 1))) {
            start--;
        }
        int earliest = Math.max(0, start - MAX_TITLE_LINES);
        while (start > earliest && isTitle(current.get(start - 1))) {
            start--;
        }
        return start;
    }

    /** MCell keeps its cells on lines that start with #L. */
    private static boolean isHeading(Line line) {
        return !line.equals(MarkupFilter.TAG)
                && !line.startsWith("#L")
                && (line.isBlank() || LineClassifier.isComment(line));
    }

    private static boolean isTitle(Line line) {
        return line.isBlank()
                || (LineClassifier.isProse(line)
                        && !LineClassifier.isComment(line)
                        && !Apgcode.looksLike(line.text())
                        && !line.text().matches(".*(\\$|]]|[\\dbo]o!|:\\w++$).*"));
    }
}

package life.format.parse;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How a grid is written, as found from a sample of its lines.
 *
 * @param rows the sample, with one character for each cell
 */
record GridStyle(RowSplitter splitter, CellMarks marks, List<String> rows) {

    static final int SAMPLE_LINES = 1000;

    /** Up to five numbers, of which at least one is above 1. */
    private static final Pattern NUMBERS =
            Pattern.compile("(?=.{0,99}?(?:[2-9]|\\d\\d))[1-9]\\d{0,8}(?:[ ,;x×]{1,9}(?:0|[1-9]\\d{0,8})){0,4}");

    static GridStyle of(List<Line> sample) {
        RowSplitter splitter = RowSplitter.detect(sample);
        List<String> rows = sample.stream().map(splitter::cells).toList();
        return new GridStyle(splitter, CellMarks.detect(rows), rows);
    }

    /** The style of the lines, leaving out any numbers at their start that may be headers. */
    static GridStyle belowNumbers(List<Line> lines) {
        int lastLength = lines.get(lines.size() - 1).text().length();
        int first = 0;
        while (first < lines.size() - 1
                && isNumbers(lines.get(first))
                && (lines.get(first).text().length() < lastLength
                        || !LineClassifier.consistsOf(lines.get(first).text(), "01 ,;"))) {
            first++;
        }
        return of(lines.subList(first, lines.size()));
    }

    static boolean isNumbers(Line line) {
        return NUMBERS.matcher(line.text()).matches();
    }

    /** Whether a line above this grid is a size, a count or a border, and not its first row. */
    boolean isHeader(Line line) {
        String cells = splitter.cells(line).strip();
        long markCount = cells.codePoints().filter(marks::isMark).count();
        boolean hasRowWidth = cells.length() == width();
        boolean hasOneMark = marks.dead() == ' ' || !hasLiveCells();
        if (isNumbers(line)) {
            // "10" could also be a row of 0 and 1. It is taken for a number if the rows are 3 times as wide or more.
            return markCount == cells.length()
                    ? marks.dead() != ' ' && rows.stream().allMatch(row -> row.length() >= 3 * markCount)
                    : !hasRowWidth || !marks.isMark(cells.charAt(0)) || isSize(line);
        }
        if (cells.isBlank() || hasRowWidth) {
            return markCount == 0 && !hasOneMark && !cells.isBlank();
        }
        // The line has another width than the rows. It is a header if it does not look like a row of this grid.
        boolean isBanner = cells.startsWith("#") && rows.stream().noneMatch(row -> row.contains("#"));
        if (LineClassifier.consistsOf(cells, CellMarks.COMMON + LineClassifier.DIGITS + " ")) {
            return !hasOneMark && (markCount == 0 || isBanner);
        }
        return isBanner || !marks.isMark(cells.charAt(0));
    }

    /** Whether the line holds only this grid's width or height. */
    boolean isSize(Line line) {
        return isNumbers(line)
                && Stream.of(line.text().split("\\D+"))
                        .mapToInt(Integer::parseInt)
                        .allMatch(number -> number == width() || number == rows.size());
    }

    private int width() {
        return rows.get(0).strip().length();
    }

    /** The indent that all rows share, if the cells have no separator. */
    int indent() {
        return rows.stream()
                .filter(row -> !row.isBlank() && splitter.separator().isEmpty())
                .mapToInt(GridStyle::indent)
                .min()
                .orElse(0);
    }

    static int indent(String row) {
        return row.length() - row.stripLeading().length();
    }

    boolean hasLiveCells() {
        return rows.stream().anyMatch(row -> row.codePoints().anyMatch(marks::isLive));
    }
}

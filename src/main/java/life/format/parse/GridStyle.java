package life.format.parse;

import java.util.List;
import life.format.input.Line;

/**
 * How a grid is written, as found from a sample of its lines.
 *
 * @param rows the sample, with one character for each cell
 */
record GridStyle(RowSplitter splitter, CellMarks marks, List<String> rows) {

    static final int SAMPLE_LINES = 1000;

    static GridStyle of(List<Line> sample) {
        RowSplitter splitter = RowSplitter.detect(sample);
        List<String> rows = sample.stream().map(splitter::cells).toList();
        return new GridStyle(splitter, CellMarks.detect(rows), rows);
    }

    /** The width of the first row. */
    int width() {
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

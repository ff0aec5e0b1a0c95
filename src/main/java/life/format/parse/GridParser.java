package life.format.parse;

import java.io.IOException;
import java.util.List;
import life.format.common.Excerpts;

/**
 * Parses any grid of two marks with a row on each line: plaintext, dblife, rows of 0 and 1, CSV, and pictures in other
 * characters. The separator and the marks are found from the first 1,000 lines, and every row must then keep to them.
 */
final class GridParser {

    private final LineReader lines;
    private final PatternBuilder pattern;
    private final RowBuilder cells = new RowBuilder();
    private final RowSplitter splitter;
    private final CellMarks marks;

    /** The indent that all rows share. It matters only where spaces are the dead cells. */
    private final int indent;

    private long width;
    private long height;

    /** The rows that have ended since the last cell. They are added only when another row follows. */
    private long pendingRows;

    GridParser(LineReader lines, PatternBuilder pattern) throws IOException {
        this.lines = lines;
        this.pattern = pattern;
        List<Line> sample = LineClassifier.dataLines(lines.lookAhead(GridStyle.SAMPLE_LINES, false));
        GridStyle style = GridStyle.of(sample);
        splitter = style.splitter();
        marks = style.marks();
        indent = style.indent();
        boolean isGuessFromOneRow = marks.certainty() == CellMarks.Certainty.GUESSED && sample.size() == 1;
        if (marks.certainty() == CellMarks.Certainty.AMBIGUOUS || isGuessFromOneRow) {
            throw sample.get(0)
                    .error("it is not clear whether " + marks.describe()
                            + ", or the reverse; write dead cells as '.' and live ones as 'O'");
        }
        long distinctPairs = sample.stream()
                .filter(CoordinateListParser::isPair)
                .map(Line::text)
                .distinct()
                .count();
        if (distinctPairs > 2 && distinctPairs == sample.size() && marks.dead() == '0') {
            pattern.addNotice("The pairs of 0 and 1 were read as rows; for coordinates, put '#Life 1.06' above them.");
        }
    }

    ParsedCells parse() throws IOException {
        if (marks.certainty() == CellMarks.Certainty.GUESSED) {
            pattern.addLoss("It was guessed that " + marks.describe() + ".");
        }
        for (Line line = lines.peek(); line != null && parseLine(line); line = lines.peek()) {
            lines.next();
        }
        return ParsedCells.framed(cells.build(), width, height);
    }

    /** Returns false if the line is the first one after the grid. */
    private boolean parseLine(Line line) {
        if (LineClassifier.isComment(line)) {
            NotesParser.parse(line, pattern);
            return true;
        }
        String row = LineClassifier.isEditorCommand(line) ? "" : trim(splitter.cells(line));
        if (row.isBlank()) {
            pendingRows += isEmptyRow(line) ? 1 : 0;
            return true;
        }
        if (LineClassifier.isProse(line)) {
            return false;
        }
        if (height > 0 && row.codePoints().noneMatch(marks::isMark)) {
            pattern.addNotice(line.describe() + " is not a row of the grid, so it was kept as a comment.");
            return false;
        }
        if (!line.isContinuation()) {
            cells.moveDown(pendingRows);
        }
        pendingRows = 1;
        parseRow(row, line);
        if (height > 0 && cells.column() != width && marks.dead() != '.' && marks.dead() != ' ') {
            noteMissingCells();
        }
        width = Math.max(width, cells.column());
        height = cells.row() + 1;
        return true;
    }

    private String trim(String row) {
        if (marks.dead() == ' ') {
            return row.substring(Math.min(indent, GridStyle.indent(row)));
        }
        return isCsv() ? row.stripTrailing() : row.strip();
    }

    /** A blank line is an empty row where dead cells may be left out, as in plaintext. Elsewhere it is only spacing. */
    private boolean isEmptyRow(Line line) {
        return isCsv() ? !line.isBlank() && marks.dead() != '0' : marks.dead() == '.' || marks.dead() == ' ';
    }

    private boolean isCsv() {
        return splitter.separator().equals(",") || splitter.separator().equals(";");
    }

    private void parseRow(String row, Line line) {
        for (int i = 0; i < row.length(); i = row.offsetByCodePoints(i, 1)) {
            int mark = row.codePointAt(i);
            boolean isLast = i == row.length() - 1;
            if (marks.isLive(mark) || marks.isDead(mark)) {
                cells.add(marks.isLive(mark));
            } else if (marks.hasCounts()
                    && LineClassifier.isDigit(mark)
                    && !isLast
                    && (cells.hasCount() || mark != '0')) {
                cells.addDigit(mark);
            } else if (mark == ' ' && !splitter.separator().isEmpty()) {
                noteMissingCells();
                cells.add(false);
            } else {
                String found = mark == RowSplitter.BAD_FIELD
                        ? Excerpts.quote(splitter.badField(line))
                        : mark == ' ' ? "a space" : Excerpts.quote(mark);
                throw line.error(found + " is not a cell; in this grid " + marks.describe());
            }
        }
    }

    private void noteMissingCells() {
        pattern.addNotice("Some rows have empty or missing fields, which were read as dead cells.");
    }
}

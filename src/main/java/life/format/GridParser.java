package life.format;

import static life.text.Failures.quote;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import life.core.Board;

/**
 * Parses any grid of two marks with a row on each line: plaintext, dblife, rows of 0 and 1, CSV, and pictures in other
 * characters. The separator and the marks are found from the first 1,000 lines, and every row must then keep to them.
 */
final class GridParser {

    private static final String MISSING_CELLS =
            "Some rows have empty or missing fields, which were read as dead cells.";

    private final LineReader lines;
    private final PatternBuilder pattern;
    private final RowBuilder cells = new RowBuilder();
    private final GridStyle style;
    private final CellMarks marks;
    private final List<Line> sample;

    /** Whether dead cells at the end of a row may be left out, as in plaintext. A blank line is then an empty row. */
    private final boolean omitsDeadCells;

    private boolean hasSkippedBlankLine;
    private long width;
    private long height;

    /** How far down the next row starts. Blank lines add to this, so that those after the last row add no height. */
    private long pendingRows;

    GridParser(LineReader lines, PatternBuilder pattern) throws IOException {
        this.lines = lines;
        this.pattern = pattern;
        sample = LineClassifier.dataLines(lines.lookAhead(GridStyle.SAMPLE_LINES, false));
        style = GridStyle.of(sample);
        marks = style.marks();
        omitsDeadCells = marks.dead() == '.' || marks.dead() == ' ' || (!isCsv() && style.isRagged());
        if (marks.dead() == '0'
                && sample.size() > 2
                && Set.copyOf(CoordinateListParser.pairs(sample)).size() == sample.size()) {
            pattern.addNotice("The pairs of 0 and 1 were read as rows; for coordinates, put '#Life 1.06' above them.");
        }
    }

    ParsedCells parse() throws IOException {
        for (Line line; (line = lines.peek()) != null && parseLine(line); ) {
            lines.next();
        }
        if (marks.isGuess() && (marks.isTie() || sample.size() == 1)) {
            String remedy = "write dead cells as '.' and live ones as 'O'";
            throw sample.get(0).error("it is not clear whether " + marks.describe() + ", or the reverse; " + remedy);
        } else if (marks.isGuess()) {
            pattern.addLoss("It was guessed that " + marks.describe() + ".");
        }
        Board board = cells.build();
        // Where spaces are the dead cells, the indent that all rows share is not part of the grid.
        boolean isIndented = marks.dead() == ' ' && style.separator().isEmpty() && !board.isEmpty();
        long indent = isIndented ? board.bounds().orElseThrow().x() : 0;
        return ParsedCells.framed(board.translated(-indent, 0), width - indent, height);
    }

    /** Returns false if the line is the first one after the grid. */
    private boolean parseLine(Line line) {
        if (height > 0 && pattern.hasName() && line.startsWith("!Name:")) {
            return false; // Another pattern starts here.
        }
        if (LineClassifier.isComment(line)) {
            NotesParser.parse(line, pattern);
            return true;
        }
        String row = LineClassifier.isEditorCommand(line) ? "" : GridStyle.cells(line, style.separator());
        if (row.isBlank()) {
            pendingRows += isEmptyRow(line) ? 1 : 0;
            hasSkippedBlankLine |= height > 0 && !isEmptyRow(line);
            return true;
        }
        if (LineClassifier.isProse(line)) {
            return false;
        }
        row = marks.dead() == ' ' ? row : isCsv() ? row.stripTrailing() : row.strip();
        if (height > 0 && row.codePoints().noneMatch(marks::isMark)) {
            pattern.addNotice(line.describe() + " is not a row of the grid, so it was kept as a comment.");
            return false;
        }
        if (!line.isContinuation()) {
            cells.moveDown(pendingRows);
        }
        if (hasSkippedBlankLine) {
            pattern.addNotice("Blank lines between the rows were skipped, not read as empty rows.");
        }
        pendingRows = 1;
        parseRow(row, line);
        if (height > 0 && cells.column() != width && marks.dead() != '.' && marks.dead() != ' ') {
            pattern.addNotice(MISSING_CELLS);
        }
        width = Math.max(width, cells.column());
        height = cells.row() + 1;
        return true;
    }

    /** Whether a line without marks is a row of dead cells, and not just spacing. In CSV, ",," is such a row, unless the grid writes its dead cells as 0. */
    private boolean isEmptyRow(Line line) {
        return isCsv() ? !line.isBlank() && marks.dead() != '0' : omitsDeadCells;
    }

    private boolean isCsv() {
        return style.separator().equals(",") || style.separator().equals(";");
    }

    private void parseRow(String row, Line line) {
        for (int i = 0; i < row.length(); i = row.offsetByCodePoints(i, 1)) {
            int mark = row.codePointAt(i);
            boolean isCount = mark >= '0' && mark <= '9' && i < row.length() - 1 && (cells.hasCount() || mark != '0');
            if (marks.isLive(mark) || marks.isDead(mark)) {
                cells.add(marks.isLive(mark) ? 1 : 0);
            } else if (isCount && marks.isPlaintext() && marks.dead() == '.') {
                cells.addDigit(mark);
            } else if (mark == ' ' && !style.separator().isEmpty()) {
                pattern.addNotice(MISSING_CELLS);
                cells.add(0);
            } else if (mark == GridStyle.BAD_FIELD) {
                throw line.error(quote(style.badField(line)) + " is not a cell; in this grid " + marks.describe());
            } else {
                throw line.error(
                        CellMarks.name(mark) + " is not a cell: a grid cannot have more than two marks, and this one"
                                + " has " + marks.names());
            }
        }
    }
}

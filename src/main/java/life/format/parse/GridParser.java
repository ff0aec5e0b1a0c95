package life.format.parse;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import life.core.Board;
import life.core.Point;
import life.core.error.RefusalException;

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
    private long width;
    private long height;

    /** The rows that have ended since the last cell. They are added only when another row follows. */
    private long pendingRows;

    GridParser(LineReader lines, PatternBuilder pattern) throws IOException {
        this.lines = lines;
        this.pattern = pattern;
        List<Line> sample = LineClassifier.dataLines(lines.lookAhead(GridStyle.SAMPLE_LINES, false));
        style = GridStyle.of(sample);
        marks = style.marks();
        if (marks.isGuess() && (marks.isTie() || sample.size() == 1)) {
            String remedy = "write dead cells as '.' and live ones as 'O'";
            throw sample.get(0).error("it is not clear whether " + marks.describe() + ", or the reverse; " + remedy);
        } else if (marks.isGuess()) {
            pattern.addLoss("It was guessed that " + marks.describe() + ".");
        }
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
        Board board = cells.build();
        // Where spaces are the dead cells, the indent that all rows share is not part of the grid.
        boolean isIndented = marks.dead() == ' ' && style.separator().isEmpty() && !board.isEmpty();
        long indent = isIndented ? board.bounds().orElseThrow().x() : 0;
        return ParsedCells.framed(board.translated(-indent, 0), width - indent, height);
    }

    /** Parses a plain PBM image: "P1", the size, and then a 0 or a 1 for each cell. Its lines need not be rows. */
    static ParsedCells parsePbm(LineReader lines, PatternBuilder pattern) throws IOException {
        lines.next();
        Line sizeLine = NotesParser.parseHashLines(lines, pattern);
        lines.next();
        Point size = sizeLine == null ? new Point(0, 0) : CoordinateListParser.parsePair(sizeLine);
        RowBuilder cells = new RowBuilder();
        for (Line line;
                NotesParser.parseHashLines(lines, pattern) != null && (line = lines.nextBeforeProse()) != null; ) {
            for (char cell : line.text().replace(" ", "").toCharArray()) {
                if (cell != '0' && cell != '1') {
                    throw line.unexpected(cell, "a PBM cell");
                }
                cells.add(cell == '1');
                if (cells.column() == size.x()) {
                    cells.moveDown(1);
                }
            }
        }
        if (cells.row() != size.y() || cells.column() > 0) {
            throw new RefusalException(
                    "the PBM image does not have the " + size.x() + " by " + size.y() + " cells that it states");
        }
        return ParsedCells.framed(cells.build(), size.x(), size.y());
    }

    /** Returns false if the line is the first one after the grid. */
    private boolean parseLine(Line line) {
        if (LineClassifier.isComment(line)) {
            NotesParser.parse(line, pattern);
            return true;
        }
        String row = LineClassifier.isEditorCommand(line) ? "" : GridStyle.cells(line, style.separator());
        if (row.isBlank()) {
            pendingRows += isEmptyRow(line) ? 1 : 0;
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
        pendingRows = 1;
        parseRow(row, line);
        if (height > 0 && cells.column() != width && marks.dead() != '.' && marks.dead() != ' ') {
            pattern.addNotice(MISSING_CELLS);
        }
        width = Math.max(width, cells.column());
        height = cells.row() + 1;
        return true;
    }

    /** A blank line is an empty row where dead cells may be left out, as in plaintext. Elsewhere it is only spacing. */
    private boolean isEmptyRow(Line line) {
        return isCsv() ? !line.isBlank() && marks.dead() != '0' : marks.dead() == '.' || marks.dead() == ' ';
    }

    private boolean isCsv() {
        return style.separator().equals(",") || style.separator().equals(";");
    }

    private void parseRow(String row, Line line) {
        for (int i = 0; i < row.length(); i = row.offsetByCodePoints(i, 1)) {
            int mark = row.codePointAt(i);
            boolean isCount = LineClassifier.isDigit(mark) && i < row.length() - 1 && (cells.hasCount() || mark != '0');
            if (marks.isLive(mark) || marks.isDead(mark)) {
                cells.add(marks.isLive(mark));
            } else if (isCount && marks.isPlaintext() && marks.dead() == '.') {
                cells.addDigit(mark);
            } else if (mark == ' ' && !style.separator().isEmpty()) {
                pattern.addNotice(MISSING_CELLS);
                cells.add(false);
            } else {
                String found = mark == GridStyle.BAD_FIELD
                        ? Line.quote(style.badField(line))
                        : mark == ' ' ? "a space" : Line.quote(mark);
                throw line.error(found + " is not a cell; in this grid " + marks.describe());
            }
        }
    }
}

package life.format.parse;

import java.io.IOException;
import life.core.Point;
import life.core.error.RefusalException;

/** Parses a plain PBM image: "P1", the size, and then a 0 or a 1 for each cell. Its lines need not be rows. */
final class PbmParser {

    private PbmParser() {}

    static ParsedCells parse(LineReader lines, PatternBuilder pattern) throws IOException {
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
}

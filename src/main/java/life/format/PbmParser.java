package life.format;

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
        Point size = sizeLine == null ? new Point(0, 0) : Life10xParser.parsePair(sizeLine);
        RowBuilder cells = new RowBuilder();
        for (Line line;
                (line = NotesParser.parseHashLines(lines, pattern)) != null && cells.row() < size.y();
                lines.next()) {
            if (!line.text().matches("[01 ]++")) {
                throw line.isNot("a line of PBM cells, which are 0 and 1");
            }
            for (char cell : line.text().replace(" ", "").toCharArray()) {
                cells.add(cell - '0');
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

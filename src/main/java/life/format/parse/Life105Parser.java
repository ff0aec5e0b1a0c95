package life.format.parse;

import java.io.IOException;
import life.core.Point;

/** Parses Life 1.05: blocks of rows, each below a {@code #P x y} line that gives its top-left corner. */
final class Life105Parser {

    private Life105Parser() {}

    static boolean startsBlock(Line line) {
        return line.startsWith("#P") && LineClassifier.consistsOf(line.text().substring(2), "0123456789+-−, ");
    }

    static ParsedCells parse(LineReader lines, PatternBuilder pattern) throws IOException {
        RowBuilder cells = new RowBuilder();
        for (Line line; (line = lines.nextBeforeProse()) != null; ) {
            if (startsBlock(line)) {
                Line pair = line.from("#P".length());
                Point corner = pair.isBlank() ? new Point(0, 0) : CoordinateListParser.parsePair(pair);
                cells.moveTo(corner.x(), corner.y());
            } else if (line.startsWith("#")) {
                NotesParser.parse(line, pattern);
            } else {
                int end = line.skip(0, ".*Oo");
                if (end < line.text().length()) {
                    throw line.unexpected(line.text().codePointAt(end), "a Life 1.05 cell");
                }
                line.text().chars().forEach(cell -> cells.add(cell != '.'));
                cells.moveDown(1);
            }
        }
        return ParsedCells.positioned(cells.build());
    }
}

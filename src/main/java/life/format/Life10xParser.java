package life.format;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import life.core.Point;

/**
 * Parses Life 1.05, Life 1.06 and their older versions. Life 1.05 has blocks of rows, each below a {@code #P x y} line
 * that gives its top-left corner. Life 1.06 has a live cell's coordinates on each line. Old files do not keep to their
 * header, so both kinds of line are read under any version, as in Golly.
 */
final class Life10xParser {

    static final Pattern HEADER = Pattern.compile("(?i)#Life *+1\\.0[\\d.ab]*+");
    static final Pattern BLOCK_START = Pattern.compile("#[Pp][-+−\\d, ]*+");

    /** A whole number, which programs may write as 2, 2.0 or 2.0e+00. */
    static final String NUMBER = "\"?([-+−]?\\d{1,99}+(?:\\.\\d{0,99}+)?(?:[eE][-+]?\\d\\d?)?)\"?";

    static final Pattern PAIR = Pattern.compile("[,;]*+" + NUMBER + "[ ,;]++" + NUMBER + "[ ,;]*+");

    /** What a spreadsheet writes for an empty row. */
    static final Pattern EMPTY_FIELDS = Pattern.compile("[,; ]++");

    private static final Pattern ROW = Pattern.compile("[.*Oo]++");

    private final LineReader lines;
    private final PatternBuilder pattern;
    private final RowBuilder cells = new RowBuilder();
    private boolean hasBlocks;

    Life10xParser(LineReader lines, PatternBuilder pattern) {
        this.lines = lines;
        this.pattern = pattern;
    }

    ParsedCells parse() throws IOException {
        // Pasting may have joined the next line to the header.
        Line first = Objects.requireNonNull(lines.peek());
        Matcher header = HEADER.matcher(first.text());
        lines.replaceNext(first.from(header.lookingAt() ? header.end() : 0));
        lines.takeWhile(this::parseLine);
        return ParsedCells.positioned(cells.build());
    }

    /** Returns false if the line is in neither format. */
    private boolean parseLine(Line line) {
        Optional<Point> cell = pairIn(line);
        if (cell.isPresent()) {
            cells.addAt(cell.get());
            if (hasBlocks) {
                pattern.addNotice("The #P lines do not move the cells that are given as coordinates, as in Golly.");
            }
        } else if (line.matches(BLOCK_START)) {
            Line pair = line.from("#P".length());
            Point corner = pair.isBlank() ? new Point(0, 0) : parsePair(pair);
            cells.moveTo(corner.x(), corner.y());
            hasBlocks = true;
        } else if (line.startsWith("#") && !line.matches(HEADER)) {
            NotesParser.parse(line, pattern);
        } else if (line.matches(ROW)) {
            line.text().chars().forEach(mark -> cells.add(mark == '.' ? 0 : 1));
            cells.moveDown(1);
        } else {
            return line.matches(EMPTY_FIELDS);
        }
        return true;
    }

    static Point parsePair(Line line) {
        return pairIn(line).orElseThrow(() -> line.isNot("a pair of coordinates"));
    }

    static Optional<Point> pairIn(Line line) {
        return Optional.of(PAIR.matcher(line.text()))
                .filter(Matcher::matches)
                .map(pair -> new Point(parseCoordinate(pair.group(1), line), parseCoordinate(pair.group(2), line)));
    }

    private static long parseCoordinate(String number, Line line) {
        return line.parseNumber(
                new BigDecimal(number.replace('−', '-')).stripTrailingZeros().toPlainString());
    }
}

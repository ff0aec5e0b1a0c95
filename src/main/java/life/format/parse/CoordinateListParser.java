package life.format.parse;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import life.core.Board;
import life.core.Point;

/** Parses a list with the coordinates of one live cell on each line. Life 1.06 is such a list with a header. */
final class CoordinateListParser {

    /** A whole number, which programs may write as 2, 2.0 or 2.0e+00. */
    private static final String NUMBER = "\"?([-+−]?\\d{1,99}+(?:\\.\\d{0,99}+)?(?:[eE][-+]?\\d\\d?)?)\"?";

    private static final Pattern PAIR = Pattern.compile("[,;]*+" + NUMBER + "[ ,;]++" + NUMBER + "[ ,;]*+");

    /** A line with a separator and only one number. */
    private static final Pattern HALF_PAIR =
            Pattern.compile(" *+(?:" + NUMBER + " *+[,;\t]++(?:\"\")?|[,;] *+" + NUMBER + ") *+");

    private static final String X_FIRST_HEADINGS = "(?i)\\W*(col|column|x)\\W+(row|y)\\W*";
    private static final String Y_FIRST_HEADINGS = "(?i)\\W*(row|y)\\W+(col|column|x)\\W*";

    private CoordinateListParser() {}

    static boolean isPair(Line line) {
        return PAIR.matcher(line.text()).matches();
    }

    /** Whether most lines are pairs that cannot be the rows of a grid of 0 and 1, or of 1 and spaces. */
    static boolean isList(List<Line> lines) {
        List<Point> pairs = pairs(lines);
        if (pairs.size() < 2 || 2 * pairs.size() <= lines.size()) {
            return false;
        }
        // A list does not repeat cells, so above repeated pairs the first may be the size of a grid.
        boolean hasRepeats = pairs.stream().distinct().count() < pairs.size();
        List<Point> cells = pairs.subList(hasRepeats ? 1 : 0, pairs.size());
        return !cells.stream().allMatch(cell -> (cell.x() + "" + cell.y()).matches("[01]{2}"))
                && !cells.stream().allMatch(cell -> (cell.x() + "" + cell.y()).matches("1+"));
    }

    /** Refuses a list with an empty column. Digits above 1, or column headings, tell it from a grid. */
    static void requireBothColumns(List<Line> lines, List<String> title) {
        List<Line> halves = lines.stream()
                .filter(line -> HALF_PAIR.matcher(line.padded()).matches())
                .toList();
        if (2 * halves.size() > lines.size()
                && (halves.stream().anyMatch(line -> LineClassifier.count(line.text(), "23456789") > 0)
                        || title.stream().anyMatch(line -> line.matches(X_FIRST_HEADINGS + "|" + Y_FIRST_HEADINGS)))) {
            throw halves.get(0).error("one of the two columns is empty; each live cell needs both an x and a y");
        }
    }

    /** Whether a line above a list is a size, a count or a heading, and not a cell. */
    static boolean isHeader(Line first, List<Line> rest) {
        boolean countFollows = rest.size() > 2
                && rest.stream().limit(2).anyMatch(line -> line.text().matches("\\d+"));
        if (countFollows || !isPair(first)) {
            // A digit beside a comma, as in "NaN,3", shows a damaged pair, which the parser must report.
            return GridStyle.isNumbers(first) || !first.text().matches(".*(\\d[,;]|[,;]\\d).*");
        }
        // A cell that lies 3 or more beyond all others on both axes would just die, so such a pair is the size.
        Point size = parsePair(first);
        return rest.size() > 1
                && pairs(rest).stream().allMatch(cell -> cell.x() < size.x() - 2 && cell.y() < size.y() - 2);
    }

    static List<Point> pairs(List<Line> lines) {
        return lines.stream()
                .filter(CoordinateListParser::isPair)
                .map(CoordinateListParser::parsePair)
                .toList();
    }

    static Point parsePair(Line line) {
        Matcher pair = PAIR.matcher(line.text());
        if (!pair.matches()) {
            throw line.error(Line.quote(line.text()) + " is not a pair of coordinates");
        }
        return new Point(parseCoordinate(pair.group(1), line), parseCoordinate(pair.group(2), line));
    }

    private static long parseCoordinate(String number, Line line) {
        return line.parseNumber(
                new BigDecimal(number.replace('−', '-')).stripTrailingZeros().toPlainString());
    }

    static ParsedCells parseLife106(LineReader lines, PatternBuilder pattern) throws IOException {
        Board.Builder cells = Board.builder();
        for (Line line; (line = lines.nextBeforeProse()) != null; ) {
            if (line.startsWith("#")
                    && (LineClassifier.isComment(line) || !line.text().contains(","))) {
                NotesParser.parse(line, pattern);
            } else if (!LineClassifier.consistsOf(line.text(), ",; ")) {
                Point cell = parsePair(line);
                cells.add(cell.x(), cell.y());
            }
        }
        return ParsedCells.positioned(cells.build());
    }

    /** Nothing in a headerless list says which number is x, unless column headings such as "row,col" do. */
    static ParsedCells parseHeaderless(LineReader lines, PatternBuilder pattern) throws IOException {
        boolean isRowFirst = pattern.hasNote(Y_FIRST_HEADINGS);
        pattern.addNotice("Each pair of numbers was read as a live cell's " + (isRowFirst ? "y and x." : "x and y."));
        Board board = parseLife106(lines, pattern).board();
        return ParsedCells.positioned(isRowFirst ? board.rotatedClockwise().flippedLeftRight() : board);
    }
}

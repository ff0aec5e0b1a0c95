package life.format.parse;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import life.core.Board;
import life.core.Point;
import life.format.common.Excerpts;
import life.format.input.Line;
import life.format.input.LineReader;

/** Parses a list with the coordinates of one live cell on each line. Life 1.06 is such a list with a header. */
final class CoordinateListParser {

    /** A whole number, which programs may write as 2, 2.0 or 2.0e+00. */
    private static final String NUMBER = "\"?([-+−]?\\d{1,99}+(?:\\.\\d{0,99}+)?(?:[eE][-+]?\\d\\d?)?)\"?";

    private static final Pattern PAIR = Pattern.compile("[,;]*+" + NUMBER + "[ ,;]++" + NUMBER + "[ ,;]*+");

    private CoordinateListParser() {}

    static boolean isPair(Line line) {
        return PAIR.matcher(line.text()).matches();
    }

    /** Whether most lines are pairs that cannot be the rows of a grid of 0 and 1, or of 1 and spaces. */
    static boolean isList(List<Line> lines) {
        List<Point> pairs = lines.stream()
                .filter(CoordinateListParser::isPair)
                .map(CoordinateListParser::parsePair)
                .toList();
        if (pairs.size() < 2 || 2 * pairs.size() <= lines.size()) {
            return false;
        }
        // A list does not repeat cells, so above repeated pairs the first may be the size of a grid.
        boolean hasRepeats = pairs.stream().distinct().count() < pairs.size();
        List<String> numbers = pairs.stream()
                .skip(hasRepeats ? 1 : 0)
                .flatMap(pair -> Stream.of(pair.x(), pair.y()))
                .map(String::valueOf)
                .toList();
        return !numbers.stream().allMatch(number -> number.matches("[01]"))
                && !numbers.stream().allMatch(number -> number.matches("1+"));
    }

    static Point parsePair(Line line) {
        Matcher pair = PAIR.matcher(line.text());
        if (!pair.matches()) {
            throw line.error(Excerpts.quote(line.text()) + " is not a pair of coordinates");
        }
        return new Point(parseCoordinate(pair.group(1), line), parseCoordinate(pair.group(2), line));
    }

    private static long parseCoordinate(String number, Line line) {
        return line.parseNumber(
                new BigDecimal(number.replace('−', '-')).stripTrailingZeros().toPlainString());
    }

    static ParsedCells parseLife106(LineReader lines, PatternBuilder pattern) throws IOException {
        Board.Builder cells = Board.builder();
        for (Line line; (line = TrailingText.nextPatternLine(lines)) != null; ) {
            if (line.startsWith("#")
                    && (LineClassifier.isComment(line) || !line.text().contains(","))) {
                CommentLineParser.parse(line, pattern);
            } else if (!LineClassifier.consistsOf(line.text(), ",; ")) {
                Point cell = parsePair(line);
                cells.add(cell.x(), cell.y());
            }
        }
        return ParsedCells.positioned(cells.build());
    }

    /** Nothing in a headerless list says which number is x, unless column headings such as "row,col" do. */
    static ParsedCells parseHeaderless(LineReader lines, PatternBuilder pattern) throws IOException {
        boolean isRowFirst = pattern.hasNote("(?i)\\W*(row|y)\\W+(col|column|x)\\W*");
        pattern.addNotice("Each pair of numbers was read as a live cell's " + (isRowFirst ? "y and x." : "x and y."));
        Board board = parseLife106(lines, pattern).board();
        return ParsedCells.positioned(isRowFirst ? board.rotatedClockwise().flippedLeftRight() : board);
    }
}

package life.format.parse;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import life.core.Point;
import life.format.input.Line;

/** Recognises a line above a grid or a coordinate list that is neither prose nor cells, such as a size or a border. */
final class GridHeaders {

    /** Up to five numbers, of which at least one is above 1. */
    private static final Pattern NUMBERS =
            Pattern.compile("(?=.{0,99}?(?:[2-9]|\\d\\d))[1-9]\\d{0,8}(?:[ ,;x×]{1,9}(?:0|[1-9]\\d{0,8})){0,4}");

    private GridHeaders() {}

    static boolean isAboveCoordinates(Line first, List<Line> rest) {
        boolean countFollows = rest.size() > 2
                && rest.stream().limit(2).anyMatch(line -> line.text().matches("\\d+"));
        if (countFollows || !CoordinateListParser.isPair(first)) {
            // A digit beside a comma, as in "NaN,3", shows a damaged pair, which the parser must report.
            return NUMBERS.matcher(first.text()).matches() || !first.text().matches(".*(\\d[,;]|[,;]\\d).*");
        }
        // A cell that lies 3 or more beyond all others on both axes would just die, so such a pair is the size.
        Point size = CoordinateListParser.parsePair(first);
        return rest.size() > 1
                && rest.stream()
                        .filter(CoordinateListParser::isPair)
                        .map(CoordinateListParser::parsePair)
                        .allMatch(cell -> cell.x() < size.x() - 2 && cell.y() < size.y() - 2);
    }

    static boolean isAboveGrid(Line first, List<Line> rest) {
        if (rest.isEmpty()) {
            return false;
        }
        GridStyle grid = gridBelowNumbers(rest);
        String cells = grid.splitter().cells(first).strip();
        long marks = cells.codePoints().filter(grid.marks()::isMark).count();
        boolean hasRowWidth = cells.length() == grid.width();
        boolean hasOneMark = grid.marks().dead() == ' ' || !grid.hasLiveCells();
        if (NUMBERS.matcher(first.text()).matches()) {
            // "10" could also be a row of 0 and 1. It is taken for a number if the rows are 3 times as wide or more.
            return marks == cells.length()
                    ? grid.marks().dead() != ' ' && grid.rows().stream().allMatch(row -> row.length() >= 3 * marks)
                    : !hasRowWidth || !grid.marks().isMark(cells.charAt(0)) || isSize(first, rest);
        }
        if (cells.isBlank() || hasRowWidth) {
            return marks == 0 && !hasOneMark && !cells.isBlank();
        }
        // The line has another width than the rows. It is a header if it does not look like a row of this grid.
        boolean isBanner = cells.startsWith("#") && grid.rows().stream().noneMatch(row -> row.contains("#"));
        if (LineClassifier.consistsOf(cells, CellMarks.COMMON + LineClassifier.DIGITS + " ")) {
            return !hasOneMark && (marks == 0 || isBanner);
        }
        return isBanner || !grid.marks().isMark(cells.charAt(0));
    }

    /** Whether the line holds only the width or the height of the grid below it. */
    static boolean isSize(Line line, List<Line> rest) {
        if (rest.isEmpty() || !NUMBERS.matcher(line.text()).matches()) {
            return false;
        }
        GridStyle grid = gridBelowNumbers(rest);
        return Stream.of(line.text().split("\\D+"))
                .mapToInt(Integer::parseInt)
                .allMatch(number ->
                        number == grid.width() || number == grid.rows().size());
    }

    /** The style of the lines, leaving out any numbers at their start that may be further headers. */
    private static GridStyle gridBelowNumbers(List<Line> lines) {
        int lastLength = lines.get(lines.size() - 1).text().length();
        long headers = lines.stream()
                .limit(lines.size() - 1L)
                .map(Line::text)
                .takeWhile(text -> NUMBERS.matcher(text).matches()
                        && (text.length() < lastLength || !LineClassifier.consistsOf(text, "01 ,;")))
                .count();
        return GridStyle.of(lines.subList((int) headers, lines.size()));
    }
}

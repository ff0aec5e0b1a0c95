package life.format;

import static life.format.Life10xParser.NUMBER;
import static life.format.Life10xParser.parsePair;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import life.core.Board;
import life.core.BoardBuilder;
import life.core.Orientation;
import life.core.Point;

/** Parses a list with the coordinates of one live cell on each line. */
final class CoordinateListParser {

    /** A line with a separator and only one number. */
    private static final Pattern HALF_PAIR =
            Pattern.compile(" *+(?:" + NUMBER + " *+[,;\t]++(?:\"\")?|[,;] *+" + NUMBER + ") *+");

    private static final String X_FIRST_HEADINGS = "(?i)\\W*(col|column|x)\\W+(row|y)\\W*";
    private static final String Y_FIRST_HEADINGS = "(?i)\\W*(row|y)\\W+(col|column|x)\\W*";

    private CoordinateListParser() {}

    static boolean isPair(Line line) {
        return line.matches(Life10xParser.PAIR);
    }

    /** Whether most lines are pairs of numbers, which could not also be rows of a grid, as "0 1" and "11 1" could. */
    static boolean isList(List<Line> lines) {
        List<Point> pairs = pairs(lines);
        if (pairs.size() < 2 || 2 * pairs.size() <= lines.size()) {
            return false;
        }
        // A list does not repeat cells. If pairs repeat, they may be the rows of a grid, and the first pair
        // may be its size, so that pair is left out of the test.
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
    static boolean isHeading(Line first, List<Line> rest) {
        // In "20 20" above "5", the first line is a size and the second is the number of cells.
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
                .flatMap(line -> Life10xParser.pairIn(line).stream())
                .toList();
    }

    /** Nothing in the list says which number is x, unless column headings such as "row,col" do. */
    static ParsedCells parse(LineReader lines, PatternBuilder pattern) throws IOException {
        Description notes = pattern.description();
        boolean isRowFirst = notes.name().matches(Y_FIRST_HEADINGS)
                || notes.comments().stream().anyMatch(comment -> comment.matches(Y_FIRST_HEADINGS));
        pattern.addNotice("Each pair of numbers was read as a live cell's " + (isRowFirst ? "y and x." : "x and y."));
        BoardBuilder cells = new BoardBuilder();
        lines.takeWhile(line -> {
            Optional<Point> pair = Life10xParser.pairIn(line);
            if (line.startsWith("#")
                    && (LineClassifier.isComment(line) || !line.text().contains(","))) {
                NotesParser.parse(line, pattern);
            } else if (pair.isPresent()) {
                cells.add(pair.get().x(), pair.get().y());
            } else {
                return line.matches(Life10xParser.EMPTY_FIELDS);
            }
            return true;
        });
        Board board = cells.build();
        return ParsedCells.positioned(isRowFirst ? board.oriented(Orientation.FLIP_DIAGONAL) : board);
    }
}

package life.format;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How a grid is written, as found from a sample of its lines. It turns a line into a string with one character for each
 * cell, without separators, quotes, borders, row terminators or other spellings of 0 and 1. An empty field is a space.
 *
 * @param separator what stands between the cells, or the empty string
 * @param rows the sample, with one character for each cell
 */
record GridStyle(String separator, CellMarks marks, List<String> rows) {

    static final int SAMPLE_LINES = 1000;

    /** Stands for a field that is not one cell. */
    static final char BAD_FIELD = '\uFFFF';

    private static final Pattern DECIMAL = Pattern.compile("[01](?:[.,]0*+)?(?:e[-+]?0++)?");

    /** A line such as "80 25" or "3x3": up to five numbers, of which at least one is above 1. */
    private static final Pattern NUMBERS =
            Pattern.compile("(?=.{0,99}?(?:[2-9]|\\d\\d))[1-9]\\d{0,8}(?:[ ,;x×]{1,9}(?:0|[1-9]\\d{0,8})){0,4}");

    static GridStyle of(List<Line> sample) {
        String separator = Stream.of("\t", ";", ",", "|")
                .filter(mark -> sample.stream()
                        .anyMatch(row -> withoutBorders(row.padded()).strip().contains(mark)))
                .findFirst()
                .orElseGet(() -> isSeparatedBySpaces(sample) ? " " : "");
        List<String> rows = sample.stream().map(line -> cells(line, separator)).toList();
        return new GridStyle(separator, CellMarks.detect(rows), rows);
    }

    /** The style of the lines, without the first ones if those are numbers that cannot be rows, such as a size. */
    static GridStyle belowNumbers(List<Line> lines) {
        int length = lines.get(lines.size() - 1).text().length();
        int headings = (int) lines.subList(0, lines.size() - 1).stream()
                .takeWhile(line -> isNumbers(line)
                        && (line.text().length() < length || !line.text().matches("[01 ,;]+")))
                .count();
        return of(lines.subList(headings, lines.size()));
    }

    static boolean isNumbers(Line line) {
        return NUMBERS.matcher(line.text()).matches();
    }

    /** Whether a line above this grid is a size, a count or a border, and not its first row. */
    boolean isHeading(Line line) {
        String cells = cells(line, separator).strip();
        long markCount = cells.codePoints().filter(marks::isMark).count();
        boolean hasRowWidth = cells.length() == rows.get(0).strip().length();
        boolean hasOneMark = marks.dead() == ' ' || !hasLiveCells();
        if (marks.dead() == ' ' && cells.codePoints().allMatch(mark -> mark == ' ' || marks.isLive(mark))) {
            return false;
        }
        if (isNumbers(line)) {
            // "10" could also be a row of 0 and 1. It counts as a number if the rows below keep their last dead
            // cells, and are at least 3 times as wide.
            boolean hasFullRows = isSize(line) || rows.stream().anyMatch(row -> row.endsWith("0"));
            return markCount == cells.length()
                    ? hasFullRows && rows.stream().allMatch(row -> row.length() >= 3 * markCount)
                    : !hasRowWidth || !marks.isMark(cells.charAt(0)) || isSize(line);
        }
        if (cells.isBlank() || hasRowWidth) {
            return markCount == 0 && !hasOneMark && !cells.isBlank();
        }
        // The line has another width than the rows. It is a heading if it does not look like a row of this grid.
        boolean isBanner = cells.startsWith("#") && rows.stream().noneMatch(row -> row.contains("#"));
        if (LineClassifier.count(cells, CellMarks.COMMON + "23456789 ") == cells.length()) {
            return !hasOneMark && (markCount == 0 || isBanner);
        }
        return isBanner || !marks.isMark(cells.charAt(0));
    }

    /** Whether the line holds only this grid's width or height. */
    boolean isSize(Line line) {
        int width = rows.get(0).strip().length();
        return isNumbers(line) && line.text().matches("(?:(?:" + width + "|" + rows.size() + ")(?:\\D++|$))++");
    }

    /** Whether the rows differ in length, which shows that their last dead cells are left out. */
    boolean isRagged() {
        return rows.stream()
                        .map(String::strip)
                        .map(row -> row.codePoints().count())
                        .distinct()
                        .count()
                > 1;
    }

    boolean hasLiveCells() {
        return rows.stream().anyMatch(row -> row.codePoints().anyMatch(marks::isLive));
    }

    /** Spaces separate the cells, unless they are the dead cells of a grid that has only one visible mark. */
    private static boolean isSeparatedBySpaces(List<Line> rows) {
        if (2 * rows.stream().filter(row -> row.text().contains(" ")).count() <= rows.size()) {
            return false;
        }
        List<String> split = rows.stream().map(row -> cells(row, " ")).toList();
        String fields = String.join("", split);
        String cells = fields.replace(String.valueOf(BAD_FIELD), "");
        if (cells.codePoints().distinct().count() > 1) {
            return 2 * cells.length() > fields.length();
        }
        return cells.equals(fields)
                && !cells.isEmpty()
                && CellMarks.isUsuallyDead(cells.codePointAt(0))
                && split.stream().distinct().count() == 1;
    }

    /** The row with one character for each cell. */
    static String cells(Line row, String separator) {
        if (separator.isEmpty()) {
            return withoutBorders(row.padded()).replace('\t', ' ');
        }
        return fields(row, separator)
                .map(field -> isCell(field) ? field : String.valueOf(BAD_FIELD))
                .collect(joining());
    }

    /** The first field of the row that is not a cell. */
    String badField(Line row) {
        return fields(row, separator)
                .filter(field -> !isCell(field))
                .findFirst()
                .orElse("");
    }

    private static boolean isCell(String field) {
        return field.codePointCount(0, field.length()) == 1;
    }

    private static Stream<String> fields(Line row, String separator) {
        String[] fields = switch (separator) {
            case " " -> withoutBorders(row.text()).strip().split(" +", -1);
            case "|" -> withoutBorders(row.text()).split("\\|", -1);
            default -> row.padded().split(separator, -1);
        };
        return Stream.of(fields).map(GridStyle::normalise);
    }

    /** Removes quotes and padding, and spells true, false, 1.0 and their like as 1 or 0. */
    static String normalise(String field) {
        String value = field.replace('"', ' ').replace('\'', ' ').strip();
        if (value.length() <= 1) {
            return value.isEmpty() ? " " : value;
        }
        String lower = value.toLowerCase(Locale.ROOT);
        return switch (lower) {
            case "true", "alive" -> "1";
            case "false", "dead" -> "0";
            default -> DECIMAL.matcher(lower).matches() ? value.substring(0, 1) : value;
        };
    }

    /** Removes a terminator, as in {@code 010$}, and a matching pair of quotes or bars round the row. */
    private static String withoutBorders(String line) {
        String row = line.stripTrailing();
        if (!row.isEmpty() && "$!,;\\".indexOf(row.charAt(row.length() - 1)) >= 0) {
            row = row.substring(0, row.length() - 1);
        }
        String text = row.strip();
        boolean isEnclosed =
                text.length() > 1 && "\"'|".contains(text.substring(0, 1)) && text.endsWith(text.substring(0, 1));
        return isEnclosed ? text.substring(1, text.length() - 1) : row;
    }
}

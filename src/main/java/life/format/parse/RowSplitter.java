package life.format.parse;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Turns a line of a grid into a string with one character for each cell. It removes what spreadsheets and programs add:
 * separators, quotes, borders, row terminators, and other spellings of 0 and 1. An empty field becomes a space.
 *
 * @param separator what stands between the cells, or the empty string
 */
record RowSplitter(String separator) {

    /** Stands for a field that is not one cell. */
    static final char BAD_FIELD = '\uFFFF';

    private static final Pattern DECIMAL = Pattern.compile("[01](?:[.,]0*+)?(?:e[-+]?0++)?");

    /** Finds the separator from a sample of rows. */
    static RowSplitter detect(List<Line> rows) {
        for (String separator : List.of("\t", ";", ",", "|")) {
            if (rows.stream()
                    .anyMatch(row -> withoutBorders(row.padded()).strip().contains(separator))) {
                return new RowSplitter(separator);
            }
        }
        return new RowSplitter(isSeparatedBySpaces(rows) ? " " : "");
    }

    /** Spaces separate the cells, unless they are the dead cells of a grid that has only one visible mark. */
    private static boolean isSeparatedBySpaces(List<Line> rows) {
        if (2 * rows.stream().filter(row -> row.text().contains(" ")).count() <= rows.size()) {
            return false;
        }
        List<String> split = rows.stream().map(new RowSplitter(" ")::cells).toList();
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

    String cells(Line row) {
        if (separator.isEmpty()) {
            return withoutBorders(row.padded()).replace('\t', ' ');
        }
        StringBuilder cells = new StringBuilder();
        for (String field : fields(row)) {
            cells.append(isCell(field) ? field : BAD_FIELD);
        }
        return cells.toString();
    }

    /** The first field of the row that is not a cell. */
    String badField(Line row) {
        return fields(row).stream().filter(field -> !isCell(field)).findFirst().orElse("");
    }

    private static boolean isCell(String field) {
        return field.codePointCount(0, field.length()) == 1;
    }

    private List<String> fields(Line row) {
        String[] fields = switch (separator) {
            case " " -> withoutBorders(row.text()).strip().split(" +", -1);
            case "|" -> withoutBorders(row.text()).split("\\|", -1);
            default -> row.padded().split(separator, -1);
        };
        return Stream.of(fields).map(RowSplitter::normalise).toList();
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

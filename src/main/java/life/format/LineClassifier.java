package life.format;

import java.util.List;

/**
 * Tells from its text whether a line is a comment, prose or cells. A line counts as cells if most of it is,
 * so that a row with a typing error reaches its parser and is reported there, instead of becoming a title.
 */
final class LineClassifier {

    private static final String DIGITS = "0123456789";
    private static final String RLE_CHARACTERS = DIGITS + "boxyABCDEFO.$!";

    /** A row of a grid that ends in a $, such as {@code 010$}. */
    private static final String ROW_WITH_TERMINATOR = "[01.O]*+\\$";

    private LineClassifier() {}

    /** A line that starts with # is not a comment if it could be a row, or starts with a spreadsheet error (#N/A). */
    static boolean isComment(Line line) {
        if (!line.startsWith("#")) {
            return line.startsWith("!");
        }
        String text = line.text();
        boolean hasText = countWordLetters(text) > 0 || count(text, "123456789") > 0;
        return hasText ? text.contains(" ") || !hasMostlyCellFields(text) : hasMoreThanTwoMarks(text);
    }

    /** Whether more than a quarter of the line is letters that are not used as cells. */
    static boolean isProse(Line line) {
        String text = line.text();
        int letters = countWordLetters(text);
        return letters >= 2
                && 4 * letters > text.length() - count(text, " ")
                && hasMoreThanTwoMarks(text)
                && !hasMostlyCellFields(text);
    }

    /** Whether more than half of the line is digits, separators and the usual marks for cells. */
    static boolean looksLikeCells(Line line) {
        String marks = line.text().replace(" ", "");
        return !isComment(line)
                && !isProse(line)
                && 2 * count(marks, DIGITS + CellMarks.COMMON + "$,;") > marks.length();
    }

    /** Whether the line is a dblife editor command, such as {@code 1k28h@!}, which stands for an empty row. */
    static boolean isEditorCommand(Line line) {
        return line.text().endsWith("@!") && line.text().matches("[\\dhjkl@!]++");
    }

    /** The lines that may be rows or coordinates: those before the first prose, without comments. */
    static List<Line> dataLines(List<Line> lines) {
        return lines.stream()
                .filter(line -> !isComment(line) && !isEditorCommand(line))
                .takeWhile(line -> !isProse(line))
                .toList();
    }

    /** Whether the line can only be RLE: it has a row separator, and is not a row of a grid that ends in one. */
    static boolean isCertainlyRle(Line line) {
        String runs = runs(line);
        return runs.contains("$") && count(runs, RLE_CHARACTERS) == runs.length() && !runs.matches(ROW_WITH_TERMINATOR);
    }

    /** Whether the first line is probably RLE with no header. Rows of b and o with no count, $ or ! are a grid. */
    static boolean isProbablyRle(List<Line> lines) {
        String runs = runs(lines.get(0));
        boolean isMostlyRle = 4 * count(runs, RLE_CHARACTERS) >= 3 * runs.length();
        if (runs.contains("$")) {
            return !runs.matches(ROW_WITH_TERMINATOR)
                    && (runs.contains("o$") || (isMostlyRle && count(runs, "boBOA.") > 0));
        }
        if (count(runs, "23456789") > 0 && count(runs, "bo") > 0) {
            return isMostlyRle && !runs.contains(".");
        }
        boolean hasRleSyntax = lines.stream().anyMatch(line -> !isProse(line) && count(line.text(), DIGITS + "$!") > 0);
        return runs.matches("[\\dboBO!]*+")
                && (runs.contains("b")
                        ? hasRleSyntax || lines.size() == 1
                        : runs.endsWith("!") && count(runs, "oO") > 0);
    }

    /** The line up to its first '!', without spaces. */
    private static String runs(Line line) {
        return line.text().replace(" ", "").replaceFirst("!.*", "!");
    }

    /** Whether most fields are cells or coordinates, as in "NaN,1,1", "NaN,7" and "true,false", which are not titles. */
    private static boolean hasMostlyCellFields(String text) {
        boolean isSpaced = count(text, ",;") == 0;
        String[] fields = text.split(isSpaced ? " +" : "[,;]", -1);
        int cells = 0;
        for (String field : fields) {
            String cell = GridStyle.normalise(field);
            cells += cell.equals("0") || cell.equals("1") || (!isSpaced && field.matches("-?\\d{1,3}")) ? 1 : 0;
        }
        return isSpaced ? 2 * cells > fields.length : 2 * cells >= fields.length;
    }

    /** Whether the text has more different characters than a row of a grid can have, apart from separators and quotes. */
    private static boolean hasMoreThanTwoMarks(String text) {
        return text.codePoints()
                        .filter(c -> " ,;|\"'".indexOf(c) < 0)
                        .distinct()
                        .count()
                > 2;
    }

    /** Counts the letters that are not used as cells. */
    static int countWordLetters(String text) {
        return (int) text.chars()
                .filter(c -> Character.isLetter(c) && "OoXxb".indexOf(c) < 0)
                .count();
    }

    /** How many characters of the text are among the given ones. */
    static int count(String text, String among) {
        return (int) text.chars().filter(c -> among.indexOf(c) >= 0).count();
    }
}

package life.format.parse;

import java.util.List;
import life.format.parse.PatternParser.InputFormat;
import org.jspecify.annotations.Nullable;

/**
 * Tells from its text whether a line is a header, a comment, prose or cells. A line counts as cells if most of it is,
 * so that a row with a typing error reaches its parser and is reported there, instead of becoming a title.
 */
final class LineClassifier {

    static final String DIGITS = "0123456789";
    static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

    private static final String RLE_CHARACTERS = DIGITS + "boxyABCDEFO.$!";

    private LineClassifier() {}

    /** The format whose header the line is, if any. */
    static @Nullable InputFormat formatOfHeader(Line line) {
        if (RleParser.headerStartsAt(line, 0)) {
            return InputFormat.RLE;
        } else if (line.startsWith("[M2]")) {
            return InputFormat.MACROCELL;
        } else if (line.startsWith("#MCell")) {
            return InputFormat.MCELL;
        } else if (line.startsWith("#Life") && line.from("#Life".length()).startsWith("1.0")) {
            return line.from("#Life".length()).startsWith("1.06") ? InputFormat.LIFE_106 : InputFormat.LIFE_105;
        }
        return null;
    }

    /** A line that starts with # is not a comment if it could be a row, or starts with a spreadsheet error (#N/A). */
    static boolean isComment(Line line) {
        if (!line.startsWith("#")) {
            return line.startsWith("!");
        }
        String text = line.text();
        boolean hasText = countWordLetters(text) > 0 || count(text, "123456789") > 0;
        return hasText ? text.contains(" ") || !hasMostlyCellFields(text) : hasThreeMarks(text);
    }

    /** Whether more than a quarter of the line is letters that are not used as cells. */
    static boolean isProse(Line line) {
        String text = line.text();
        int letters = countWordLetters(text);
        return letters >= 2
                && 4 * letters > text.length() - count(text, " ")
                && hasThreeMarks(text)
                && !hasMostlyCellFields(text);
    }

    static boolean looksLikeCells(Line line) {
        String marks = line.text().replace(" ", "");
        return !isComment(line)
                && !isProse(line)
                && 2 * count(marks, DIGITS + CellMarks.COMMON + "$,;") > marks.length();
    }

    /** Whether the line is a dblife editor command, such as {@code 1k28h@!}, which stands for an empty row. */
    static boolean isEditorCommand(Line line) {
        return line.text().endsWith("@!") && consistsOf(line.text(), DIGITS + "hjkl@!");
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
        return runs.contains("$") && consistsOf(runs, RLE_CHARACTERS) && !isGridRow(runs);
    }

    /** Whether the first line is probably RLE with no header. Rows of b and o with no count, $ or ! are a grid. */
    static boolean isProbablyRle(List<Line> lines) {
        String runs = runs(lines.get(0));
        boolean isMostlyRle = 4 * count(runs, RLE_CHARACTERS) >= 3 * runs.length();
        if (runs.contains("$")) {
            return !isGridRow(runs) && (runs.contains("o$") || (isMostlyRle && count(runs, "boBOA.") > 0));
        }
        if (count(runs, "23456789") > 0 && count(runs, "bo") > 0) {
            return isMostlyRle && !runs.contains(".");
        }
        boolean hasRleSyntax = lines.stream().anyMatch(line -> !isProse(line) && count(line.text(), DIGITS + "$!") > 0);
        return consistsOf(runs, DIGITS + "boBO!")
                && (runs.contains("b")
                        ? hasRleSyntax || lines.size() == 1
                        : runs.endsWith("!") && count(runs, "oO") > 0);
    }

    private static boolean isGridRow(String runs) {
        return runs.endsWith("$") && consistsOf(runs.substring(0, runs.length() - 1), "01.O");
    }

    /** The line up to its first '!', without spaces. */
    private static String runs(Line line) {
        String text = line.text().replace(" ", "");
        return text.contains("!") ? text.substring(0, text.indexOf('!') + 1) : text;
    }

    /** Keeps a line such as "NaN,1,1", "NaN,7" or "true,false" from being taken for a title. */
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

    private static boolean hasThreeMarks(String text) {
        return text.codePoints()
                        .filter(c -> " ,;|\"'".indexOf(c) < 0)
                        .distinct()
                        .count()
                > 2;
    }

    /** Counts the letters that are not used as cells. */
    static int countWordLetters(String text) {
        int count = 0;
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            count += character > '9' && Character.isLetter(character) && "OoXxb".indexOf(character) < 0 ? 1 : 0;
        }
        return count;
    }

    static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }

    /** How many characters of the text are among the given ones. */
    static int count(String text, String among) {
        int count = 0;
        for (int i = 0; i < text.length(); i++) {
            count += among.indexOf(text.charAt(i)) >= 0 ? 1 : 0;
        }
        return count;
    }

    static boolean consistsOf(String text, String among) {
        return count(text, among) == text.length();
    }
}

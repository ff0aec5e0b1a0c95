package life.format;

import static life.format.Characters.count;
import static life.format.Characters.startsWithIgnoringCase;

import java.util.List;
import java.util.Optional;

/**
 * Tells what a line is by the look of it. A line of cells is known by what most of it is made of, so that one with a
 * slip in it reaches its parser and is refused there, instead of being passed over as a title.
 */
final class Lines {

    static final String DIGITS = "0123456789";

    private static final String RUNS = DIGITS + "boxyABCDEFO.$!";
    private static final List<String> OPENINGS = List.of("[code", "[quote", "[pre]", "[/", "<code", "<pre", "</");
    private static final List<String> CLOSINGS = List.of("[/", "</", "`", "~~~");

    private Lines() {}

    /** The syntax that a line announces, if it is one that only a pattern starts with. */
    static Optional<InputFormat> announced(String line) {
        if (RleHeader.startsAt(line, 0)) {
            return Optional.of(InputFormat.RLE);
        } else if (startsWithIgnoringCase(line, "[M2]")) {
            return Optional.of(InputFormat.MACROCELL);
        } else if (startsWithIgnoringCase(line, "#MCell")) {
            return Optional.of(InputFormat.MCELL);
        } else if (startsWithIgnoringCase(line, "#Life")) {
            String version = line.substring("#Life".length()).strip();
            if (version.startsWith("1.0")) {
                return Optional.of(version.startsWith("1.06") ? InputFormat.LIFE_106 : InputFormat.LIFE_105);
            }
        }
        return Optional.empty();
    }

    /** The syntax in which a line would be cells, if any. */
    static Optional<InputFormat> resembled(String line) {
        String marks = beforeClosing(line).replace(" ", "");
        if (Apgcode.looksLike(marks)) {
            return Optional.of(InputFormat.APGCODE);
        } else if (isRuns(marks)) {
            return Optional.of(InputFormat.RLE);
        } else if (hasFieldsOfCells(line)) {
            return Optional.of(InputFormat.ZEROS_AND_ONES);
        } else if (isProse(marks)) {
            return Optional.empty();
        } else if (isMostly(marks, DIGITS + MatrixParser.PUNCTUATION)
                && !marks.startsWith(".")
                && count(marks, "Oo*") == 0) {
            return count(marks, DIGITS + "[{") > 0 ? Optional.of(InputFormat.ZEROS_AND_ONES) : Optional.empty();
        }
        return isMostly(marks, DIGITS + PlaintextParser.CELLS) ? Optional.of(InputFormat.PLAINTEXT) : Optional.empty();
    }

    /** Whether a line that starts with # is no comment but a row whose first field is, say, {@code #N/A}. */
    static boolean isSpreadsheetError(String line) {
        return !line.contains(" ") && hasFieldsOfCells(line);
    }

    /** Whether the line is made of words. */
    static boolean isProse(String line) {
        String marks = beforeClosing(line).replace(" ", "");
        int letters = 0;
        for (int i = 0; i < marks.length(); i++) {
            letters += Characters.isWordLetter(marks.charAt(i)) ? 1 : 0;
        }
        return letters >= 2 && 4 * letters > marks.length();
    }

    /** The forum tag or Markdown fence that the line opens with, or the empty text. */
    static String opening(String line) {
        for (String tag : OPENINGS) {
            if (startsWithIgnoringCase(line, tag)) {
                return line.substring(0, line.indexOf(tag.startsWith("[") ? ']' : '>') + 1);
            }
        }
        if (line.startsWith("`") || line.startsWith("~~~")) {
            int fence = Characters.skip(line, 0, "`~");
            String rest = line.substring(fence).strip();
            boolean namesLanguage = isProse(rest) && count(rest, " _$:") == 0;
            return namesLanguage ? line : line.substring(0, fence);
        }
        return "";
    }

    /** Whether the line starts with the end of a forum tag or a Markdown fence. */
    static boolean isClosing(String line) {
        return !line.isEmpty() && beforeClosing(line).isEmpty();
    }

    static String beforeClosing(String line) {
        int end = line.length();
        for (String closing : CLOSINGS) {
            int index = line.indexOf(closing);
            end = index < 0 ? end : Math.min(end, index);
        }
        return line.substring(0, end);
    }

    /** The line without the indent that {@link Text#skipIndent()} takes. */
    static String unindented(String line) {
        return line.substring(Characters.skip(line, 0, " >"));
    }

    /** Whether the line is all runs and has more than one row, so that it cannot be a title. */
    static boolean isSurelyRuns(String line) {
        String data = upToMark(beforeClosing(line).replace(" ", ""));
        return data.contains("$") && Characters.consistsOf(data, RUNS);
    }

    private static boolean isRuns(String marks) {
        String data = upToMark(marks);
        if (data.contains("o$")) {
            return true;
        }
        boolean mostly = 4 * count(data, RUNS) >= 3 * data.length();
        if (data.contains("$")) {
            return mostly && count(data, "boBOA.") > 0;
        }
        boolean counted = count(data, DIGITS) > 0 && count(data, "bo") > 0;
        boolean lettered = data.contains("b") || (data.endsWith("!") && count(data, "oO") > 0);
        return !data.contains(".") && (counted ? mostly : lettered && Characters.consistsOf(data, DIGITS + "boBO!"));
    }

    private static String upToMark(String marks) {
        return marks.substring(0, marks.contains("!") ? marks.indexOf('!') + 1 : marks.length());
    }

    /** One long word, such as a spreadsheet's error, must not make a row of 0 and 1 pass for a sentence. */
    private static boolean hasFieldsOfCells(String line) {
        boolean spaced = count(line, ",;") == 0;
        String[] fields = line.strip().split(spaced ? " +" : "[,;]", -1);
        int cells = 0;
        for (String field : fields) {
            cells += field.matches("[ \"\\[]*+[01][ \"\\]]*+") ? 1 : 0;
        }
        return spaced ? 2 * cells > fields.length : 2 * cells >= fields.length;
    }

    private static boolean isMostly(String marks, String among) {
        return !marks.isEmpty() && 2 * count(marks, among) >= marks.length();
    }
}

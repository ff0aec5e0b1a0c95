package life.format;

import static life.text.Failures.quote;

import java.util.regex.Pattern;
import life.core.error.RefusalException;

/**
 * A line of a pattern file, without its line ending or forum markup.
 *
 * @param written the line exactly as it is in the file, for a rule file that the pattern carries
 * @param original the line without its indent but otherwise as written, for comments
 * @param padded the line with its indent and tabs; other kinds of space are made plain, and invisible characters removed
 * @param text {@code padded} stripped and with tabs as spaces, which is what most parsers read
 * @param isContinuation whether this is a later piece of a line that was too long to hold at once
 */
record Line(int number, String written, String original, String padded, String text, boolean isContinuation) {

    /** A line that needs no filtering. */
    static Line of(int number, String text) {
        return new Line(number, text, text, text, text.strip(), false);
    }

    boolean isBlank() {
        return text.isEmpty();
    }

    /** Whether the text starts with the prefix, in any letter case. */
    boolean startsWith(String prefix) {
        return text.regionMatches(true, 0, prefix, 0, prefix.length());
    }

    boolean matches(Pattern regex) {
        return regex.matcher(text).matches();
    }

    /** The rest of the text from an index on. */
    Line from(int index) {
        return of(number, text.substring(index).strip());
    }

    /** Parses a whole number on this line. One that is too large for a long gives ±{@link Long#MAX_VALUE}. */
    long parseNumber(String digits) {
        String number = digits.strip().replace('−', '-');
        try {
            return Long.parseLong(number);
        } catch (NumberFormatException notALong) {
            if (!number.matches("[-+]?\\d+")) {
                throw error(quote(number) + " is not a whole number");
            }
            return number.startsWith("-") ? -Long.MAX_VALUE : Long.MAX_VALUE;
        }
    }

    RefusalException error(String cause) {
        return new RefusalException("line " + number + ": " + cause);
    }

    /** An error that quotes the whole line, as in "line 3: 'abc' is not a pair of coordinates". */
    RefusalException isNot(String expected) {
        return error(quote(text) + " is not " + expected);
    }

    /** Names the line at the start of a notice, as in "Line 3, 'abc',". */
    String describe() {
        return "Line " + number + ", " + quote(text) + ",";
    }
}

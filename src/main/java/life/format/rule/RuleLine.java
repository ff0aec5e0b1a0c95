package life.format.rule;

import static life.text.Failures.quote;

import life.core.error.RefusalException;

/** A line of a rule file's section, stripped and without its comment. */
record RuleLine(int number, String text) {

    /** Parses a whole number on this line, which must lie within the limits. {@code what} names it in the error. */
    int parseNumber(String digits, String what, int least, int most) {
        int value = isNumber(digits) ? Integer.parseInt(digits) : -1;
        if (value < least || value > most) {
            throw error(what + " must be from " + least + " to " + most + ", not " + quote(digits));
        }
        return value;
    }

    /** Whether the text is 1 to 9 digits. */
    static boolean isNumber(String text) {
        return !text.isEmpty() && text.length() <= 9 && text.chars().allMatch(digit -> digit >= '0' && digit <= '9');
    }

    RefusalException error(String cause) {
        return new RefusalException("line " + number + ": " + cause);
    }
}

package life.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/** Builds sentences, and rounds numbers for them. */
public final class Sentences {

    private static final List<String> LARGE_NUMBERS =
            List.of("million", "billion", "trillion", "quadrillion", "quintillion");

    private Sentences() {}

    /** Gives a lower-case message a capital letter and a full stop. */
    public static String of(String clause) {
        return capitalised(clause) + (clause.isEmpty() || clause.endsWith(".") ? "" : ".");
    }

    public static String capitalised(String words) {
        return words.isEmpty() ? words : Character.toUpperCase(words.charAt(0)) + words.substring(1);
    }

    /** A whole number in short: exact below a million, and then to 3 digits, such as "23.5 billion" or "1.2 × 10^30". */
    public static String roughly(double number) {
        if (number < 1e6) {
            return Counts.grouped(Math.round(number));
        }
        BigDecimal rounded = new BigDecimal(number, new MathContext(3));
        int exponent = rounded.precision() - rounded.scale() - 1;
        int name = exponent / 3 - 2;
        return name < LARGE_NUMBERS.size()
                ? digits(rounded, exponent - exponent % 3) + " " + LARGE_NUMBERS.get(name)
                : digits(rounded, exponent) + " × 10^" + exponent;
    }

    private static String digits(BigDecimal number, int exponent) {
        return number.movePointLeft(exponent).stripTrailingZeros().toPlainString();
    }
}

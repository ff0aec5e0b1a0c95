package life.text;

import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import life.core.error.RefusalException;

/** Parses and formats whole numbers, such as generations and populations. */
public final class Counts {

    private static final BigInteger LIMIT = BigInteger.TEN.pow(18);
    private static final Pattern DIGITS = Pattern.compile("\\d+|\\d{1,3}([,_ ]\\d{3})+");
    private static final Pattern SCIENTIFIC = Pattern.compile("(\\d+)\\.?(\\d*)[eE]\\+?(\\d{1,3})");
    private static final Pattern POWER = Pattern.compile("(\\d{1,30}) ?\\^ ?(\\d{1,3})");

    /** Where commas go. Formatting with {@code %,d} would load the locale data, which slows every start by 15 ms. */
    private static final Pattern THOUSANDS_GAP = Pattern.compile("\\B(?=(\\d{3})+$)");

    private Counts() {}

    /**
     * Parses a count from 0 to 10^18, written as {@code 1000000}, {@code 1,000,000}, {@code 1e6} or {@code 2^20}.
     *
     * @throws RefusalException if the text is not such a count
     */
    public static long parse(String text) {
        BigInteger count = value(text.strip());
        if (count.compareTo(LIMIT) > 0) {
            throw new RefusalException("'" + text + "' is over the limit of 10^18 (a billion billion)");
        }
        return count.longValueExact();
    }

    private static BigInteger value(String text) {
        if (DIGITS.matcher(text).matches()) {
            return new BigInteger(text.replaceAll("\\D", ""));
        }
        Matcher scientific = SCIENTIFIC.matcher(text);
        if (scientific.matches()) {
            return scientificValue(scientific);
        }
        Matcher power = POWER.matcher(text);
        if (power.matches()) {
            return new BigInteger(power.group(1)).pow(Integer.parseInt(power.group(2)));
        }
        throw new RefusalException(
                text.matches("-\\d.*")
                        ? "'" + text + "' is negative, and the least is 0"
                        : "'" + text + "' is not a whole number, such as 500, 20,000, 1e9 or 2^40");
    }

    /** Avoids BigDecimal, because on JDK 25 initialising that class slows the start by 30 ms. */
    private static BigInteger scientificValue(Matcher scientific) {
        String fraction = scientific.group(2);
        BigInteger[] quotientAndRemainder = new BigInteger(scientific.group(1) + fraction)
                .multiply(BigInteger.TEN.pow(Integer.parseInt(scientific.group(3))))
                .divideAndRemainder(BigInteger.TEN.pow(fraction.length()));
        if (quotientAndRemainder[1].signum() != 0) {
            throw new RefusalException("'" + scientific.group() + "' is not a whole number");
        }
        return quotientAndRemainder[0];
    }

    /** A number with its noun, such as "1 cell" or "1,200 cells". It takes a {@code long} or a {@link BigInteger}. */
    public static String of(Number number, String noun) {
        String digits = number.toString();
        return grouped(new BigInteger(digits)) + " " + noun + (digits.equals("1") ? "" : "s");
    }

    /** The number with commas as thousands separators, whatever the locale. */
    public static String grouped(long number) {
        return grouped(BigInteger.valueOf(number));
    }

    /** The number with commas as thousands separators, whatever the locale. */
    public static String grouped(BigInteger number) {
        return THOUSANDS_GAP.matcher(number.toString()).replaceAll(",");
    }
}

package life.analysis;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.math.BigInteger;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Catagolue's code for linear growth, {@code yl}<i>p</i>{@code _}<i>q</i>{@code _}<i>m</i>{@code _}<i>hash</i>. It is
 * made from the population alone, so it is the same in every phase and orientation.
 *
 * <p>The gain in population over <i>p</i> generations repeats with period <i>p</i>, and its shortest period is <i>q</i>.
 * Take the gain over <i>q</i> generations at each of <i>p</i> successive generations: <i>m</i> is their sum, and the
 * hash is the MD5 of the sums of their squares and cubes, as {@code squares#cubes}.
 *
 * @param period <i>p</i>, the period of the population, which may be a divisor or a multiple of the pattern's
 */
record GrowthCode(int period, String text) {

    /** The code for the populations of successive generations, if they grow linearly for three periods or more. */
    static Optional<GrowthCode> of(List<Long> populations) {
        long[] counts = populations.stream().mapToLong(Long::longValue).toArray();
        OptionalInt period = IntStream.rangeClosed(1, counts.length / 3)
                .filter(p -> gainRepeats(counts, p, p))
                .findFirst();
        return period.isPresent() ? of(counts, period.getAsInt()) : Optional.empty();
    }

    private static Optional<GrowthCode> of(long[] counts, int p) {
        int q = IntStream.rangeClosed(1, p)
                .filter(period -> gainRepeats(counts, p, period))
                .findFirst()
                .orElseThrow();
        List<BigInteger> gains = IntStream.range(0, p)
                .mapToObj(i -> BigInteger.valueOf(counts[i + q] - counts[i]))
                .toList();
        BigInteger total = sumOfPowers(gains, 1);
        String hash = md5(sumOfPowers(gains, 2) + "#" + sumOfPowers(gains, 3));
        return total.signum() > 0
                ? Optional.of(new GrowthCode(p, "yl" + p + "_" + q + "_" + total + "_" + hash))
                : Optional.empty();
    }

    /** Whether the gain over {@code span} generations is always the same again {@code period} generations later. */
    private static boolean gainRepeats(long[] counts, int span, int period) {
        return IntStream.range(0, counts.length - span - period)
                .allMatch(i -> counts[i + span] - counts[i] == counts[i + period + span] - counts[i + period]);
    }

    private static BigInteger sumOfPowers(List<BigInteger> numbers, int exponent) {
        return numbers.stream().map(number -> number.pow(exponent)).reduce(BigInteger.ZERO, BigInteger::add);
    }

    private static String md5(String text) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("MD5").digest(text.getBytes(US_ASCII)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}

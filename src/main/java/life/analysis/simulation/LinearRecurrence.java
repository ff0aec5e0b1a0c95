package life.analysis.simulation;

import java.util.List;

/**
 * A linear recurrence, modulo a prime: coefficients <i>c</i> such that the sum of <i>c</i>[i] · <i>s</i>[n − i] is 0
 * all along a sequence <i>s</i>.
 */
public final class LinearRecurrence {

    private static final long PRIME = Integer.MAX_VALUE;

    /** The terms that must confirm a recurrence, beyond those that it takes to find it. */
    private static final int CONFIRMING_TERMS = 16;

    private final long[] coefficients;
    private final int terms;

    private LinearRecurrence(long[] coefficients, int terms) {
        this.coefficients = coefficients;
        this.terms = terms;
    }

    /**
     * The Berlekamp-Massey algorithm. It predicts each term with the current recurrence. When a prediction is wrong, it
     * adds a shifted multiple of the recurrence from before the last increase in length, chosen so that the two errors
     * cancel. A recurrence of length <i>n</i> is determined by 2<i>n</i> terms.
     */
    public static LinearRecurrence shortestFor(List<Long> sequence) {
        long[] terms =
                sequence.stream().mapToLong(term -> Math.floorMod(term, PRIME)).toArray();
        long[] current = {1};
        long[] previous = {1};
        long previousError = 1;
        int previousIndex = -1;
        for (int n = 0; n < terms.length; n++) {
            long error = 0;
            for (int i = 0; i < current.length; i++) {
                error += current[i] * terms[n - i] % PRIME;
            }
            error %= PRIME;
            if (error != 0) {
                long[] corrected = combined(current, previousError, previous, PRIME - error, n - previousIndex);
                if (corrected.length > current.length) {
                    previous = current;
                    previousError = error;
                    previousIndex = n;
                }
                current = corrected;
            }
        }
        return new LinearRecurrence(current, terms.length);
    }

    /** The number of earlier terms that predict the next. */
    int length() {
        return coefficients.length - 1;
    }

    /** Whether the sequence was long enough to confirm the recurrence. Any sequence fits one of half its length. */
    public boolean isConfirmed() {
        return 2 * length() + CONFIRMING_TERMS <= terms;
    }

    /** False if the last coefficient is 0, which means that the first terms are a transient that does not recur. */
    public boolean holdsFromTheStart() {
        return coefficients[length()] != 0;
    }

    /** Whether the recurrence is confirmed, and shows that the sequence neither rises nor falls for ever. */
    public boolean isBounded() {
        return isConfirmed() && !grows();
    }

    /**
     * Whether the sequence has a linear or faster trend. That is so if the polynomial with these coefficients has a double
     * root at 1, so that it and its derivative are both 0 there.
     */
    public boolean grows() {
        long value = 0;
        long slope = 0;
        for (int i = 0; i < coefficients.length; i++) {
            value += coefficients[i];
            slope += i * coefficients[i];
        }
        return value % PRIME == 0 && slope % PRIME == 0;
    }

    private static long[] combined(long[] a, long timesA, long[] b, long timesB, int shiftB) {
        long[] sum = new long[Math.max(a.length, b.length + shiftB)];
        for (int i = 0; i < sum.length; i++) {
            long fromA = i < a.length ? a[i] * timesA : 0;
            long fromB = i >= shiftB && i - shiftB < b.length ? b[i - shiftB] * timesB : 0;
            sum[i] = (fromA + fromB) % PRIME;
        }
        return sum;
    }
}

package life.analysis.objects;

import java.math.BigInteger;

/** Arithmetic on periods, which saturates at {@link #OVERFLOW}. */
public final class Periods {

    /** Stands for a period that is infinite or too large for a {@code long}. */
    public static final long OVERFLOW = Long.MAX_VALUE;

    private Periods() {}

    public static long gcd(long a, long b) {
        return b == 0 ? Math.abs(a) : gcd(b, a % b);
    }

    public static long lcm(long a, long b) {
        return a == OVERFLOW || b == OVERFLOW ? OVERFLOW : times(a / gcd(a, b), b);
    }

    /** How many moves by {@code shift} bring a position back on an axis that wraps at {@code size}; 1 if size is 0. */
    static long stepsToWrap(long shift, long size) {
        return size == 0 ? 1 : size / gcd(size, shift);
    }

    static long times(long period, long count) {
        return BigInteger.valueOf(period)
                .multiply(BigInteger.valueOf(count))
                .min(BigInteger.valueOf(OVERFLOW))
                .longValue();
    }
}

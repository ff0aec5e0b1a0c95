package life.analysis.objects;

import java.math.BigInteger;

/** Arithmetic on periods, which saturates at {@link #OVERFLOW}. */
public final class Periods {

    /** Stands for a period that is infinite or too large for a {@code long}. */
    public static final long OVERFLOW = Long.MAX_VALUE;

    private Periods() {}

    static long gcd(long a, long b) {
        return b == 0 ? Math.abs(a) : gcd(b, a % b);
    }

    static long lcm(long a, long b) {
        return a == OVERFLOW || b == OVERFLOW ? OVERFLOW : times(a / gcd(a, b), b);
    }

    static long times(long period, long count) {
        return BigInteger.valueOf(period)
                .multiply(BigInteger.valueOf(count))
                .min(BigInteger.valueOf(OVERFLOW))
                .longValue();
    }
}

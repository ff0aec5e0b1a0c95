package life.text;

import java.math.BigInteger;

/** Formats spaceship speeds: {@code c/4 diagonal}, {@code 2c/5 orthogonal}, {@code (2,1)c/6 oblique}. */
public final class Speeds {

    private Speeds() {}

    /** The speed of a pattern that moves by (dx, dy) cells in each period, in lowest terms. */
    public static String of(long period, long dx, long dy) {
        return withoutDirection(period, dx, dy)
                + (dx == 0 || dy == 0 ? " orthogonal" : Math.abs(dx) == Math.abs(dy) ? " diagonal" : " oblique");
    }

    /** Such as {@code c/4}. */
    public static String withoutDirection(long period, long dx, long dy) {
        long divisor = BigInteger.valueOf(period)
                .gcd(BigInteger.valueOf(dx))
                .gcd(BigInteger.valueOf(dy))
                .longValue();
        long major = Math.max(Math.abs(dx), Math.abs(dy)) / divisor;
        long minor = Math.min(Math.abs(dx), Math.abs(dy)) / divisor;
        String denominator = period == divisor ? "c" : "c/" + period / divisor;
        if (minor != 0 && minor != major) {
            return "(" + major + "," + minor + ")" + denominator;
        }
        return major == 1 ? denominator : major + denominator;
    }

    /**
     * The way that a move goes on the screen, such as "up" or "to the left". A slanting move has both, with the joiner
     * between them.
     */
    public static String direction(long dx, long dy, String joiner) {
        String vertical = dy < 0 ? "up" : "down";
        String horizontal = dx < 0 ? "to the left" : "to the right";
        return dx == 0 ? vertical : dy == 0 ? horizontal : vertical + joiner + horizontal;
    }
}

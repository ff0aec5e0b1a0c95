package life.analysis.objects;

import life.core.Box;

/** The period after which a pattern has the same shape again, and its displacement in that time. */
public record Cycle(long period, long dx, long dy) {

    public static Cycle between(Box before, Box after, long period) {
        return new Cycle(period, after.x() - before.x(), after.y() - before.y());
    }

    public boolean moves() {
        return dx != 0 || dy != 0;
    }

    /** This cycle in lowest terms. Objects with equal velocities keep their distance. */
    public Cycle velocity() {
        long factor = Periods.gcd(period, Periods.gcd(dx, dy));
        return new Cycle(period / factor, dx / factor, dy / factor);
    }

    /** The same motion over a multiple of the period. */
    public Cycle over(long generations) {
        return new Cycle(generations, generations / period * dx, generations / period * dy);
    }
}

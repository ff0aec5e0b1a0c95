package life.analysis;

import life.core.Box;

/** A return to the same shape: after how many generations, and how far away. */
record Cycle(long period, long dx, long dy) {

    static Cycle between(Box before, Box after, long period) {
        return new Cycle(period, after.x() - before.x(), after.y() - before.y());
    }

    boolean moves() {
        return dx != 0 || dy != 0;
    }

    /** The same motion in its lowest terms, which is equal for things that keep their distance. */
    Cycle velocity() {
        long factor = Periods.gcd(period, Periods.gcd(dx, dy));
        return new Cycle(period / factor, dx / factor, dy / factor);
    }

    /** The same motion over a multiple of its period. */
    Cycle over(long generations) {
        return new Cycle(generations, generations / period * dx, generations / period * dy);
    }
}

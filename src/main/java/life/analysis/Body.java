package life.analysis;

import java.util.List;
import life.core.Box;

/** One object on a board: an orbit, which objects of the same shape share, moved to its place on the plane. */
record Body(Orbit orbit, long x, long y) {

    static long population(List<Body> bodies, long generation) {
        long population = 0;
        for (Body body : bodies) {
            population += body.orbit.at(generation).population();
        }
        return population;
    }

    /** The generations after which all the bodies have their shapes again. */
    static long commonPeriod(List<Body> bodies) {
        return bodies.stream().mapToLong(Body::period).distinct().reduce(1, Periods::common);
    }

    Figure at(long generation) {
        return orbit.at(generation).translated(x, y);
    }

    Box sweep(long from, long generations) {
        return orbit.sweep(from, generations).translated(x, y);
    }

    long period() {
        return orbit.cycle().period();
    }

    Cycle velocity() {
        return orbit.cycle().velocity();
    }

    Body translated(long dx, long dy) {
        return new Body(orbit, x + dx, y + dy);
    }
}

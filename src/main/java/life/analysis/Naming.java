package life.analysis;

import java.util.List;
import java.util.function.BooleanSupplier;
import life.core.Board;

/** Gives a repeating pattern its apgcode and its name. */
final class Naming {

    private static final long MOST_CELLS_IN_ALL_PHASES = 5_000_000;
    private static final long MOST_CELLS = 100_000;
    private static final long WIDEST = 10_000;
    private static final long LONGEST_PERIOD = 100_000;

    private Naming() {}

    /** Whether a pattern is small enough to be given an apgcode, which takes all its phases. */
    static boolean canEncode(Board phase, Cycle cycle) {
        long population = Growth.population(phase);
        return population <= MOST_CELLS
                && cycle.period() <= Math.min(LONGEST_PERIOD, MOST_CELLS_IN_ALL_PHASES / population)
                && phase.bounds()
                        .filter(box -> Math.max(box.width(), box.height()) <= WIDEST)
                        .isPresent();
    }

    static Identity identity(Orbit orbit, World world, BooleanSupplier cancelled) {
        return identity(orbit.boards(orbit.since(), world), orbit.cycle(), cancelled);
    }

    /** The identity of a pattern, from one period of it on the plane. */
    static Identity identity(List<Board> phases, Cycle cycle, BooleanSupplier cancelled) {
        Effort.stopIf(cancelled);
        return Identity.repeating(cycle, null, null);
    }
}

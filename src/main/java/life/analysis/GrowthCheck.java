package life.analysis;

import java.math.BigInteger;
import java.util.List;
import life.analysis.simulation.LinearRecurrence;
import life.analysis.simulation.Simulator;
import life.core.Moment;

/**
 * Runs a board far ahead, to see whether growth that was found early still goes on. It compares populations, so it
 * notices any end: an object that is destroyed, a stream that is eaten, or a fuse that catches up with a wickstretcher.
 *
 * <p>The run lasts for the limit, or until the parts of the board have had time to meet if that is longer. It ends
 * sooner at 10,000,000 generations or 20,000,000 cells.
 */
final class GrowthCheck {

    /** Enough for a switch engine, at c/12, to cross the board, and for what it hits to send something back. */
    private static final long GENERATIONS_PER_CELL_ACROSS = 32;

    private static final long MAX_GENERATIONS = 10_000_000;
    private static final BigInteger MAX_POPULATION = BigInteger.valueOf(20_000_000);
    private static final long GENERATIONS_BETWEEN_COUNTS = 4096;

    private final long end;
    private final Simulator simulator;
    private Moment reached;
    private boolean hasGrowthEnded;

    /** Nothing is run until there is growth to confirm. */
    GrowthCheck(Moment start, long limit, Simulator simulator) {
        long across = start.board()
                .bounds()
                .map(box -> Math.min(Math.max(box.width(), box.height()), MAX_GENERATIONS))
                .orElse(0L);
        this.end =
                start.generation() + Math.min(Math.max(limit, GENERATIONS_PER_CELL_ACROSS * across), MAX_GENERATIONS);
        this.simulator = simulator;
        this.reached = start;
    }

    /** The generation at which the latest check was made. */
    long generation() {
        return reached.generation();
    }

    /** Whether the sources that were found in a sample still account for all the board's growth at the end of the run. */
    boolean confirms(SourceSearch sample, List<GrowingSource> sources) {
        if (reached.generation() < end && !isTooLarge(reached.board().living().population())) {
            reached = simulator.sample(
                    reached,
                    end - reached.generation(),
                    GENERATIONS_BETWEEN_COUNTS,
                    (generation, population) -> !isTooLarge(population));
        }
        reached = simulator.runTo(reached, sample.end().generation());
        List<Long> populations = simulator.populations(reached, sample.length());
        hasGrowthEnded = LinearRecurrence.shortestFor(populations).isBounded();
        return GrowingSource.accountForAllGrowth(sources, reached.generation(), populations);
    }

    /** Whether the last call of {@link #confirms} found the population bounded. If so, the caller can stop looking for growth. */
    boolean hasGrowthEnded() {
        return hasGrowthEnded;
    }

    private static boolean isTooLarge(BigInteger population) {
        return population.compareTo(MAX_POPULATION) > 0;
    }
}

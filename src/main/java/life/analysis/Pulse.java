package life.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import life.core.Moment;

/**
 * How a board's population beats: a cheap sign of whether the board is worth a close look.
 *
 * <p>Waiting for the population to repeat would take the common multiple of their periods. But a sum of periodic
 * sequences obeys a {@link Recurrence} no longer than the sum of their periods, and chaos obeys no short one at all.
 *
 * @param length that of the shortest recurrence that was found
 */
record Pulse(Rhythm rhythm, int length) {

    enum Rhythm {
        /** Like that of objects that repeat. */
        STEADY,
        /** Like that of a gun or a puffer. */
        RISING,
        /** Like neither, so far as was heard. */
        IRREGULAR
    }

    /** No power of two, for a replicator seems regular up to each of those. */
    private static final int FEWEST_SAMPLES = 300;

    private static final int MOST_SAMPLES = 16 * FEWEST_SAMPLES;
    private static final long MOST_CELL_GENERATIONS = 1 << 22;

    /** The samples that must confirm a recurrence, beyond those that it takes to find it. */
    private static final int WITNESSES = 16;

    /** Listens for longer to a smaller board, and not at all to one that is too large to split. */
    static Pulse of(Moment moment, BooleanSupplier cancelled) {
        if (Growth.population(moment.board()) > Separation.MAX_POPULATION) {
            return new Pulse(Rhythm.IRREGULAR, 0);
        }
        Runner runner = Runner.withRoom(moment);
        List<Long> populations = new ArrayList<>(List.of(Growth.population(moment.board())));
        for (int samples = FEWEST_SAMPLES; ; samples *= 2) {
            populations.addAll(runner.populations(samples - populations.size(), cancelled));
            Recurrence recurrence = Recurrence.shortestFor(populations);
            if (2 * recurrence.length() + WITNESSES <= samples) {
                Rhythm level = recurrence.holdsFromTheStart() ? Rhythm.STEADY : Rhythm.IRREGULAR;
                return new Pulse(recurrence.grows() ? Rhythm.RISING : level, recurrence.length());
            }
            if (samples == MOST_SAMPLES || 2L * samples * populations.get(samples - 1) > MOST_CELL_GENERATIONS) {
                return new Pulse(Rhythm.IRREGULAR, recurrence.length());
            }
        }
    }

    Patience patience() {
        return rhythm == Rhythm.STEADY ? Patience.thorough(length) : Patience.BRIEF;
    }
}

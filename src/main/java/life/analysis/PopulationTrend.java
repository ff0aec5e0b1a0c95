package life.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import life.core.Moment;

/**
 * How a board's population beats: a cheap sign of whether the board is worth a close look.
 *
 * <p>Waiting for the population to repeat would take the common multiple of their periods. But a sum of periodic
 * sequences obeys a {@link LinearRecurrence} no longer than the sum of their periods, and chaos obeys no short one at all.
 *
 * @param recurrenceLength that of the shortest recurrence that was found
 */
record PopulationTrend(Trend trend, int recurrenceLength) {

    enum Trend {
        /** Like that of objects that repeat. */
        PERIODIC,
        /** Like that of a gun or a puffer. */
        GROWING,
        /** Like neither, so far as was heard. */
        IRREGULAR
    }

    /** No power of two, for a replicator seems regular up to each of those. */
    private static final int MIN_SAMPLES = 300;

    private static final int MAX_SAMPLES = 16 * MIN_SAMPLES;
    private static final long MAX_CELL_GENERATIONS = 1 << 22;

    /** The samples that must confirm a recurrence, beyond those that it takes to find it. */
    private static final int CONFIRMING_SAMPLES = 16;

    /** Listens for longer to a smaller board, and not at all to one that is too large to split. */
    static PopulationTrend of(Moment moment, BooleanSupplier cancelled) {
        if (PopulationLimit.population(moment.board()) > ObjectSeparation.MAX_POPULATION) {
            return new PopulationTrend(Trend.IRREGULAR, 0);
        }
        EngineCursor cursor = EngineCursor.withRoom(moment);
        List<Long> populations = new ArrayList<>(List.of(PopulationLimit.population(moment.board())));
        for (int samples = MIN_SAMPLES; ; samples *= 2) {
            populations.addAll(cursor.populations(samples - populations.size(), cancelled));
            LinearRecurrence recurrence = LinearRecurrence.shortestFor(populations);
            if (2 * recurrence.length() + CONFIRMING_SAMPLES <= samples) {
                Trend level = recurrence.holdsFromTheStart() ? Trend.PERIODIC : Trend.IRREGULAR;
                return new PopulationTrend(recurrence.grows() ? Trend.GROWING : level, recurrence.length());
            }
            if (samples == MAX_SAMPLES || 2L * samples * populations.get(samples - 1) > MAX_CELL_GENERATIONS) {
                return new PopulationTrend(Trend.IRREGULAR, recurrence.length());
            }
        }
    }

    SearchLimits searchLimits() {
        return trend == Trend.PERIODIC ? SearchLimits.settled(recurrenceLength) : SearchLimits.UNSETTLED;
    }
}

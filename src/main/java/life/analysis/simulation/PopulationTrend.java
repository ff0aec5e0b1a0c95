package life.analysis.simulation;

import java.util.ArrayList;
import java.util.List;
import life.analysis.objects.ObjectSeparation;
import life.concurrent.CancellationToken;
import life.core.Moment;

/**
 * A cheap test of whether a board may be settled, from its population over a few hundred generations.
 *
 * <p>The population of settled ash is a sum of periodic sequences. It repeats only after the least common multiple of
 * their periods, which can be huge. But it satisfies a {@link LinearRecurrence} whose length is at most the sum of the
 * periods, while a chaotic population satisfies no short recurrence. A gun or a puffer satisfies one with a growing
 * term. The result only chooses which proofs to try; it proves nothing itself.
 *
 * @param recurrenceLength the length of the shortest recurrence that fits the samples
 */
public record PopulationTrend(Trend trend, int recurrenceLength) {

    /** How the population changes. */
    public enum Trend {
        /** Like still lifes, oscillators and spaceships. */
        PERIODIC,
        /** Like a gun or a puffer. */
        GROWING,
        /** Neither, within the generations sampled. */
        IRREGULAR
    }

    /** This is not a power of two, because a replicator's population would look regular in a sample of such a length. */
    private static final int MIN_SAMPLES = 300;

    private static final int MAX_SAMPLES = 16 * MIN_SAMPLES;
    private static final long MAX_CELL_GENERATIONS = 1 << 22;

    /** The longest period to look for and the work allowed, when splitting a board that is unsettled or may be settled. */
    private static final int UNSETTLED_PERIOD = 64;

    private static final int UNSETTLED_WORK = 3_000_000;
    private static final int SETTLED_PERIOD = 512;
    private static final int SETTLED_WORK = 30_000_000;

    /** An object's period may be a multiple of its population's, if its phases are rotations or mirror images. */
    private static final int PERIOD_FACTOR = 16;

    /** Samples 300 to 4,800 generations, fewer on large boards. Returns IRREGULAR above 1,000,000 cells. */
    public static PopulationTrend of(Moment moment, Simulator simulator) {
        long population = moment.board().living().populationAsLong();
        if (population > ObjectSeparation.MAX_POPULATION) {
            return new PopulationTrend(Trend.IRREGULAR, 0);
        }
        Moment reached = RebasedMoment.of(moment).moment();
        List<Long> populations = new ArrayList<>(List.of(population));
        for (int samples = MIN_SAMPLES; ; samples *= 2) {
            reached = simulator.addPopulations(reached, samples - populations.size(), populations);
            LinearRecurrence recurrence = LinearRecurrence.shortestFor(populations);
            if (recurrence.isConfirmed()) {
                Trend ifBounded = recurrence.holdsFromTheStart() ? Trend.PERIODIC : Trend.IRREGULAR;
                return new PopulationTrend(recurrence.grows() ? Trend.GROWING : ifBounded, recurrence.length());
            }
            if (samples == MAX_SAMPLES || 2L * samples * populations.get(samples - 1) > MAX_CELL_GENERATIONS) {
                return new PopulationTrend(Trend.IRREGULAR, recurrence.length());
            }
        }
    }

    /** Splits the sampled board into objects. If it may be settled, the search is longer and finds longer periods. */
    public ObjectSeparation separate(Moment moment, CancellationToken token) {
        return trend == Trend.PERIODIC
                ? separatePeriodic(moment, (long) PERIOD_FACTOR * recurrenceLength, token)
                : ObjectSeparation.of(moment, UNSETTLED_PERIOD, UNSETTLED_WORK, token);
    }

    /** Splits a board that may be settled, looking for periods up to {@code maxPeriod} or 512, whichever is longer. */
    public static ObjectSeparation separatePeriodic(Moment moment, long maxPeriod, CancellationToken token) {
        return ObjectSeparation.of(moment, Math.max(SETTLED_PERIOD, maxPeriod), SETTLED_WORK, token);
    }
}

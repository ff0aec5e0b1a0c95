package life.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import life.core.Moment;

/**
 * A cheap sign that a board is worth a close look: its population beats as that of repeating objects must.
 *
 * <p>Waiting for the population to repeat would take the common multiple of their periods. But a sum of periodic
 * sequences obeys a {@link Recurrence} no longer than the sum of their periods, and chaos obeys no short one at all.
 */
final class Pulse {

    private static final int FEWEST_SAMPLES = 256;
    private static final int MOST_SAMPLES = 4096;
    private static final long MOST_CELL_GENERATIONS = 1 << 22;

    /** The samples that must confirm a recurrence, beyond those that it takes to find it. */
    private static final int WITNESSES = 16;

    private Pulse() {}

    /** Listens for longer to a smaller board. */
    static boolean isSteady(Moment moment, BooleanSupplier cancelled) {
        // Only the background depends on the generation, and an early one leaves room to run.
        Runner runner = new Runner(new Moment(moment.board(), moment.generation() % 2));
        List<Long> populations = new ArrayList<>(List.of(Growth.population(moment.board())));
        for (int samples = FEWEST_SAMPLES; ; samples *= 2) {
            populations.addAll(runner.populations(samples - populations.size(), cancelled));
            Recurrence recurrence = Recurrence.shortestFor(populations);
            if (2 * recurrence.length() + WITNESSES <= samples) {
                return recurrence.holdsFromTheStart() && !recurrence.grows();
            }
            if (samples == MOST_SAMPLES || 2L * samples * populations.get(samples - 1) > MOST_CELL_GENERATIONS) {
                return false;
            }
        }
    }
}

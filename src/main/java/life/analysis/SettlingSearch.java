package life.analysis;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import life.core.Moment;
import org.jspecify.annotations.Nullable;

/**
 * Finds the generation at which a board settles. It can be asked again and again, also after a cancellation, and goes
 * on from where it was. It is for one thread at a time.
 *
 * <p>A board that is settled stays so. Therefore it is enough to examine checkpoints, each about a quarter further into
 * the run than the last, and then to bisect. There are two ways to a {@link Proof}: splitting the board into objects
 * that never meet, and seeing it return as a whole on the way to the next checkpoint. Splitting is slow, so it is tried
 * only where the {@link Pulse} is steady, and the search costs little more than the run.
 */
public final class SettlingSearch {

    private static final long SHORTEST_LEG = 1024;
    private static final long LONGEST_FIRST_LEG = 4096;
    private static final long CELL_GENERATIONS_OF_FIRST_LEG = 1 << 22;

    /** The longest period of a whole board that is looked for, on a finite one and on an endless one. */
    private static final long FINITE_REACH = 1L << 32;

    private static final long ENDLESS_REACH = 1L << 16;

    private final Moment start;
    private final Growth growth;
    private final Runner runner;

    /** The last checkpoint at which no proof was found. */
    private @Nullable Moment examined;

    private Moment checkpoint;
    private @Nullable CycleSearch leg;
    private @Nullable Bisection bisection;
    private boolean givenUp;

    public SettlingSearch(Moment start) {
        this.start = start;
        this.growth = Growth.from(start.board());
        this.runner = new Runner(start);
        this.checkpoint = start;
    }

    /** The settling, if it comes at or before a generation. The search may run ahead of that to make sure. */
    public Optional<Settling> upTo(long generation, BooleanSupplier cancelled) {
        try {
            while (bisection == null && !givenUp && (examined == null || examined.generation() < generation)) {
                examineCheckpoint(cancelled);
            }
        } catch (ArithmeticException pastCoordinateLimit) {
            givenUp = true;
        }
        return Optional.ofNullable(bisection)
                .map(search -> search.find(cancelled))
                .filter(settling -> settling.moment().generation() <= generation);
    }

    /** Whether the board has grown too large to follow, so that an empty answer means "not known" from here on. */
    public boolean hasGivenUp() {
        return givenUp;
    }

    /** The last generation that has been examined and not found to be settled. */
    public long searched() {
        return (examined == null ? start : examined).generation();
    }

    private void examineCheckpoint(BooleanSupplier cancelled) {
        if (growth.isExceededBy(checkpoint.board())) {
            givenUp = true;
            return;
        }
        long length = legLength();
        if (leg == null) {
            Optional<Proof> ash = ash(cancelled);
            if (ash.isPresent()) {
                bisect(ash.get());
                return;
            }
            long reach = checkpoint.board().edges().isFinite() ? FINITE_REACH : ENDLESS_REACH;
            leg = new CycleSearch(checkpoint, Math.min(length, reach), runner, growth);
        }
        Optional<Cycle> cycle = leg.find(cancelled);
        if (cycle.isPresent()) {
            bisect(new Proof.WholeCycle(cycle.get(), runner));
            return;
        }
        if (!growth.isExceededBy(runner.moment().board())) {
            runner.runTo(Math.min(checkpoint.generation() + length, Moment.MAX_GENERATION), cancelled);
        }
        givenUp = checkpoint.generation() == Moment.MAX_GENERATION;
        examined = checkpoint;
        checkpoint = runner.moment();
        leg = null;
    }

    /** The generations to the next checkpoint. A small board can afford to start with long legs. */
    private long legLength() {
        long affordable = CELL_GENERATIONS_OF_FIRST_LEG / (Growth.population(checkpoint.board()) + 1);
        long shortest = Math.max(SHORTEST_LEG, Math.min(affordable, LONGEST_FIRST_LEG));
        return Math.max(shortest, (checkpoint.generation() - start.generation()) / 4);
    }

    private Optional<Proof> ash(BooleanSupplier cancelled) {
        if (Growth.population(checkpoint.board()) > Separation.MAX_POPULATION
                || !Pulse.isSteady(checkpoint, cancelled)) {
            return Optional.empty();
        }
        return Optional.of(Separation.of(checkpoint, Separation.Patience.THOROUGH, cancelled))
                .filter(Separation::isSettled)
                .map(separation -> new Proof.Ash(separation.bodies(), separation.world()));
    }

    private void bisect(Proof proof) {
        bisection = new Bisection(proof, start, examined == null ? start : examined, checkpoint, runner);
    }
}

package life.analysis;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import life.core.Moment;
import org.jspecify.annotations.Nullable;

/**
 * A moment of a run at which a proof of settling is sought, and the leg of the run that follows it.
 *
 * <p>There are two ways to a proof: splitting the board into objects that never meet, and seeing it return as a whole
 * during the leg. Both are slower than the engine, so the {@link Pulse} decides which are worth trying.
 */
final class Checkpoint {

    private static final long SHORTEST_LEG = 1024;
    private static final long SHORTEST_LEG_OF_SMALL_BOARD = 4096;
    private static final long SMALL_POPULATION = 1000;

    /** The longest period of a whole board that is looked for, on a finite one and on an endless one. */
    private static final long FINITE_REACH = 1L << 32;

    private static final long ENDLESS_REACH = 1L << 16;

    /** The most cells of an endless board with no steady pulse that are watched for a cycle after the first leg. */
    private static final long MOST_WATCHED = 10_000;

    private final Moment moment;
    private final long age;
    private final long population;
    private final Runner runner;
    private final Growth growth;
    private @Nullable Pulse pulse;
    private @Nullable CycleSearch cycleSearch;

    /** The age is the number of generations since the run began. The runner is at this moment. */
    Checkpoint(Moment moment, long age, Runner runner, Growth growth) {
        this.moment = moment;
        this.age = age;
        this.population = Growth.population(moment.board());
        this.runner = runner;
        this.growth = growth;
    }

    Moment moment() {
        return moment;
    }

    boolean isGrowing() {
        return pulse != null && pulse.rhythm() == Pulse.Rhythm.RISING;
    }

    /** A proof that the board is settled here. After a cancellation it goes on from the last stage that it finished. */
    Optional<Proof> prove(BooleanSupplier cancelled) {
        if (pulse == null) {
            pulse = Pulse.of(moment, cancelled);
        }
        if (cycleSearch == null) {
            Optional<Proof> ash = ash(pulse, cancelled);
            if (ash.isPresent() || !mayBeOnCycle(pulse)) {
                return ash;
            }
            long reach = moment.board().edges().isFinite() ? FINITE_REACH : ENDLESS_REACH;
            cycleSearch = new CycleSearch(moment, Math.min(leg(), reach), runner, growth);
        }
        return cycleSearch.find(cancelled).map(cycle -> new Proof.WholeCycle(cycle, runner));
    }

    /** Runs to the end of the leg, or stops short where the board outgrows its limit. */
    Moment runToNext(BooleanSupplier cancelled) {
        long end = Math.min(moment.generation() + leg(), Moment.MAX_GENERATION);
        while (runner.moment().generation() < end
                && !growth.isExceededBy(runner.moment().board())) {
            long stride = Math.max(SHORTEST_LEG / 4, Long.highestOneBit(leg() / 4));
            runner.runTo(Math.min(end, runner.moment().generation() + stride), cancelled);
        }
        return runner.moment();
    }

    private long leg() {
        return Math.max(age / 4, population <= SMALL_POPULATION ? SHORTEST_LEG_OF_SMALL_BOARD : SHORTEST_LEG);
    }

    private Optional<Proof> ash(Pulse felt, BooleanSupplier cancelled) {
        if (felt.rhythm() != Pulse.Rhythm.STEADY) {
            return Optional.empty();
        }
        return Optional.of(Separation.of(moment, felt.patience(), cancelled))
                .filter(Separation::isSettled)
                .map(separation -> new Proof.Ash(separation.bodies(), separation.world()));
    }

    /** A large endless board that is boiling will shed spaceships, and so never return as a whole. */
    private boolean mayBeOnCycle(Pulse felt) {
        return age == 0
                || switch (felt.rhythm()) {
                    case STEADY -> true;
                    case RISING -> moment.board().edges().isFinite();
                    case IRREGULAR -> moment.board().edges().isFinite() || population <= MOST_WATCHED;
                };
    }
}

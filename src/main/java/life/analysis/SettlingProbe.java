package life.analysis;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import life.core.Moment;
import org.jspecify.annotations.Nullable;

/**
 * A moment of a run at which a proof of settling is sought, and the leg of the run that follows it.
 *
 * <p>There are two ways to a proof: splitting the board into objects that never meet, and seeing it return as a whole
 * during the leg. Both are slower than the engine, so the {@link PopulationTrend} decides which are worth trying.
 */
final class SettlingProbe {

    private static final long MIN_INTERVAL = 1024;
    private static final long MIN_INTERVAL_OF_SMALL_BOARD = 4096;
    private static final long SMALL_POPULATION = 1000;

    /** The longest period of a whole board that is looked for, on a finite one and on an endless one. */
    private static final long MAX_FINITE_PERIOD = 1L << 32;

    private static final long MAX_INFINITE_PERIOD = 1L << 16;

    /** The most cells of an endless board with no steady pulse that are watched for a cycle after the first leg. */
    private static final long MAX_IRREGULAR_POPULATION = 10_000;

    private final Moment moment;
    private final long age;
    private final long population;
    private final EngineCursor cursor;
    private final PopulationLimit populationLimit;
    private @Nullable PopulationTrend populationTrend;
    private @Nullable CycleSearch cycleSearch;

    /** The age is the number of generations since the run began. The runner is at this moment. */
    SettlingProbe(Moment moment, long age, EngineCursor cursor, PopulationLimit populationLimit) {
        this.moment = moment;
        this.age = age;
        this.population = PopulationLimit.population(moment.board());
        this.cursor = cursor;
        this.populationLimit = populationLimit;
    }

    Moment moment() {
        return moment;
    }

    boolean isGrowing() {
        return populationTrend != null && populationTrend.trend() == PopulationTrend.Trend.GROWING;
    }

    /** A proof that the board is settled here. After a cancellation it goes on from the last stage that it finished. */
    Optional<SettlingProof> prove(BooleanSupplier cancelled) {
        if (populationTrend == null) {
            populationTrend = PopulationTrend.of(moment, cancelled);
        }
        if (cycleSearch == null) {
            Optional<SettlingProof> independentObjects = independentObjects(populationTrend, cancelled);
            if (independentObjects.isPresent() || !mayBeOnCycle(populationTrend)) {
                return independentObjects;
            }
            long maxPeriod = moment.board().edges().isFinite() ? MAX_FINITE_PERIOD : MAX_INFINITE_PERIOD;
            cycleSearch = new CycleSearch(moment, Math.min(interval(), maxPeriod), cursor, populationLimit);
        }
        return cycleSearch.find(cancelled).map(cycle -> new SettlingProof.WholeBoardCycle(cycle, cursor));
    }

    /** Runs to the end of the leg, or stops short where the board outgrows its limit. */
    Moment runToNext(BooleanSupplier cancelled) {
        long end = Math.min(moment.generation() + interval(), Moment.MAX_GENERATION);
        while (cursor.moment().generation() < end
                && !populationLimit.isExceededBy(cursor.moment().board())) {
            long stride = Math.max(MIN_INTERVAL / 4, Long.highestOneBit(interval() / 4));
            cursor.runTo(Math.min(end, cursor.moment().generation() + stride), cancelled);
        }
        return cursor.moment();
    }

    private long interval() {
        return Math.max(age / 4, population <= SMALL_POPULATION ? MIN_INTERVAL_OF_SMALL_BOARD : MIN_INTERVAL);
    }

    private Optional<SettlingProof> independentObjects(PopulationTrend sampled, BooleanSupplier cancelled) {
        if (sampled.trend() != PopulationTrend.Trend.PERIODIC) {
            return Optional.empty();
        }
        return Optional.of(ObjectSeparation.of(moment, sampled.searchLimits(), cancelled))
                .filter(ObjectSeparation::isSettled)
                .map(separation -> new SettlingProof.IndependentObjects(separation.objects(), separation.stepper()));
    }

    /** A large endless board that is boiling will shed spaceships, and so never return as a whole. */
    private boolean mayBeOnCycle(PopulationTrend sampled) {
        return age == 0
                || switch (sampled.trend()) {
                    case PERIODIC -> true;
                    case GROWING -> moment.board().edges().isFinite();
                    case IRREGULAR -> moment.board().edges().isFinite() || population <= MAX_IRREGULAR_POPULATION;
                };
    }
}

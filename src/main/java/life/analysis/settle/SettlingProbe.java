package life.analysis.settle;

import java.util.Optional;
import life.analysis.objects.ObjectSeparation;
import life.analysis.settle.PopulationTrend.Trend;
import life.concurrent.CancellationToken;
import life.core.Moment;
import life.engine.Engine;
import org.jspecify.annotations.Nullable;

/**
 * One attempt to prove that a run has settled, at one generation, and the interval of the run up to the next attempt.
 *
 * <p>There are two kinds of {@link SettlingProof}: the board splits into objects that never interact, or the whole
 * board repeats within the interval. Both are slow to look for, so {@link PopulationTrend} decides which to try.
 */
public final class SettlingProbe {

    private static final long MIN_INTERVAL = 1024;
    private static final long MIN_INTERVAL_OF_SMALL_BOARD = 4096;
    private static final long SMALL_POPULATION = 1000;

    /** The longest period of a whole board that is looked for, on a finite board and on an unbounded one. */
    private static final long MAX_FINITE_PERIOD = 1L << 32;

    private static final long MAX_INFINITE_PERIOD = 1L << 16;

    /** After the first probe, a larger unbounded board with an irregular population is not searched for a cycle. */
    private static final long MAX_IRREGULAR_POPULATION = 10_000;

    private final Moment moment;
    private final long age;
    private final long population;
    private final EngineCursor cursor;
    private final long maxPopulation;
    private @Nullable PopulationTrend populationTrend;
    private @Nullable CycleSearch cycleSearch;

    /** {@code age} is the number of generations since the start of the run. The cursor must be at {@code moment}. */
    public SettlingProbe(Moment moment, long age, EngineCursor cursor, long maxPopulation) {
        this.moment = moment;
        this.age = age;
        this.population = moment.board().living().populationAsLong();
        this.cursor = cursor;
        this.maxPopulation = maxPopulation;
    }

    public Moment moment() {
        return moment;
    }

    public boolean isGrowing() {
        return populationTrend != null && populationTrend.isGrowing();
    }

    /** Looks for a proof that the board is settled. After a cancellation it resumes from the last finished stage. */
    public Optional<SettlingProof> prove(Engine samplingEngine, CancellationToken token) {
        if (populationTrend == null) {
            populationTrend = PopulationTrend.of(moment, samplingEngine, token);
        }
        if (cycleSearch == null) {
            if (populationTrend.trend() == Trend.PERIODIC && ObjectSeparation.appliesTo(moment.board())) {
                ObjectSeparation separation = populationTrend.separate(moment, token);
                if (separation.isSettled()) {
                    return Optional.of(
                            new SettlingProof.IndependentObjects(separation.objects(), separation.stepper()));
                }
            } else if (!mayBeOnCycle(populationTrend.trend())) {
                return Optional.empty();
            }
            long maxPeriod = moment.board().edges().isFinite() ? MAX_FINITE_PERIOD : MAX_INFINITE_PERIOD;
            cycleSearch = new CycleSearch(moment, Math.min(interval(), maxPeriod), cursor, maxPopulation);
        }
        return cycleSearch.find(token).map(cycle -> new SettlingProof.WholeBoardCycle(cycle, cursor));
    }

    /** Runs to the generation of the next probe, or stops early if the population passes its limit. */
    public Moment runToNext(CancellationToken token) {
        long end = Math.min(moment.generation() + interval(), Moment.MAX_GENERATION);
        while (cursor.moment().generation() < end
                && cursor.moment().board().living().populationAsLong() <= maxPopulation) {
            long stride = Math.max(MIN_INTERVAL / 4, Long.highestOneBit(interval() / 4));
            cursor.runTo(Math.min(end, cursor.moment().generation() + stride), token);
        }
        return cursor.moment();
    }

    private long interval() {
        return Math.max(age / 4, population <= SMALL_POPULATION ? MIN_INTERVAL_OF_SMALL_BOARD : MIN_INTERVAL);
    }

    /** A large chaotic pattern on an unbounded board almost always emits spaceships, so it never repeats as a whole. */
    private boolean mayBeOnCycle(Trend trend) {
        return age == 0
                || trend == Trend.PERIODIC
                || moment.board().edges().isFinite()
                || (trend == Trend.IRREGULAR && population <= MAX_IRREGULAR_POPULATION);
    }
}

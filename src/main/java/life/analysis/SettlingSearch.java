package life.analysis;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import life.analysis.objects.Cycle;
import life.analysis.objects.ObjectSeparation;
import life.analysis.objects.Walls;
import life.analysis.simulation.CycleSearch;
import life.analysis.simulation.PopulationTrend;
import life.analysis.simulation.PopulationTrend.Trend;
import life.analysis.simulation.RebasedMoment;
import life.analysis.simulation.Simulator;
import life.core.Board;
import life.core.Edges;
import life.core.Moment;
import life.core.Point;
import life.core.error.CoordinateLimitException;
import life.engine.Engine;
import life.engine.Watcher;
import org.jspecify.annotations.Nullable;

/**
 * Finds the generation at which a board settles, for a caller that follows a game as it plays: each call of {@link #find}
 * goes on from where the last one stopped. To ask only once, use {@link Analysis#ending}. It is not thread-safe.
 *
 * <p>A settled board stays settled, so not every generation needs a test. The search tests at intervals that grow with
 * the run, each about a quarter of its length so far, until it finds a proof: either the board splits into objects that
 * never interact, or it repeats as a whole. A binary search back to the test before then finds the first generation at
 * which that proof holds.
 */
public final class SettlingSearch {

    private static final long MAX_POPULATION = 20_000_000;
    private static final long MAX_GROWTH = 1_000_000;

    /** A board that cannot be split into objects settles only by repeating as a whole, which growth makes unlikely. */
    private static final long MAX_GROWTH_OF_WHOLE = 20_000;

    private static final long MIN_INTERVAL = 1024;
    private static final long MIN_INTERVAL_OF_SMALL_BOARD = 4096;
    private static final long SMALL_POPULATION = 1000;

    /** The longest period of a whole board that is looked for, on a finite board and on an unbounded one. */
    private static final long MAX_FINITE_PERIOD = 1L << 32;

    private static final long MAX_INFINITE_PERIOD = 1L << 16;

    /** After the first test, a larger unbounded board with an irregular population is not searched for a cycle. */
    private static final long MAX_IRREGULAR_POPULATION = 10_000;

    /** The moments below belong to the run of this copy, and have its generation numbers. */
    private final RebasedMoment copy;

    private final Moment start;
    private final long maxPopulation;
    private final Engine engine;

    /** The last moment that was tested and not found to be settled. */
    private @Nullable Moment tested;

    /** How far the board has been run. A test that looks for a cycle takes it past the tested moment. */
    private Moment reached;

    private boolean isGrowing;
    private @Nullable Settling settling;
    private Ending.Limit limit = Ending.Limit.GENERATIONS;

    /** A search that runs the given engine. Other work may use the engine between calls. */
    public SettlingSearch(Moment start, Engine engine) {
        this.copy = RebasedMoment.of(Walls.withoutInertStates(start));
        this.start = copy.moment();
        this.maxPopulation = populationLimit(start.board());
        this.engine = engine;
        this.reached = this.start;
    }

    /** The population at which a search gives up. A finite board with an area of up to 20,000,000 may fill up. */
    static long populationLimit(Board start) {
        Edges edges = start.edges();
        long growth = start.automaton().baseRule().isPresent() ? MAX_GROWTH : MAX_GROWTH_OF_WHOLE;
        return edges.isFinite() && (long) edges.width() * edges.height() <= MAX_POPULATION
                ? MAX_POPULATION
                : Math.min(start.living().populationAsLong(), MAX_POPULATION - growth) + growth;
    }

    /**
     * How the board settles, if it is proved to do so at or before a generation.
     *
     * @param watcher is told each generation that has been searched to
     * @throws java.util.concurrent.CancellationException if the watcher cancels; the search can still be used
     */
    public Optional<Settling> find(long generation, Watcher watcher) {
        Simulator simulator = new Simulator(engine, watcher::isCancelled);
        long last = Math.min(generation, copy.originalGeneration(Moment.MAX_GENERATION));
        try {
            while (settling == null && limit == Ending.Limit.GENERATIONS && (tested == null || searched() < last)) {
                test(tested == null ? start : runToNextTest(tested, simulator), simulator);
                watcher.reached(copy.originalGeneration(lastTested().generation()));
            }
        } catch (CoordinateLimitException e) {
            limit = Ending.Limit.COORDINATES;
        }
        return Optional.ofNullable(settling).filter(found -> found.generation() <= generation);
    }

    /** Why the search has found nothing so far. At any limit but that of generations, it has given up. */
    Ending.Limit limit() {
        return limit;
    }

    /** The last generation at which the board has not been found to be settled. */
    long searched() {
        return settling == null ? copy.originalGeneration(lastTested().generation()) : settling.generation() - 1;
    }

    /** Whether the population was growing steadily at the last test, as a gun's does. */
    boolean isGrowing() {
        return isGrowing;
    }

    private Moment lastTested() {
        return Objects.requireNonNullElse(tested, start);
    }

    /** Stops early if the population passes its limit. */
    private Moment runToNextTest(Moment last, Simulator simulator) {
        long end = Math.min(last.generation() + intervalAfter(last), Moment.MAX_GENERATION);
        long stride = Long.highestOneBit(intervalAfter(last) / 4);
        while (reached.generation() < end && population(reached) <= maxPopulation) {
            reached = simulator.runTo(reached, Math.min(end, reached.generation() + stride));
        }
        return reached;
    }

    private long intervalAfter(Moment moment) {
        long minimum = population(moment) <= SMALL_POPULATION ? MIN_INTERVAL_OF_SMALL_BOARD : MIN_INTERVAL;
        return Math.max((moment.generation() - start.generation()) / 4, minimum);
    }

    /** Both kinds of proof are slow to look for, so the trend of the population decides which to try. */
    private void test(Moment moment, Simulator simulator) {
        if (population(moment) > maxPopulation) {
            limit = Ending.Limit.POPULATION;
            return;
        }
        PopulationTrend populations = PopulationTrend.of(moment, simulator);
        isGrowing = populations.trend() == Trend.GROWING;
        if (populations.trend() == Trend.PERIODIC
                && moment.board().automaton().baseRule().isPresent()) {
            settling = asSeparateObjects(moment, populations.separate(moment, simulator.token()), simulator);
        }
        if (settling == null && mayBeOnCycle(moment, populations.trend())) {
            settling = asWholeCycle(moment, simulator);
        }
        if (settling == null) {
            tested = moment;
        }
    }

    /** How the run settled, if the board has been split into objects that never interact. */
    private @Nullable Settling asSeparateObjects(Moment moment, ObjectSeparation objects, Simulator simulator) {
        if (!objects.isSettled()) {
            return null;
        }
        // Comparing cells almost always finds the right generation, so the slow test for collisions runs only once.
        Moment matching = bisect(
                early -> objects.matches(early.board(), early.generation()), start, lastTested(), moment, simulator);
        Moment first =
                bisect(early -> objects.isSettledAt(early, simulator.token()), matching, matching, moment, simulator);
        return Settling.of(
                copy.originalGeneration(first.generation()), first.board(), objects.period(first), objects.shift());
    }

    /** How the run settled, if the whole board repeats before the next test is due. */
    private @Nullable Settling asWholeCycle(Moment moment, Simulator simulator) {
        long maxPeriod = moment.board().edges().isFinite() ? MAX_FINITE_PERIOD : MAX_INFINITE_PERIOD;
        CycleSearch search =
                new CycleSearch(moment, Math.min(intervalAfter(moment), maxPeriod), maxPopulation, simulator);
        Cycle cycle = search.find().orElse(null);
        if (cycle == null) {
            reached = search.reached();
            return null;
        }
        Predicate<Moment> repeats = early ->
                CycleSearch.haveSameShape(simulator.after(early, cycle.period()).board(), early.board());
        Moment first = bisect(repeats, start, lastTested(), moment, simulator);
        return Settling.of(
                copy.originalGeneration(first.generation()),
                first.board(),
                cycle.period(),
                new Point(cycle.dx(), cycle.dy()));
    }

    /** A large chaotic pattern on an unbounded board almost always emits spaceships, so it never repeats as a whole. */
    private boolean mayBeOnCycle(Moment moment, Trend trend) {
        return tested == null
                || trend == Trend.PERIODIC
                || moment.board().edges().isFinite()
                || (trend == Trend.IRREGULAR && population(moment) <= MAX_IRREGULAR_POPULATION);
    }

    /**
     * The first moment from {@code first} to {@code passing} that passes a test.
     *
     * @param hint a moment that probably fails; if it does, the generations before it need not be run again
     */
    private static Moment bisect(
            Predicate<Moment> passes, Moment first, Moment hint, Moment passing, Simulator simulator) {
        Moment early = hint;
        Moment late = passing;
        while (late.generation() > first.generation() && passes.test(early)) {
            late = early;
            early = first;
        }
        while (late.generation() - early.generation() > 1) {
            Moment middle = simulator.runTo(early, (early.generation() + late.generation()) / 2);
            if (passes.test(middle)) {
                late = middle;
            } else {
                early = middle;
            }
        }
        return late;
    }

    private static long population(Moment moment) {
        return moment.board().living().populationAsLong();
    }
}

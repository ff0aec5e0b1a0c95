package life.analysis;

import java.util.List;
import java.util.Optional;
import life.analysis.Classification.Kind;
import life.analysis.objects.Walls;
import life.analysis.simulation.Simulator;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Moment;
import life.core.Point;
import life.core.error.RefusalException;
import life.engine.Engine;
import life.engine.Watcher;

/**
 * Says what a pattern is, how it ends, and which objects it holds.
 *
 * <pre>{@code
 * Analysis analysis = new Analysis();
 * if (analysis.ending(moment) instanceof Settling settling) {
 *     Census census = analysis.census(settling.ash());
 * }
 * }</pre>
 *
 * <p>The work runs on the caller's thread, and an analysis is for one thread at a time, as its engine is. Every method
 * throws {@link java.util.concurrent.CancellationException} soon after the thread is interrupted, or the {@linkplain
 * #withWatcher watcher} cancels. Work is limited by counting cells and generations, never by time, so every machine
 * gives the same answer.
 */
public final class Analysis {

    /** How many generations an analysis looks ahead, unless it is given {@linkplain #withLimit another limit}. */
    public static final long DEFAULT_LIMIT = 100_000;

    /** A board that still grows after this many generations is tested for growth before the search for settling goes on. */
    private static final long GROWTH_TEST_AGE = 4000;

    private final long limit;
    private final Watcher watcher;
    private final Simulator simulator;

    /** An analysis on an {@linkplain Engine#automatic() automatic engine} of its own. */
    public Analysis() {
        this(Engine.automatic());
    }

    /** An analysis on this engine, which other work may use between calls. */
    public Analysis(Engine engine) {
        this(engine, DEFAULT_LIMIT, CancellationToken.threadInterrupt()::isCancelled);
    }

    private Analysis(Engine engine, long limit, Watcher watcher) {
        this.limit = limit;
        this.watcher = watcher;
        this.simulator = new Simulator(engine, watcher::isCancelled);
    }

    /** An analysis that looks this many generations ahead, from 0 to 10^18. */
    public Analysis withLimit(long generations) {
        if (generations < 0 || generations > Moment.MAX_GENERATION) {
            throw new RefusalException("the limit must be from 0 to 10^18 generations, not " + generations);
        }
        return new Analysis(simulator.engine(), generations, watcher);
    }

    /**
     * An analysis that this watcher cancels, in place of a thread interrupt. The watcher is also told which generation
     * {@link #ending} has searched to, but gets no samples.
     */
    public Analysis withWatcher(Watcher newWatcher) {
        return new Analysis(simulator.engine(), limit, newWatcher);
    }

    /**
     * Everything that {@code life identify} reports: the classification, the measurements and what grows.
     *
     * @throws ArithmeticException if the pattern is so wide that it cannot be run anywhere on the plane
     */
    public Identification identify(Moment moment) {
        SettlingSearch search = new SettlingSearch(moment, simulator.engine());
        Classifier classifier = new Classifier(moment, search, limit, simulator);
        Optional<Classification> quick = classifier.quickly();
        boolean isConfined = Walls.confine(moment.board());
        if (!isConfined && quick.isEmpty() && ending(search, moment) instanceof Growth growth) {
            Classification unknown = Classification.notRepeating(Kind.UNKNOWN, 0);
            return new Identification(unknown, unknown, Measurements.none(""), Optional.of(growth));
        }
        Classification found = quick.orElseGet(classifier::byFinalState);
        return new Identification(
                found,
                isConfined && found.kind() == Kind.SPACESHIP ? classifier.byFinalState() : found,
                Measurements.of(moment, found, simulator),
                isConfined ? new GrowthSearch(moment, limit, simulator).confined() : Optional.empty());
    }

    /** The classification alone. Unlike {@link #identify}, this does not look for growth, so a gun is of unknown kind. */
    public Classification classify(Moment moment) {
        Classifier classifier =
                new Classifier(moment, new SettlingSearch(moment, simulator.engine()), limit, simulator);
        return classifier.quickly().orElseGet(classifier::byFinalState);
    }

    /** Whether a board settles within the limit, or keeps growing. */
    public Ending ending(Moment start) {
        return ending(start, start);
    }

    /** Like {@link #ending(Moment)}, for a run that has already gone from {@code start} to {@code now}. The limit counts from now. */
    public Ending ending(Moment start, Moment now) {
        return ending(new SettlingSearch(start, simulator.engine()), now);
    }

    /** Growth that is seen early is checked at once. If it lasts to the limit, the search for settling can be left unfinished. */
    private Ending ending(SettlingSearch search, Moment now) {
        long last = now.generation() + limit;
        GrowthSearch growthSearch = new GrowthSearch(now, limit, simulator);
        search.find(Math.min(last, now.generation() + GROWTH_TEST_AGE), watcher);
        boolean growsEarly = search.isGrowing();
        Optional<Growth> early = growsEarly ? growthSearch.lasting() : Optional.empty();
        if (early.isPresent() && early.get().checkedTo() >= last) {
            return early.get();
        }
        return search.find(last, watcher)
                .map(Ending.class::cast)
                .or(() -> growsEarly ? early : growthSearch.lasting())
                .orElseGet(() -> new Ending.Unknown(Math.min(last, search.searched()), search.limit()));
    }

    /**
     * Each gun, puffer or other steadily growing object that a board has or makes within the limit, in the order of
     * their apgcodes. The list is empty unless they account for all the board's growth. They must survive, but unlike
     * {@link #ending}, this does not check that the board goes on growing: something may eat what a gun fires.
     */
    public List<GrowingObject> growingObjects(Moment moment) {
        return new GrowthSearch(moment, limit, simulator).objects();
    }

    /**
     * The objects on a board as it is, without running it until it settles.
     *
     * @throws IllegalArgumentException with a message for the user, if the board has over 1,000,000 living cells or its
     *     rule {@linkplain Census#requireCountable has no census}
     */
    public Census census(Board board) {
        return Census.of(Moment.first(board), simulator);
    }

    /** Like {@link #census(Board)}, but much quicker, for a two-state board that is known to repeat with this period. */
    public Census census(Board board, long period) {
        return Census.ofPeriodic(Moment.first(board), period, simulator.token());
    }

    /** The object with a living cell at or next to a position. The time taken does not depend on the size of the board. */
    public Optional<ObjectAtCell> objectAt(Board board, Point position) {
        return ObjectAtCell.find(Moment.first(board), position, simulator.token());
    }

    /** The name of the object that has this apgcode under Conway's rule, if it is a well-known one. */
    public static Optional<String> nameOf(String apgcode) {
        return Optional.ofNullable(ObjectNamer.NAMES_BY_APGCODE.get(apgcode));
    }
}

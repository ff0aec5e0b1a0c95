package life.game;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import life.concurrent.CancellationToken;
import life.concurrent.MemoryBudget;
import life.core.Board;
import life.core.Moment;
import life.core.rule.Rule;
import life.core.tools.BoardMemory;
import life.engine.Engine;
import life.format.Description;
import life.format.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A board that can be run, rewound and edited, with undo. It is not thread-safe: see {@link GameThread}. A command
 * that fails leaves the game at a complete generation of its history.
 */
public final class Game {

    /** {@link #goTo} takes 16 to 32 stages, and puts the board after each in the rewind cache. */
    private static final int STAGES = 16;

    /** A longer advance samples the population only at its end, which is faster. */
    private static final long MAX_SAMPLED_STRIDE = 128;

    private static final long MAX_SAMPLED_STAGE = 8192;

    /**
     * At top speed every frame's advance is cut short, and one board in this many is cached. A few frames are quick to
     * replay, and keeping them all would lengthen the garbage collector's pauses.
     */
    private static final int CUT_ADVANCES_PER_CACHED = 8;

    /** A pattern's file, and the revision that it holds, or -1 if it lacks some edits of that revision. */
    record SavedVersion(SavedFile file, long revision) {}

    /** Up to this many cells and generations at a time, {@link Board#next} itself is quick enough for a frame. */
    private static final long SMALL_POPULATION = 3000;

    private static final long FEW_GENERATIONS = 3;

    private final MemoryBudget memory;
    private final RewindCache rewindCache;
    private final UndoStack undo;
    private Map<Long, SavedVersion> savedVersionsByPattern = Map.of();
    private EngineChoice engineChoice = EngineChoice.AUTOMATIC;
    private Engine engine;
    private GameState state;
    private long lastRevision;
    private long cutAdvances;
    private @Nullable Object lastGesture;

    public Game(Board board, MemoryBudget memory) {
        Moment start = new Moment(board, 0);
        this.memory = memory;
        this.rewindCache = new RewindCache(memory.historyBytes());
        this.undo = new UndoStack(memory.historyBytes());
        this.engine = engineChoice.create(memory);
        this.state = new GameState(History.from(List.of(start)), start, Description.NONE, 0, 0, false);
    }

    public GameSnapshot snapshot() {
        return new GameSnapshot(state, savedVersionsByPattern, undo);
    }

    public Moment now() {
        return state.now();
    }

    public void setEngine(EngineChoice choice) {
        engineChoice = choice;
        engine = choice.create(memory);
    }

    /** Advances in one call of the engine. If cancelled, it stays at the generation that it reached. */
    public void advance(long generations, RunMonitor monitor) {
        long target = Math.min(Moment.MAX_GENERATION, now().generation() + generations);
        moveTo(run(nearestKnown(target), target, generations <= MAX_SAMPLED_STRIDE, monitor));
    }

    /**
     * Plays one frame: advances by some generations, or by as many as take about so many seconds. A small board at an
     * ordinary speed needs no engine.
     *
     * @return how many generations were run
     */
    public long play(long generations, double seconds, CancellationToken token) {
        long from = now().generation();
        if (generations <= FEW_GENERATIONS && isSmall(now().board())) {
            for (long step = 0; step < generations; step++) {
                stepOnce();
            }
        } else {
            advance(generations, new Deadline(from, seconds, token));
        }
        return now().generation() - from;
    }

    /**
     * Like {@link #play}, but in steps of some generations. It finishes the step in which the time runs out.
     *
     * @return how many steps were run
     */
    public long playSteps(long steps, long size, double seconds, CancellationToken token) {
        long run = play(Math.min(steps, Moment.MAX_GENERATION / size) * size, seconds, token);
        long unfinished = Math.floorMod(-run, size);
        if (unfinished > 0 && !token.isCancelled()) {
            advance(unfinished, token::isCancelled);
        }
        return (run + unfinished) / size;
    }

    /** Goes to the next generation by {@link Board#next}, unless an edit has already given that generation a board. */
    private void stepOnce() {
        long generation = Math.min(Moment.MAX_GENERATION, now().generation() + 1);
        Moment known = nearestKnown(generation);
        Moment next = known.generation() == generation
                ? known
                : new Moment(now().board().next(), generation);
        remember(next, List.of(PopulationSample.of(next)), true);
        moveTo(next);
    }

    private boolean isSmall(Board board) {
        return engineChoice == EngineChoice.AUTOMATIC
                && board.automaton() instanceof Rule
                && board.populationAsLong() <= SMALL_POPULATION;
    }

    /**
     * Goes to any generation from the history's first. If cancelled, it stays where it was, unless the target is past
     * the end of the history: then it stays at the generation that it reached.
     */
    public void goTo(long generation, RunMonitor monitor) {
        long target = Math.max(state.history().first(), Math.min(Moment.MAX_GENERATION, generation));
        boolean pastTheEnd = target > state.history().last();
        Moment at = nearestKnown(target);
        long stage = Math.max(1, Long.highestOneBit(target - at.generation()) / STAGES);
        while (at.generation() < target && !monitor.isCancelled()) {
            at = run(at, Math.min(target, at.generation() + stage), stage <= MAX_SAMPLED_STAGE, monitor);
            if (pastTheEnd) {
                moveTo(at);
                monitor.showProgressSoFar();
            }
        }
        if (at.generation() == target) {
            moveTo(at);
        }
    }

    /** Returns to a snapshot's generation without replaying. It does nothing if the game has been edited since. */
    public void returnTo(GameSnapshot earlier) {
        if (earlier.revision() == state.revision()) {
            moveTo(earlier.now());
        }
    }

    /** Returns to the start of the present run or, if it is there already, to the start of the run before. */
    public void reset() {
        moveTo(state.history().runStartOf(now().generation() - 1));
    }

    /** Changes the present board. This starts a new run, which replaces all later generations in the history. */
    public void edit(Edit edit) {
        Moment edited = now().with(edit.change().apply(now().board()));
        if (!edited.equals(now())) {
            long affordableRuns = memory.historyBytes() / (1 + BoardMemory.bytes(edited.board()));
            History history =
                    state.history().withEdit(edited, Math.max(2, Math.min(UndoStack.MAX_STEPS, affordableRuns)));
            boolean drawnOn = state.drawnOn()
                    || (edit.kind().isDrawing() && !edited.board().isEmpty());
            GameState next =
                    new GameState(history, edited, state.description(), state.patternId(), ++lastRevision, drawnOn);
            change(edit.kind(), edit.gesture(), next);
        }
    }

    /** Changes the pattern's name, author or comments. Consecutive changes with one gesture are undone together. */
    public void describe(ChangeKind kind, Description description, Object gesture) {
        if (!description.equals(state.description())) {
            GameState next =
                    new GameState(state.history(), now(), description, state.patternId(), ++lastRevision, true);
            change(kind, gesture, next);
        }
    }

    /** Starts a new history from a pattern that has no file yet. This can be undone like any edit. */
    public void replacePattern(ChangeKind kind, Pattern pattern) {
        replacePattern(kind, pattern, List.of());
    }

    /** The same, with the boards that edits at later generations gave, in order. */
    public void replacePattern(ChangeKind kind, Pattern pattern, List<Moment> edits) {
        Moment start = pattern.moment();
        History history =
                History.from(Stream.concat(Stream.of(start), edits.stream()).toList());
        long id = ++lastRevision;
        change(kind, new Object(), new GameState(history, start, pattern.description(), id, id, kind.isDrawing()));
    }

    /**
     * Takes over what a script has made of the game. Consecutive changes with one gesture are undone together.
     *
     * @param pattern the present moment of that history
     * @param isNew whether it is another pattern, which has no file yet
     */
    public void applyScript(History history, Pattern pattern, boolean isNew, Object gesture) {
        boolean edited = isNew
                || !history.boards().equals(state.history().boards())
                || !pattern.description().equals(state.description());
        if (edited || !pattern.moment().equals(now())) {
            long revision = edited ? ++lastRevision : state.revision();
            GameState next = new GameState(
                    (edited ? history : state.history()).withSamples(List.of(PopulationSample.of(pattern.moment()))),
                    pattern.moment(),
                    pattern.description(),
                    isNew ? revision : state.patternId(),
                    revision,
                    state.drawnOn() || edited);
            change(ChangeKind.SCRIPT, gesture, next);
        }
    }

    /** Records that a file holds one generation of a snapshot's history. Edits at later generations stay unsaved. */
    public void markSaved(GameSnapshot saved, Moment written, SavedFile file) {
        long revision = saved.history().isAfterAllEdits(written) ? saved.revision() : -1;
        setSavedVersion(saved.patternId(), new SavedVersion(file, revision));
    }

    /** Gives the pattern a file that lacks its edits, as for a board that was recovered. */
    public void markEditedCopyOf(SavedFile file) {
        setSavedVersion(state.patternId(), new SavedVersion(file, -1));
    }

    public void undo() {
        setState(undo.undo(state), null);
    }

    public void redo() {
        setState(undo.redo(state), null);
    }

    /** Leaves nothing to undo or redo. */
    public void clearUndo() {
        undo.clear();
    }

    /** Frees the rewind cache and the engine's tables. Both are rebuilt as needed. */
    public void dropCaches() {
        rewindCache.clear();
        setEngine(engineChoice);
    }

    /** Drops the oldest undo steps and edited boards until each fits in half of so many bytes. */
    public void trimHistory(long bytes) {
        undo.trimTo(bytes / 2);
        long affordableRuns =
                bytes / 2 / (1 + BoardMemory.bytes(state.history().lastEdit().board()));
        setState(state.withHistory(state.history().withLatestRuns(affordableRuns, now().generation())), lastGesture);
    }

    private void setSavedVersion(long patternId, SavedVersion version) {
        Map<Long, SavedVersion> versions = new HashMap<>(savedVersionsByPattern);
        versions.put(patternId, version);
        savedVersionsByPattern = Map.copyOf(versions);
    }

    private void change(ChangeKind kind, Object gesture, GameState next) {
        if (!gesture.equals(lastGesture)) {
            undo.record(kind, state, next);
        }
        setState(next, gesture);
    }

    private void setState(GameState next, @Nullable Object gesture) {
        state = next;
        lastGesture = gesture;
        rewindCache.retain(next.history());
    }

    private void moveTo(Moment moment) {
        state = state.at(moment);
    }

    /** The latest board at or before a generation that needs no replay. There is no edit between the two. */
    private Moment nearestKnown(long generation) {
        Moment cached = rewindCache.latestBetween(state.history().runStartOf(generation), generation);
        return now().generation() >= cached.generation() && now().generation() <= generation ? now() : cached;
    }

    private Moment run(Moment from, long target, boolean sampleOnTheWay, RunMonitor monitor) {
        if (from.generation() == target) {
            return from;
        }
        MemoryBudget.requireFreeMemory();
        PopulationSampler sampler = new PopulationSampler(monitor, state.history(), from, target, sampleOnTheWay);
        Moment reached = engine.advance(from, target - from.generation(), sampler);
        boolean isWorthCaching = reached.generation() == target || ++cutAdvances % CUT_ADVANCES_PER_CACHED == 0;
        remember(reached, sampler.samplesUpTo(reached), isWorthCaching);
        return reached;
    }

    /** Adds the populations to the history's graph, and perhaps the board to the rewind cache. */
    private void remember(Moment reached, List<PopulationSample> samples, boolean isWorthCaching) {
        state = state.withHistory(state.history().withSamples(samples));
        if (isWorthCaching) {
            rewindCache.add(reached, state.history());
        }
    }
}

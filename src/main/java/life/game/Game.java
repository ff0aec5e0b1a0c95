package life.game;

import java.util.HashMap;
import java.util.Map;
import life.concurrent.CancellationToken;
import life.concurrent.MemoryBudget;
import life.concurrent.MemoryGuard;
import life.core.Board;
import life.core.Moment;
import life.engine.Engine;
import life.engine.Watcher;
import life.format.Description;
import life.format.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A board that can be run, rewound and edited, with undo. It is not thread-safe: see {@link GameExecutor}. A command
 * that fails leaves the game at a complete generation of its history.
 */
public final class Game {

    /** {@link #goTo} takes 16 to 32 stages, and puts the board after each in the rewind cache. */
    private static final int STAGES = 16;

    /** A longer advance samples the population only at its end, which is faster. */
    private static final long MAX_SAMPLED_STRIDE = 128;

    private static final long MAX_SAMPLED_STAGE = 8192;

    /** A pattern's file, and the revision that it holds, or -1 if it lacks some edits of that revision. */
    record SavedVersion(SavedFile file, long revision) {}

    private static final long WARM_UP_NANOSECONDS = 500_000_000;
    private static final long WARM_UP_GENERATIONS = 2000;
    private static final long WARM_UP_STRIDE = 15;

    private final MemoryBudget memory;
    private final RewindCache rewindCache;
    private final UndoStack undo;
    private Map<Long, SavedVersion> savedVersionsByPattern = Map.of();
    private EngineChoice engineChoice = EngineChoice.AUTOMATIC;
    private Engine engine;
    private GameState state;
    private long lastRevision;
    private @Nullable Object lastGesture;

    public Game(Board board, MemoryBudget memory) {
        Moment start = new Moment(board, 0);
        this.memory = memory;
        this.rewindCache = new RewindCache(memory.historyBytes());
        this.undo = new UndoStack(memory.historyBytes());
        this.engine = engineChoice.create(memory);
        this.state = new GameState(History.from(start), start, Description.NONE, 0, 0, null);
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

    /**
     * Runs the board for up to half a second and discards the result, so that the JIT has compiled the engine before the
     * user presses Play. Boards over 8 MB or so are skipped.
     */
    public void warmUp(CancellationToken token) {
        if (now().board().estimatedBytes() >= memory.historyBytes() / 32) {
            return;
        }
        long end = System.nanoTime() + WARM_UP_NANOSECONDS;
        Watcher watcher = () -> token.isCancelled() || System.nanoTime() - end > 0;
        long last = Math.min(Moment.MAX_GENERATION, now().generation() + WARM_UP_GENERATIONS);
        for (Moment at = now(); at.generation() < last && !watcher.isCancelled(); ) {
            at = engine.advance(at, Math.min(WARM_UP_STRIDE, last - at.generation()), watcher);
        }
    }

    /** Advances in one call of the engine. If cancelled, it stays at the generation that it reached. */
    public void advance(long generations, RunMonitor monitor) {
        long target = Math.min(Moment.MAX_GENERATION, now().generation() + generations);
        moveTo(run(nearestKnown(target), target, generations <= MAX_SAMPLED_STRIDE, monitor));
    }

    /** Advances by some generations, or by as many as take about so many seconds. Returns how many were run. */
    public long advanceFor(double seconds, long generations, CancellationToken token) {
        long from = now().generation();
        advance(generations, new Deadline(from, seconds, token));
        return now().generation() - from;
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
            long affordableRuns = memory.historyBytes() / (1 + edited.board().estimatedBytes());
            History history =
                    state.history().withEdit(edited, Math.max(2, Math.min(UndoStack.MAX_STEPS, affordableRuns)));
            // Changing the size or rule at a later generation must not replace the drawing with what it evolved into.
            Moment drawing = state.drawing();
            if (edit.kind().isDrawing() || (drawing != null && drawing.generation() >= edited.generation())) {
                drawing = edited;
            }
            GameState next =
                    new GameState(history, edited, state.description(), state.patternId(), ++lastRevision, drawing);
            change(edit.kind(), edit.gesture(), next);
        }
    }

    /** Changes the pattern's name, author or comments. Consecutive changes with one gesture are undone together. */
    public void describe(Description description, Object gesture) {
        if (!description.equals(state.description())) {
            Moment drawing = state.drawingOrLastEdit();
            GameState next =
                    new GameState(state.history(), now(), description, state.patternId(), ++lastRevision, drawing);
            change(ChangeKind.NOTES, gesture, next);
        }
    }

    /** Starts a new history from a pattern that has no file yet. This can be undone like any edit. */
    public void replacePattern(ChangeKind kind, Pattern pattern) {
        Moment start = pattern.moment();
        Moment drawing = kind.isDrawing() ? start : null;
        long id = ++lastRevision;
        change(kind, new Object(), new GameState(History.from(start), start, pattern.description(), id, id, drawing));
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

    /** Frees the rewind cache and the engine's tables. Both are rebuilt as needed. */
    public void dropCaches() {
        rewindCache.clear();
        setEngine(engineChoice);
    }

    /** Drops the oldest undo steps and edited boards until each fits in half of so many bytes. 0 leaves nothing to undo. */
    public void trimHistory(long bytes) {
        undo.trimTo(bytes / 2);
        long affordableRuns =
                bytes / 2 / (1 + state.history().lastEdit().board().estimatedBytes());
        setState(state.withHistory(state.history().withLatestRuns(affordableRuns, now().generation())), null);
    }

    long rewindCacheBytes() {
        return rewindCache.bytes();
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

    /** Runs the engine, adds the populations to the history, and caches the result. */
    private Moment run(Moment from, long target, boolean sampleOnTheWay, RunMonitor monitor) {
        if (from.generation() == target) {
            return from;
        }
        MemoryGuard.requireFreeMemory();
        PopulationSampler sampler = new PopulationSampler(monitor, state.history(), from, target, sampleOnTheWay);
        Moment reached = engine.advance(from, target - from.generation(), sampler);
        state = state.withHistory(state.history().withSamples(sampler.samplesUpTo(reached)));
        rewindCache.add(reached, state.history());
        return reached;
    }
}

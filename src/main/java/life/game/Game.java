package life.game;

import java.util.HashMap;
import java.util.Map;
import life.concurrent.MemoryGuard;
import life.core.Board;
import life.core.Moment;
import life.core.tree.Footprint;
import life.core.tree.Quadtree;
import life.engine.Engine;
import life.format.Description;
import life.format.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A board that can be run, rewound and edited, with undo. It is plain single-threaded code. A command that fails
 * leaves the game at a whole moment of its history.
 */
public final class Game {

    /** A long way is gone in 16 to 32 stages, each of which leaves a checkpoint. */
    private static final int STAGES = 16;

    /** The longest stride and stage in which populations are noted. Strides come often enough to plot as they are. */
    private static final long MAX_SAMPLED_STRIDE = 128;

    private static final long MAX_SAMPLED_STAGE = 8192;

    record SavedVersion(SavedFile file, long revision) {}

    private final long budget;
    private final RewindCache rewindCache;
    private final UndoStack undo;
    private Map<Long, SavedVersion> savedVersions = Map.of();
    private EngineChoice choice = EngineChoice.AUTOMATIC;
    private Engine engine = choice.create();
    private GameState state;
    private long revisions;
    private @Nullable Object gesture;

    /** A game whose checkpoints, seeds and undo may each take a sixteenth of the heap, up to 256 MB. */
    public Game(Board board) {
        this(board, Math.min(256L << 20, Runtime.getRuntime().maxMemory() / 16));
    }

    Game(Board board, long budget) {
        this.budget = budget;
        this.rewindCache = new RewindCache(budget);
        this.undo = new UndoStack(budget);
        Moment runStart = new Moment(board, 0);
        this.state = new GameState(History.from(runStart), runStart, Description.NONE, 0, 0, null);
    }

    public GameSnapshot snapshot() {
        return new GameSnapshot(state, savedVersions, undo);
    }

    public Moment now() {
        return state.now();
    }

    public void setEngine(EngineChoice newChoice) {
        choice = newChoice;
        engine = choice.create();
    }

    /** Loads a board that is not huge into the engine and warms that up, so that the first step comes at once. */
    public void warmUp(RunMonitor monitor) {
        if (now().generation() < Moment.MAX_GENERATION
                && Footprint.of(now().board().tree(), Quadtree.EMPTY) < budget / 32) {
            engine.advance(now(), 1, monitor::isCancelled);
        }
    }

    /** Moves on in one stride. If cancelled, it stays as far as it came. */
    public void advance(long generations, RunMonitor monitor) {
        long target = Math.min(Moment.MAX_GENERATION, now().generation() + generations);
        Moment reached = run(nearest(target), target, generations <= MAX_SAMPLED_STRIDE, monitor);
        state = state.at(reached, state.history());
    }

    /**
     * Goes to any generation, or to the first if that is later. If cancelled it stays where it was or, in a future that
     * has not been seen before, as far as it came.
     */
    public void goTo(long generation, RunMonitor monitor) {
        long target = Math.max(state.history().first(), Math.min(Moment.MAX_GENERATION, generation));
        boolean exploring = target > state.history().last();
        Moment at = nearest(target);
        long stage = Math.max(1, Long.highestOneBit(target - at.generation()) / STAGES);
        while (at.generation() < target && !monitor.isCancelled()) {
            at = run(at, Math.min(target, at.generation() + stage), stage <= MAX_SAMPLED_STAGE, monitor);
            if (exploring) {
                state = state.at(at, state.history());
                monitor.showProgressSoFar();
            }
        }
        if (at.generation() == target) {
            state = state.at(at, state.history());
        }
    }

    /** Returns at no cost to the moment of a snapshot, unless the game has been changed since. */
    public void returnTo(GameSnapshot shown) {
        if (shown.revision() == state.revision()) {
            state = state.at(shown.now(), state.history());
        }
    }

    /** Returns to where the run began or, from there, to where the run before it did. */
    public void reset() {
        state = state.at(state.history().runStartOf(now().generation() - 1), state.history());
    }

    /** Changes the present board. That begins a new run, in place of whatever came after this generation. */
    public void edit(Edit edit) {
        Moment runStart = now().with(edit.change().apply(now().board()));
        if (!runStart.equals(now())) {
            long affordable = budget / (1 + Footprint.of(runStart.board().tree(), Quadtree.EMPTY));
            History history = state.history().withEdit(runStart, Math.max(2, Math.min(UndoStack.MOST, affordable)));
            // A setting changed after a run must not put the ash in place of what was drawn.
            Moment drawing = state.drawing();
            boolean drawn = edit.drawing() || (drawing != null && drawing.generation() >= runStart.generation());
            GameState edited = new GameState(
                    history, runStart, state.description(), state.patternId(), ++revisions, drawn ? runStart : drawing);
            change(edit.name(), edit.gesture(), edited);
        }
    }

    /** Changes the pattern's name, author or comments. Changes in one gesture are undone together. */
    public void describe(Description description, Object typing) {
        if (!description.equals(state.description())) {
            Moment drawing = state.drawingOrLastEdit();
            change(
                    "Notes",
                    typing,
                    new GameState(state.history(), now(), description, state.patternId(), ++revisions, drawing));
        }
    }

    /** Starts over with a pattern that has no file. If it is the user's own work, it counts as unsaved. */
    public void replacePattern(String name, Pattern pattern, boolean drawn) {
        Moment runStart = pattern.moment();
        long patternId = ++revisions;
        change(
                name,
                new Object(),
                new GameState(
                        History.from(runStart),
                        runStart,
                        pattern.description(),
                        patternId,
                        patternId,
                        drawn ? runStart : null));
    }

    /** Notes that a file holds a moment of a snapshot's history. Edits at later generations are still unsaved. */
    public void markSaved(GameSnapshot saved, Moment written, SavedFile file) {
        boolean whole = saved.history().isAfterAllEdits(written);
        Map<Long, SavedVersion> files = new HashMap<>(savedVersions);
        files.put(saved.patternId(), new SavedVersion(file, whole ? saved.revision() : -1));
        savedVersions = Map.copyOf(files);
    }

    public void undo() {
        gesture = null;
        setState(undo.undo(state));
    }

    public void redo() {
        gesture = null;
        setState(undo.redo(state));
    }

    /** Frees all that can be made again. */
    void dropCaches() {
        rewindCache.clear();
        setEngine(choice);
    }

    long rewindCacheBytes() {
        return rewindCache.bytes();
    }

    private void change(String name, Object newGesture, GameState next) {
        if (!newGesture.equals(gesture)) {
            undo.record(name, state, next);
        }
        gesture = newGesture;
        setState(next);
    }

    private void setState(GameState next) {
        state = next;
        rewindCache.retain(next.history());
    }

    /** The known moment from which a generation is soonest reached. No seed lies between the two. */
    private Moment nearest(long generation) {
        Moment known = rewindCache.latestUpTo(generation, state.history());
        return now().generation() >= known.generation() && now().generation() <= generation ? now() : known;
    }

    /** Runs the engine, and records the way in the history and the checkpoints. */
    private Moment run(Moment from, long target, boolean isShort, RunMonitor monitor) {
        if (from.generation() == target) {
            return from;
        }
        MemoryGuard.require();
        PopulationSampler recorder = new PopulationSampler(monitor, state.history(), from, target, isShort);
        Moment reached = engine.advance(from, target - from.generation(), recorder);
        state = state.at(now(), recorder.historyUpTo(reached));
        rewindCache.add(reached, state.history());
        return reached;
    }
}

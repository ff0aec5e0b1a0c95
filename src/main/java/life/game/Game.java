package life.game;

import java.util.HashMap;
import java.util.Map;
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
    private static final long SHORT_STRIDE = 128;

    private static final long SHORT_STAGE = 8192;

    record Binding(SavedFile file, long revision) {}

    private final long budget;
    private final Checkpoints checkpoints;
    private final UndoStack undo;
    private Map<Long, Binding> filesByDocument = Map.of();
    private EngineChoice choice = EngineChoice.AUTOMATIC;
    private Engine engine = choice.create();
    private State state;
    private long revisions;
    private @Nullable Object gesture;

    /** A game whose checkpoints, seeds and undo may each take a sixteenth of the heap, up to 256 MB. */
    public Game(Board board) {
        this(board, Math.min(256L << 20, Runtime.getRuntime().maxMemory() / 16));
    }

    Game(Board board, long budget) {
        this.budget = budget;
        this.checkpoints = new Checkpoints(budget);
        this.undo = new UndoStack(budget);
        Moment seed = new Moment(board, 0);
        this.state = new State(History.from(seed), seed, Description.NONE, 0, 0, null);
    }

    public Snapshot snapshot() {
        return new Snapshot(state, filesByDocument, undo);
    }

    public Moment now() {
        return state.now();
    }

    public void use(EngineChoice newChoice) {
        choice = newChoice;
        engine = choice.create();
    }

    /** Loads a board that is not huge into the engine and warms that up, so that the first step comes at once. */
    public void prepare(Journey journey) {
        if (now().generation() < Moment.MAX_GENERATION
                && Footprint.of(now().board().tree(), Quadtree.EMPTY) < budget / 32) {
            engine.advance(now(), 1, journey::isCancelled);
        }
    }

    /** Moves on in one stride. If cancelled, it stays as far as it came. */
    public void advance(long generations, Journey journey) {
        long target = Math.min(Moment.MAX_GENERATION, now().generation() + generations);
        Moment reached = run(nearest(target), target, generations <= SHORT_STRIDE, journey);
        state = state.at(reached, state.history());
    }

    /**
     * Goes to any generation, or to the first if that is later. If cancelled it stays where it was or, in a future that
     * has not been seen before, as far as it came.
     */
    public void goTo(long generation, Journey journey) {
        long target = Math.max(state.history().first(), Math.min(Moment.MAX_GENERATION, generation));
        boolean exploring = target > state.history().last();
        Moment at = nearest(target);
        long stage = Math.max(1, Long.highestOneBit(target - at.generation()) / STAGES);
        while (at.generation() < target && !journey.isCancelled()) {
            at = run(at, Math.min(target, at.generation() + stage), stage <= SHORT_STAGE, journey);
            if (exploring) {
                state = state.at(at, state.history());
                journey.arrived();
            }
        }
        if (at.generation() == target) {
            state = state.at(at, state.history());
        }
    }

    /** Returns at no cost to the moment of a snapshot, unless the game has been changed since. */
    public void returnTo(Snapshot seen) {
        if (seen.revision() == state.revision()) {
            state = state.at(seen.now(), state.history());
        }
    }

    /** Returns to where the run began or, from there, to where the run before it did. */
    public void reset() {
        state = state.at(state.history().seedOf(now().generation() - 1), state.history());
    }

    /** Changes the present board. That begins a new run, in place of whatever came after this generation. */
    public void edit(Edit edit) {
        Moment seed = now().with(edit.change().apply(now().board()));
        if (!seed.equals(now())) {
            long affordable = budget / (1 + Footprint.of(seed.board().tree(), Quadtree.EMPTY));
            History history = state.history().branchingAt(seed, Math.max(2, Math.min(UndoStack.MOST, affordable)));
            // A setting changed after a run must not put the ash in place of what was drawn.
            Moment work = state.work();
            boolean drawn = edit.drawing() || (work != null && work.generation() >= seed.generation());
            State edited =
                    new State(history, seed, state.description(), state.document(), ++revisions, drawn ? seed : work);
            change(edit.name(), edit.gesture(), edited);
        }
    }

    /** Changes the pattern's name, author or comments. Changes in one gesture are undone together. */
    public void describe(Description description, Object typing) {
        if (!description.equals(state.description())) {
            Moment work = state.workOrLastSeed();
            change(
                    "Notes",
                    typing,
                    new State(state.history(), now(), description, state.document(), ++revisions, work));
        }
    }

    /** Starts over with a pattern that has no file. If it is the user's own work, it counts as unsaved. */
    public void begin(String name, Pattern pattern, boolean drawn) {
        Moment seed = pattern.moment();
        long document = ++revisions;
        change(
                name,
                new Object(),
                new State(History.from(seed), seed, pattern.description(), document, document, drawn ? seed : null));
    }

    /** Notes that a file holds a moment of a snapshot's history. Edits at later generations are still unsaved. */
    public void bind(Snapshot saved, Moment written, SavedFile file) {
        boolean whole = saved.history().isAfterAllEdits(written);
        Map<Long, Binding> files = new HashMap<>(filesByDocument);
        files.put(saved.document(), new Binding(file, whole ? saved.revision() : -1));
        filesByDocument = Map.copyOf(files);
    }

    public void undo() {
        gesture = null;
        become(undo.undo(state));
    }

    public void redo() {
        gesture = null;
        become(undo.redo(state));
    }

    /** Frees all that can be made again. */
    void dropCaches() {
        checkpoints.clear();
        use(choice);
    }

    long checkpointBytes() {
        return checkpoints.bytes();
    }

    private void change(String name, Object newGesture, State next) {
        if (!newGesture.equals(gesture)) {
            undo.record(name, state, next);
        }
        gesture = newGesture;
        become(next);
    }

    private void become(State next) {
        state = next;
        checkpoints.retain(next.history());
    }

    /** The known moment from which a generation is soonest reached. No seed lies between the two. */
    private Moment nearest(long generation) {
        Moment known = checkpoints.latestUpTo(generation, state.history());
        return now().generation() >= known.generation() && now().generation() <= generation ? now() : known;
    }

    /** Runs the engine, and records the way in the history and the checkpoints. */
    private Moment run(Moment from, long target, boolean isShort, Journey journey) {
        if (from.generation() == target) {
            return from;
        }
        Headroom.require();
        Recorder recorder = new Recorder(journey, state.history(), from, target, isShort);
        Moment reached = engine.advance(from, target - from.generation(), recorder);
        state = state.at(now(), recorder.historyUpTo(reached));
        checkpoints.add(reached, state.history());
        return reached;
    }
}

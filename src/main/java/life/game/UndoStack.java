package life.game;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import life.core.tree.Footprint;
import life.core.tree.Quadtree;

/** The states before and after the present one. The oldest are forgotten to stay within a budget. */
final class UndoStack {

    static final int MOST = 500;

    private record Entry(String name, GameState state, long bytes) {}

    private final long budget;
    private final Deque<Entry> past = new ArrayDeque<>();
    private final Deque<Entry> future = new ArrayDeque<>();

    UndoStack(long budget) {
        this.budget = budget;
    }

    /** Records a change, which can always be undone however large it is. */
    void record(String name, GameState before, GameState after) {
        future.clear();
        past.addLast(entry(name, before, after));
        long bytes = past.stream().mapToLong(Entry::bytes).sum();
        while (past.size() > MOST || (bytes > budget && past.size() > 1)) {
            bytes -= past.removeFirst().bytes;
        }
    }

    GameState undo(GameState present) {
        return move(past, future, present);
    }

    GameState redo(GameState present) {
        return move(future, past, present);
    }

    Optional<String> undoName() {
        return Optional.ofNullable(past.peekLast()).map(Entry::name);
    }

    Optional<String> redoName() {
        return Optional.ofNullable(future.peekLast()).map(Entry::name);
    }

    private static GameState move(Deque<Entry> from, Deque<Entry> to, GameState present) {
        if (from.isEmpty()) {
            return present;
        }
        to.addLast(entry(from.getLast().name, present, from.getLast().state));
        return from.removeLast().state;
    }

    /** An entry costs the boards in it that the next state does not hold. */
    private static Entry entry(String name, GameState state, GameState next) {
        Quadtree now = state.now().board().tree();
        long bytes = Footprint.of(now, next.now().board().tree())
                + Footprint.of(state.runStart().board().tree(), now);
        return new Entry(name, state, bytes);
    }
}

package life.game;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.stream.Stream;
import life.core.Board;
import life.core.tools.BoardMemory;

/** The states that undo and redo return to. The oldest are dropped beyond 500 steps or the memory budget. */
final class UndoStack {

    static final int MAX_STEPS = 500;

    private record UndoStep(ChangeKind kind, GameState state, long bytes) {}

    private final long budget;
    private final Deque<UndoStep> past = new ArrayDeque<>();
    private final Deque<UndoStep> future = new ArrayDeque<>();

    UndoStack(long budget) {
        this.budget = budget;
    }

    /** Records a change. The latest one is always kept, however large it is. */
    void record(ChangeKind kind, GameState before, GameState after) {
        future.clear();
        past.addLast(step(kind, before, after));
        long bytes = past.stream().mapToLong(UndoStep::bytes).sum();
        while (past.size() > MAX_STEPS || (bytes > budget && past.size() > 1)) {
            bytes -= past.removeFirst().bytes;
        }
    }

    /** Drops the oldest steps, and then the furthest redo steps, until the rest fit. */
    void trimTo(long limit) {
        long bytes = Stream.concat(past.stream(), future.stream())
                .mapToLong(UndoStep::bytes)
                .sum();
        while ((!past.isEmpty() || !future.isEmpty()) && bytes > limit) {
            bytes -= (past.isEmpty() ? future : past).removeFirst().bytes;
        }
    }

    void clear() {
        past.clear();
        future.clear();
    }

    GameState undo(GameState present) {
        return move(past, future, present);
    }

    GameState redo(GameState present) {
        return move(future, past, present);
    }

    Optional<ChangeKind> nextUndo() {
        return Optional.ofNullable(past.peekLast()).map(UndoStep::kind);
    }

    Optional<ChangeKind> nextRedo() {
        return Optional.ofNullable(future.peekLast()).map(UndoStep::kind);
    }

    private static GameState move(Deque<UndoStep> from, Deque<UndoStep> to, GameState present) {
        if (from.isEmpty()) {
            return present;
        }
        to.addLast(step(from.getLast().kind, present, from.getLast().state));
        return from.removeLast().state;
    }

    /** A step is charged for the parts of its boards that the next state does not share. */
    private static UndoStep step(ChangeKind kind, GameState state, GameState next) {
        Board now = state.now().board();
        long bytes = BoardMemory.bytesBeyond(now, next.now().board())
                + BoardMemory.bytesBeyond(state.runStart().board(), now);
        return new UndoStep(kind, state, bytes);
    }
}

package life.game;

import java.util.function.UnaryOperator;
import life.core.Board;

/**
 * A change to the board.
 *
 * @param gesture consecutive edits with the same gesture object are undone together
 */
public record Edit(ChangeKind kind, UnaryOperator<Board> change, Object gesture) {

    /** An edit that is an undo step of its own. */
    public Edit(ChangeKind kind, UnaryOperator<Board> change) {
        this(kind, change, new Object());
    }
}

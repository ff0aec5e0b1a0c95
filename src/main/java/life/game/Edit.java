package life.game;

import java.util.function.UnaryOperator;
import life.core.Board;

/**
 * A change to the board.
 *
 * @param name what the Undo command calls it
 * @param drawing whether it is the user's own work on the cells, as opposed to a setting such as the size
 * @param gesture edits that follow one another with the same gesture are undone together
 */
public record Edit(String name, UnaryOperator<Board> change, boolean drawing, Object gesture) {

    public static Edit ofCells(String name, UnaryOperator<Board> change) {
        return new Edit(name, change, true, new Object());
    }

    public static Edit ofSetting(String name, UnaryOperator<Board> change) {
        return new Edit(name, change, false, new Object());
    }

    /** More of the same gesture, such as the next piece of a stroke. */
    public Edit continued(UnaryOperator<Board> more) {
        return new Edit(name, more, drawing, gesture);
    }
}

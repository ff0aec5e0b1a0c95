package life.analysis.circuit;

import life.core.Board;
import life.core.Point;

/**
 * A part at a place and in a phase in which a ship of the board arrives as its input.
 *
 * @param part in the orientation that the ship needs
 * @param shift from the part's own coordinates to the board's
 * @param body the cells to put on the board, without the input
 * @param inTheWay the ships of a running stream that are already too near, and must be removed
 */
public record Snap(Part part, Point shift, Board body, Board inTheWay) {

    /** The lane that it sits on. */
    public Lane lane() {
        return part.input().translated(shift).lane();
    }

    /** Whether the two differ at most in how far along their lane they are. */
    public boolean isSameWayAs(Snap other) {
        return part.equals(other.part) && lane().equals(other.lane());
    }
}

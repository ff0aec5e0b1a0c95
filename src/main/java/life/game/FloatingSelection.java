package life.game;

import java.util.Optional;
import life.core.Board;
import life.core.Box;
import life.core.Point;
import life.core.tree.Quadtree;
import life.core.tree.Reflection;

/**
 * A rectangle of cells that has been lifted off a board, and the place where it now hovers. Moving it costs nothing,
 * however many cells it has: they stay at their own coordinates until it is put down.
 *
 * @param frame the rectangle, in the cells' own coordinates
 * @param corner where on the board the frame's top-left cell is
 */
public record FloatingSelection(Quadtree cells, Box frame, Point corner) {

    /** A copy of part of a board, hovering where it came from. */
    public static FloatingSelection of(Board board, Box area) {
        return new FloatingSelection(board.tree().intersection(area.toTree()), area, new Point(area.x(), area.y()));
    }

    /** All the live cells of a board, if it has any. */
    public static Optional<FloatingSelection> of(Board board) {
        return board.bounds().map(bounds -> of(board, bounds));
    }

    /** The part of the board that it covers. */
    public Box area() {
        return new Box(corner.x(), corner.y(), frame.width(), frame.height());
    }

    public FloatingSelection movedBy(long dx, long dy) {
        return new FloatingSelection(cells, frame, corner.plus(dx, dy));
    }

    public FloatingSelection centredOn(Point cell) {
        return new FloatingSelection(cells, frame, cell.plus(-(frame.width() / 2), -(frame.height() / 2)));
    }

    public boolean fits(Box grid) {
        return frame.width() <= grid.width() && frame.height() <= grid.height();
    }

    /** Moved as little as will bring it within a grid. A clip that does not fit stays. */
    public FloatingSelection keptWithin(Box grid) {
        if (!fits(grid)) {
            return this;
        }
        long x = Math.max(grid.x(), Math.min(corner.x(), grid.right() - frame.width() + 1));
        long y = Math.max(grid.y(), Math.min(corner.y(), grid.bottom() - frame.height() + 1));
        return new FloatingSelection(cells, frame, new Point(x, y));
    }

    public FloatingSelection flippedLeftRight() {
        Box flipped = new Box(~frame.right(), frame.y(), frame.width(), frame.height());
        return new FloatingSelection(cells.reflected(Reflection.LEFT_RIGHT), flipped, corner);
    }

    public FloatingSelection flippedTopBottom() {
        Box flipped = new Box(frame.x(), ~frame.bottom(), frame.width(), frame.height());
        return new FloatingSelection(cells.reflected(Reflection.TOP_BOTTOM), flipped, corner);
    }

    /** A quarter turn about its middle. Four of them bring it back to the same place. */
    public FloatingSelection rotatedClockwise() {
        return transposed().flippedLeftRight();
    }

    public FloatingSelection rotatedAnticlockwise() {
        return transposed().flippedTopBottom();
    }

    /** The board with the live cells added where the clip hovers. */
    public Board pastedOn(Board board) {
        return board.withTree(board.tree().union(cells.translated(corner.x() - frame.x(), corner.y() - frame.y())));
    }

    private FloatingSelection transposed() {
        long overhang = (frame.width() - frame.height()) / 2;
        Box turned = new Box(frame.y(), frame.x(), frame.height(), frame.width());
        return new FloatingSelection(cells.reflected(Reflection.DIAGONAL), turned, corner.plus(overhang, -overhang));
    }
}

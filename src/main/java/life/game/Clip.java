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
public record Clip(Quadtree cells, Box frame, Point corner) {

    /** A copy of part of a board, hovering where it came from. */
    public static Clip of(Board board, Box area) {
        return new Clip(board.tree().intersection(area.toTree()), area, new Point(area.x(), area.y()));
    }

    /** All the live cells of a board, if it has any. */
    public static Optional<Clip> of(Board board) {
        return board.bounds().map(bounds -> of(board, bounds));
    }

    /** The part of the board that it covers. */
    public Box area() {
        return new Box(corner.x(), corner.y(), frame.width(), frame.height());
    }

    public Clip movedBy(long dx, long dy) {
        return new Clip(cells, frame, corner.plus(dx, dy));
    }

    public Clip centredOn(Point cell) {
        return new Clip(cells, frame, cell.plus(-(frame.width() / 2), -(frame.height() / 2)));
    }

    public boolean fits(Box grid) {
        return frame.width() <= grid.width() && frame.height() <= grid.height();
    }

    /** Moved as little as will bring it within a grid. A clip that does not fit stays. */
    public Clip keptWithin(Box grid) {
        if (!fits(grid)) {
            return this;
        }
        long x = Math.max(grid.x(), Math.min(corner.x(), grid.right() - frame.width() + 1));
        long y = Math.max(grid.y(), Math.min(corner.y(), grid.bottom() - frame.height() + 1));
        return new Clip(cells, frame, new Point(x, y));
    }

    public Clip flippedLeftRight() {
        Box flipped = new Box(~frame.right(), frame.y(), frame.width(), frame.height());
        return new Clip(cells.reflected(Reflection.LEFT_RIGHT), flipped, corner);
    }

    public Clip flippedTopBottom() {
        Box flipped = new Box(frame.x(), ~frame.bottom(), frame.width(), frame.height());
        return new Clip(cells.reflected(Reflection.TOP_BOTTOM), flipped, corner);
    }

    /** A quarter turn about its middle. Four of them bring it back to the same place. */
    public Clip rotatedClockwise() {
        return transposed().flippedLeftRight();
    }

    public Clip rotatedAnticlockwise() {
        return transposed().flippedTopBottom();
    }

    /** The board with the live cells added where the clip hovers. */
    public Board putOn(Board board) {
        return board.withTree(board.tree().union(cells.translated(corner.x() - frame.x(), corner.y() - frame.y())));
    }

    private Clip transposed() {
        long overhang = (frame.width() - frame.height()) / 2;
        Box turned = new Box(frame.y(), frame.x(), frame.height(), frame.width());
        return new Clip(cells.reflected(Reflection.DIAGONAL), turned, corner.plus(overhang, -overhang));
    }
}

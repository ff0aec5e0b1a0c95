package life.game.piece;

import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Orientation;
import life.core.Point;

/**
 * A rectangle of cells that is being pasted or moved, and is not yet part of the board. Moving it takes constant time,
 * because the cells keep their own coordinates until they are pasted.
 *
 * @param cells on an infinite board, or on the largest finite one if their rule changes empty space
 * @param frame the rectangle, in the cells' own coordinates
 * @param corner where on the board the frame's top-left cell is
 */
public record FloatingSelection(Board cells, Box frame, Point corner) {

    /** A copy of part of a board, placed where it came from. */
    public static FloatingSelection of(Board board, Box area) {
        boolean needsEdges = board.automaton().fillsEmptySpace();
        Edges widest = needsEdges ? Edges.walls(Edges.MAX_SIZE, Edges.MAX_SIZE) : Edges.INFINITE;
        return new FloatingSelection(board.cropped(area).withEdges(widest), area, new Point(area.x(), area.y()));
    }

    /** The part of the board that it covers. */
    public Box area() {
        return new Box(corner.x(), corner.y(), frame.width(), frame.height());
    }

    public FloatingSelection movedTo(Point newCorner) {
        return new FloatingSelection(cells, frame, newCorner);
    }

    public FloatingSelection movedBy(long dx, long dy) {
        return movedTo(corner.plus(dx, dy));
    }

    public FloatingSelection centredOn(Point cell) {
        return movedTo(cell.plus(-(frame.width() / 2), -(frame.height() / 2)));
    }

    public boolean fits(Box grid) {
        return frame.width() <= grid.width() && frame.height() <= grid.height();
    }

    /** Moved by the least distance that brings it within a grid. If it does not fit, it is not moved. */
    public FloatingSelection keptWithin(Box grid) {
        long x = Math.max(grid.x(), Math.min(corner.x(), grid.right() - frame.width() + 1));
        long y = Math.max(grid.y(), Math.min(corner.y(), grid.bottom() - frame.height() + 1));
        return fits(grid) ? movedTo(new Point(x, y)) : this;
    }

    /** Rotated or flipped about its middle, which is rounded so that four quarter turns return to the same cells. */
    public FloatingSelection oriented(Orientation orientation) {
        long overhang = orientation.swapsAxes() ? (frame.width() - frame.height()) / 2 : 0;
        return new FloatingSelection(
                cells.oriented(orientation), orientation.apply(frame), corner.plus(overhang, -overhang));
    }

    /** The cells at this place, with a board's rule and edges. */
    public Board aloneOn(Board board) {
        return board.cleared().pasted(cells, corner.x() - frame.x(), corner.y() - frame.y());
    }

    /** Other cells in the same coordinates, framed by their bounds. With no cells, the frame stays. */
    FloatingSelection withCells(Board others) {
        Box bounds = others.bounds().orElse(frame);
        return new FloatingSelection(others, bounds, corner.plus(bounds.x() - frame.x(), bounds.y() - frame.y()));
    }
}

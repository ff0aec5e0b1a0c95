package life.ui.board;

import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import life.core.Box;
import life.core.Point;
import life.ui.play.ViewportModel;

/** The edge or the corner of a selection that the pointer is on, which a drag moves. */
record SelectionEdges(Box area, boolean left, boolean top, boolean right, boolean bottom) {
    /** An edge can be dragged from this many pixels away. */
    private static final double REACH = 3;

    /** Empty unless the pointer is on an edge. A selection so small that all of it is near an edge has none. */
    static Optional<SelectionEdges> at(Point2D pointer, Box area, ViewportModel view) {
        Box near = Box.spanning(
                view.cellAt(pointer.getX() - REACH, pointer.getY() - REACH),
                view.cellAt(pointer.getX() + REACH, pointer.getY() + REACH));
        SelectionEdges edges = new SelectionEdges(
                area,
                near.x() < area.x(),
                near.y() < area.y(),
                near.right() > area.right(),
                near.bottom() > area.bottom());
        boolean isAmbiguous = (edges.left && edges.right) || (edges.top && edges.bottom);
        boolean isOnEdge = area.intersection(near).isPresent() && !area.contains(near);
        return isOnEdge && !isAmbiguous ? Optional.of(edges) : Optional.empty();
    }

    /** The selection after these edges have been moved. */
    Box movedBy(long dx, long dy) {
        return Box.spanning(
                new Point(area.x() + (left ? dx : 0), area.y() + (top ? dy : 0)),
                new Point(area.right() + (right ? dx : 0), area.bottom() + (bottom ? dy : 0)));
    }

    Cursor pointerShape() {
        if (top) {
            return left ? Cursor.NW_RESIZE : right ? Cursor.NE_RESIZE : Cursor.N_RESIZE;
        } else if (bottom) {
            return left ? Cursor.SW_RESIZE : right ? Cursor.SE_RESIZE : Cursor.S_RESIZE;
        }
        return left ? Cursor.W_RESIZE : Cursor.E_RESIZE;
    }
}

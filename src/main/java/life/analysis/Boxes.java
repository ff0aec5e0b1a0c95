package life.analysis;

import life.core.Box;
import life.core.Point;

/** Measurements on boxes. */
final class Boxes {

    private Boxes() {}

    static Box of(Point cell) {
        return new Box(cell.x(), cell.y(), 1, 1);
    }

    static Box grown(Box box, long margin) {
        return new Box(box.x() - margin, box.y() - margin, box.width() + 2 * margin, box.height() + 2 * margin);
    }

    /** The number of steps along rows and columns from a place into a box. */
    static long distance(Box box, Point place) {
        return Math.max(0, Math.max(box.x() - place.x(), place.x() - box.right()))
                + Math.max(0, Math.max(box.y() - place.y(), place.y() - box.bottom()));
    }
}

package life.search.arena;

import life.core.Box;
import life.core.Point;

/** One side of the box round an arena's cells. A side that advances at a steady rate is likely to be a spaceship. */
final class Frontier {

    private final int dx;
    private final int dy;
    private long position;
    private long lastAdvance;

    /** The side that faces in a direction: one of the offsets is 0, and the other is 1 or -1. */
    Frontier(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    void clear() {
        position = 0;
        lastAdvance = 0;
    }

    /** Follows the side to a new box, and returns whether it has moved outwards, by as much as the time before. */
    boolean advancesSteadilyTo(Box box) {
        long advance = dx * x(box) + dy * y(box) - position;
        boolean isSteady = advance > 0 && advance == lastAdvance;
        position += advance;
        lastAdvance = advance;
        return isSteady;
    }

    /** A live cell on this side of the box round some cells. */
    Point liveCell(long[] cells, Box box) {
        long x = x(box);
        long y = y(box);
        while (!ArenaLayout.isAlive(cells, x, y)) {
            x += Math.abs(dy);
            y += Math.abs(dx);
        }
        return new Point(x, y);
    }

    /** The x of the side's top or left end. */
    private long x(Box box) {
        return dx > 0 ? box.right() : box.x();
    }

    private long y(Box box) {
        return dy > 0 ? box.bottom() : box.y();
    }
}

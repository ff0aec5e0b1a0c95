package life.search.arena;

import java.util.ArrayList;
import java.util.List;
import life.core.Board.CellVisitor;
import life.core.Box;
import life.core.Point;

/**
 * A spaceship on its course, whose cells at any generation follow by arithmetic.
 *
 * @param start a generation at which it is in its first phase, with its top-left corner at (x, y)
 */
record Ship(ShipPhases kind, int start, int x, int y) {

    /** Cells that are this far apart along an axis share no neighbour. */
    static final int SAFE_DISTANCE = 3;

    void forEachCell(int generation, CellVisitor visitor) {
        long periods = periodsUntil(generation);
        for (Point cell : kind.phases().get(Math.floorMod(generation - start, kind.period()))) {
            visitor.visit(cell.x() + x + periods * kind.dx(), cell.y() + y + periods * kind.dy());
        }
    }

    List<Point> cellsAt(int generation) {
        List<Point> cells = new ArrayList<>();
        forEachCell(generation, (cellX, cellY) -> cells.add(new Point(cellX, cellY)));
        return cells;
    }

    /** How far the ship is beyond a box, along an axis on which it moves away. It is never nearer later. */
    long distanceBeyond(Box box, int generation) {
        long periods = periodsUntil(generation);
        return distanceBeyond(kind.box(), x + periods * kind.dx(), y + periods * kind.dy(), box, kind.dx(), kind.dy());
    }

    /** Whether two ships keep a safe distance for ever, from a generation on. */
    boolean staysClearOf(Ship other, int from) {
        int period = kind.period() == other.kind.period() ? kind.period() : kind.period() * other.kind.period();
        long dx = kind.dx() * (period / kind.period()) - other.kind.dx() * (period / other.kind.period());
        long dy = kind.dy() * (period / kind.period()) - other.kind.dy() * (period / other.kind.period());
        // Each common period repeats the one before, with this ship moved by (dx, dy) relative to the other.
        Box own = boxAt(from).union(boxAt(from + period - 1));
        Box others = other.boxAt(from).union(other.boxAt(from + period - 1));
        for (int n = 0; distanceBeyond(own, n * dx, n * dy, others, dx, dy) < SAFE_DISTANCE; n++) {
            boolean boxesAreClose = distanceBeyond(own, n * dx, n * dy, others, 1, 1) < SAFE_DISTANCE
                    && distanceBeyond(own, n * dx, n * dy, others, -1, -1) < SAFE_DISTANCE;
            if (boxesAreClose && comesClose(other, from + n * period, period)) {
                return false;
            }
            if (dx == 0 && dy == 0) {
                break;
            }
        }
        return true;
    }

    private boolean comesClose(Ship other, int from, int generations) {
        for (int generation = from; generation < from + generations; generation++) {
            List<Point> others = other.cellsAt(generation);
            for (Point own : cellsAt(generation)) {
                if (others.stream().anyMatch(cell -> distance(own, cell) < SAFE_DISTANCE)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** A box that contains the ship throughout the period that a generation is in. */
    private Box boxAt(int generation) {
        long periods = periodsUntil(generation);
        return kind.box().translated(x + periods * kind.dx(), y + periods * kind.dy());
    }

    private long periodsUntil(int generation) {
        return Math.floorDiv(generation - start, kind.period());
    }

    private static long distance(Point a, Point b) {
        return Math.max(Math.abs(a.x() - b.x()), Math.abs(a.y() - b.y()));
    }

    /**
     * How far a box, once moved by (x, y), is ahead of another in the direction (dx, dy), along either axis. It is 0 or
     * less if the box is not ahead.
     */
    private static long distanceBeyond(Box box, long x, long y, Box other, long dx, long dy) {
        long horizontal = dx > 0 ? box.x() + x - other.right() : dx < 0 ? other.x() - box.right() - x : 0;
        long vertical = dy > 0 ? box.y() + y - other.bottom() : dy < 0 ? other.y() - box.bottom() - y : 0;
        return Math.max(horizontal, vertical);
    }
}

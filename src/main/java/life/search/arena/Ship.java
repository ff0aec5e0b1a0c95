package life.search.arena;

import java.util.List;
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

    List<Point> cellsAt(int generation) {
        long periods = periodsUntil(generation);
        return kind.phases().get(Math.floorMod(generation - start, kind.period())).stream()
                .map(cell -> cell.plus(x + periods * kind.dx(), y + periods * kind.dy()))
                .toList();
    }

    /** How far the ship is beyond a box, along an axis on which it moves away. It is never nearer later. */
    long distanceBeyond(Box box, int generation) {
        return distanceBeyond(boxAt(generation), box, kind.dx(), kind.dy());
    }

    /** Whether two ships keep a safe distance for ever, from a generation on. */
    boolean staysClearOf(Ship other, int from) {
        int period = kind.period() == other.kind.period() ? kind.period() : kind.period() * other.kind.period();
        long dx = kind.dx() * (period / kind.period()) - other.kind.dx() * (period / other.kind.period());
        long dy = kind.dy() * (period / kind.period()) - other.kind.dy() * (period / other.kind.period());
        // Each common period repeats the one before, with this ship moved by (dx, dy) relative to the other.
        for (int generation = from; ; generation += period) {
            Box own = boxAt(generation).union(boxAt(generation + period - 1));
            Box others = other.boxAt(generation).union(other.boxAt(generation + period - 1));
            if (distanceBeyond(own, others, dx, dy) >= SAFE_DISTANCE) {
                return true;
            }
            boolean boxesAreClose = distanceBeyond(own, others, 1, 1) < SAFE_DISTANCE
                    && distanceBeyond(own, others, -1, -1) < SAFE_DISTANCE;
            if (boxesAreClose && comesClose(other, generation, period)) {
                return false;
            }
            if (dx == 0 && dy == 0) {
                return true;
            }
        }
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

    /** How far a box is ahead of another in the direction (dx, dy), along either axis; 0 or less if it is not ahead. */
    private static long distanceBeyond(Box moving, Box other, long dx, long dy) {
        long horizontal = dx > 0 ? moving.x() - other.right() : dx < 0 ? other.x() - moving.right() : 0;
        long vertical = dy > 0 ? moving.y() - other.bottom() : dy < 0 ? other.y() - moving.bottom() : 0;
        return Math.max(horizontal, vertical);
    }
}

package life.search.arena;

import java.util.List;
import java.util.stream.Stream;
import life.analysis.Classification;
import life.analysis.objects.Cycle;
import life.analysis.objects.PeriodicObject;
import life.core.Board;
import life.core.Box;
import life.core.Moment;
import life.core.Point;

/**
 * A spaceship that has been removed from an arena, or several that fly close together.
 *
 * @param shape its phases, of which the first is at generation 0 and at the origin; their number is even
 * @param box contains all those phases
 * @param objects the spaceships that the census finds in it
 * @param start a generation at which it is in its first phase, with its top-left corner at (x, y)
 */
record Ship(PeriodicObject shape, Box box, List<Classification> objects, int start, int x, int y) {

    /** Cells that are this far apart along an axis share no neighbour. */
    static final int SAFE_DISTANCE = 3;

    /** From its first phase, which must be at generation 0 and have its top-left corner at the origin. */
    static Ship of(Moment first, int period, List<Classification> objects) {
        List<Board> run = Stream.iterate(first, Moment::next)
                .limit(period + 1)
                .map(Moment::board)
                .toList();
        Box end = run.get(period).bounds().orElseThrow();
        PeriodicObject shape = PeriodicObject.of(run.subList(0, period), 0, new Cycle(period, end.x(), end.y()));
        return new Ship(shape, shape.boundsDuring(0, period - 1), objects, 0, 0, 0);
    }

    /** The same ship, with its first phase at another generation and place. */
    Ship placed(int generation, int left, int top) {
        return new Ship(shape, box, objects, generation, left, top);
    }

    int period() {
        return (int) shape.cycle().period();
    }

    List<Point> cellsAt(int generation) {
        return shape.at(generation - start).translated(x, y);
    }

    /** How far the ship is beyond a box, along an axis on which it moves away. It is never nearer later. */
    long distanceBeyond(Box other, int generation) {
        Cycle cycle = shape.cycle();
        long periods = Math.floorDiv(generation - start, period());
        return distanceBeyond(box, x + periods * cycle.dx(), y + periods * cycle.dy(), other, cycle.dx(), cycle.dy());
    }

    /** Whether two ships keep a safe distance for ever, from a generation on. */
    boolean staysClearOf(Ship other, int from) {
        int period = period() == other.period() ? period() : period() * other.period();
        Cycle motion = shape.cycle().over(period);
        Cycle otherMotion = other.shape.cycle().over(period);
        // Each common period repeats the one before, with this ship moved by (dx, dy) relative to the other.
        long dx = motion.dx() - otherMotion.dx();
        long dy = motion.dy() - otherMotion.dy();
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
        long periods = Math.floorDiv(generation - start, period());
        return box.translated(
                x + periods * shape.cycle().dx(), y + periods * shape.cycle().dy());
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

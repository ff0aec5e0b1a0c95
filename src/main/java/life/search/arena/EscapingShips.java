package life.search.arena;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import life.core.Box;
import life.core.Point;
import org.jspecify.annotations.Nullable;

/**
 * The spaceships that have been removed from an arena. They are still part of the pattern, and are only kept in another
 * form, so removing one is never a guess about the future.
 *
 * <p>A ship stays removed while two things hold. It never comes near another removed ship, which is proved once. And it
 * is beyond the box round the arena's cells, on an axis along which it moves away. Nothing spreads faster than one cell
 * a generation, so its distance from that box says how long the arena may run before the next test. A ship that fails
 * the test is put back, before anything can have touched it.
 */
final class EscapingShips {

    private enum Direction {
        LEFT,
        RIGHT,
        UP,
        DOWN;

        /** How far a box reaches in this direction. */
        long reach(Box box) {
            return switch (this) {
                case LEFT -> -box.x();
                case RIGHT -> box.right();
                case UP -> -box.y();
                case DOWN -> box.bottom();
            };
        }

        /** The cell at a place along a box's side, counted from the top or the left. */
        Point along(Box box, int place) {
            return switch (this) {
                case LEFT -> new Point(box.x(), box.y() + place);
                case RIGHT -> new Point(box.right(), box.y() + place);
                case UP -> new Point(box.x() + place, box.y());
                case DOWN -> new Point(box.x() + place, box.bottom());
            };
        }
    }

    private static final Direction[] DIRECTIONS = Direction.values();

    /** The longest period looked for grows with the soup's age, since most ships have short ones. */
    private static final int MIN_PERIOD_LIMIT = 4;

    private static final int MAX_PERIOD_LIMIT = 256;
    private static final int AGE_PER_PERIOD = 256;

    private final Arena arena;
    private final ShipRecogniser recogniser;

    /** With a reach of 3, ships that share a neighbour in only some of their phases are taken as one. */
    private final Cluster cluster = new Cluster(3);

    private final List<Ship> ships = new ArrayList<>();

    /** For each direction, how far the cells reached at the last look, and how much further that was than before. */
    private final long[] reaches = new long[DIRECTIONS.length];

    private final long[] gains = new long[DIRECTIONS.length];

    EscapingShips(Arena arena, ShipRecogniser recogniser) {
        this.arena = arena;
        this.recogniser = recogniser;
    }

    List<Ship> list() {
        return ships;
    }

    void clear() {
        ships.clear();
        Arrays.fill(reaches, 0);
        Arrays.fill(gains, 0);
    }

    /**
     * Looks for ships on the sides of the arena's cells. It is to be called at equal intervals, and looks only where a
     * side has moved outwards by the same distance twice. {@link #putBackThreatened} must follow.
     */
    void removeOutermost(int generation) {
        Box bounds = arena.bounds();
        for (Direction direction : DIRECTIONS) {
            if (bounds == null) {
                return;
            }
            int side = direction.ordinal();
            long gain = direction.reach(bounds) - reaches[side];
            boolean isSteady = gain > 0 && gain == gains[side];
            reaches[side] += gain;
            gains[side] = gain;
            while (isSteady && bounds != null && removeShipAt(outermostCell(bounds, direction), generation)) {
                bounds = arena.bounds();
            }
        }
    }

    /** Puts back each ship that the arena's cells could reach within 2 generations. Returns the {@link #safeTime}. */
    int putBackThreatened(int generation) {
        for (int i = ships.size() - 1; i >= 0; i--) {
            if (safeTime(ships.get(i), arena.bounds(), generation) < 2) {
                ships.remove(i).cellsAt(generation).forEach(cell -> arena.add(cell.x(), cell.y()));
                // The box has grown, so start again.
                i = ships.size();
            }
        }
        return safeTime(arena.bounds(), generation);
    }

    /** For how many generations the cells in a box cannot interact with any of the ships, however fast they spread. */
    int safeTime(@Nullable Box cells, int generation) {
        int time = Integer.MAX_VALUE;
        for (int i = 0; i < ships.size(); i++) {
            time = Math.min(time, safeTime(ships.get(i), cells, generation));
        }
        return time;
    }

    private static int safeTime(Ship ship, @Nullable Box cells, int generation) {
        return cells == null
                ? Integer.MAX_VALUE
                : (int) ship.distanceBeyond(cells, generation) - Ship.SAFE_DISTANCE + 1;
    }

    private Point outermostCell(Box bounds, Direction direction) {
        for (int place = 0; ; place++) {
            Point cell = direction.along(bounds, place);
            if (ArenaLayout.isAlive(arena.cells(), cell.x(), cell.y())) {
                return cell;
            }
        }
    }

    private boolean removeShipAt(Point cell, int generation) {
        int index = ArenaLayout.index((int) cell.x(), (int) cell.y());
        if (!arena.awakeRows().contains(index)) {
            return false;
        }
        boolean isWhole =
                cluster.takeFrom(arena.cells(), index, ArenaLayout.bit((int) cell.x()), ShipRecogniser.MAX_PIECES);
        cluster.returnTo(arena.cells());
        int maxPeriod = Math.min(MIN_PERIOD_LIMIT + generation / AGE_PER_PERIOD * 2, MAX_PERIOD_LIMIT);
        ShipPhases kind = isWhole ? recogniser.recognise(cluster, arena.cells(), maxPeriod) : null;
        if (kind == null) {
            return false;
        }
        Ship ship = new Ship(kind, generation, cluster.left(), cluster.top());
        for (int i = 0; i < ships.size(); i++) {
            if (!ship.staysClearOf(ships.get(i), generation)) {
                return false;
            }
        }
        cluster.eraseFrom(arena);
        ships.add(ship);
        return true;
    }
}

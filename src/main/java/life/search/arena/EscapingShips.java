package life.search.arena;

import java.util.ArrayList;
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

    /** Most ships have short periods, so the longest that is looked for starts at 4 and grows with the soup's age. */
    private static final int MIN_PERIOD_LIMIT = 4;

    private static final int MAX_PERIOD_LIMIT = 256;
    private static final int GENERATIONS_PER_PERIOD = 128;

    private final Arena arena;
    private final ShipRecogniser recogniser;

    /** With a reach of 3, ships that share a neighbour in only some of their phases are taken as one. */
    private final Cluster cluster = new Cluster(3);

    private final List<Ship> ships = new ArrayList<>();

    private final Frontier[] frontiers = {
        new Frontier(-1, 0), new Frontier(1, 0), new Frontier(0, -1), new Frontier(0, 1)
    };

    EscapingShips(Arena arena, ShipRecogniser recogniser) {
        this.arena = arena;
        this.recogniser = recogniser;
    }

    List<Ship> list() {
        return ships;
    }

    void clear() {
        ships.clear();
        for (Frontier frontier : frontiers) {
            frontier.clear();
        }
    }

    /**
     * Looks for ships on the sides of the arena's cells. It is to be called at equal intervals, and looks only where a
     * side has moved outwards by the same distance twice. {@link #putBackThreatened} must follow.
     */
    void removeOutermost(int generation) {
        Box bounds = arena.bounds();
        for (Frontier frontier : frontiers) {
            boolean isSteady = bounds != null && frontier.advancesSteadilyTo(bounds);
            while (isSteady && bounds != null && removeShipAt(frontier.liveCell(arena.cells(), bounds), generation)) {
                bounds = arena.bounds();
            }
        }
    }

    /** Puts back each ship that the arena's cells could reach within 2 generations. Returns the {@link #safeTime}. */
    int putBackThreatened(int generation) {
        int time;
        while ((time = safeTime(arena.bounds(), generation)) < 2) {
            int nearest = 0;
            while (safeTime(ships.get(nearest), arena.bounds(), generation) > time) {
                nearest++;
            }
            ships.remove(nearest).forEachCell(generation, arena::add);
        }
        return time;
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

    private boolean removeShipAt(Point cell, int generation) {
        int index = ArenaLayout.index((int) cell.x(), (int) cell.y());
        if (!arena.awakeRows().contains(index)) {
            return false;
        }
        boolean isWhole =
                cluster.takeFrom(arena.cells(), index, ArenaLayout.bit((int) cell.x()), ShipRecogniser.MAX_PIECES);
        cluster.returnTo(arena.cells());
        int maxPeriod = Math.min(MIN_PERIOD_LIMIT + generation / GENERATIONS_PER_PERIOD, MAX_PERIOD_LIMIT);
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

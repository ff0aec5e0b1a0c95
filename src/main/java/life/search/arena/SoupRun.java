package life.search.arena;

import java.util.ArrayList;
import java.util.List;
import life.core.Box;
import life.core.Point;
import life.library.soup.Soup;
import org.jspecify.annotations.Nullable;

/**
 * A soup as it runs: the cells in an arena, and the spaceships that have been removed from it. The object is reused for
 * the next soup.
 *
 * <p>A removed ship is still part of the pattern, and is only kept in another form, so removing one is never a guess about
 * the future. It stays removed while two things hold. It never comes near another removed ship, which is proved once. And
 * it is beyond the box round the arena's cells, on an axis along which it moves away. Nothing spreads faster than one cell
 * a generation, so its distance from that box says how long the arena may run before the next test. A ship that fails
 * the test is put back, before anything can have touched it.
 */
final class SoupRun {

    /** The generations between two searches for escaping ships. */
    private static final int INTERVAL = 32;

    /** Most ships have short periods, so the longest that is looked for starts at 4 and grows with the soup's age. */
    private static final int MIN_PERIOD_LIMIT = 4;

    private static final int MAX_PERIOD_LIMIT = 256;
    private static final int GENERATIONS_PER_PERIOD = 128;

    private final Arena arena;
    private final ShipRecogniser recogniser;
    private final List<Ship> ships = new ArrayList<>();

    /** With a reach of 3, ships that share a neighbour in only some of their phases are taken as one. */
    private final Cluster cluster = new Cluster(3);

    private final Frontier[] frontiers = {
        new Frontier(-1, 0), new Frontier(1, 0), new Frontier(0, -1), new Frontier(0, 1)
    };

    private int generation;

    /** When the arena must next stop: for a search for ships, or sooner if it could reach a removed ship by then. */
    private int nextCheck;

    SoupRun(Arena arena, ShipRecogniser recogniser) {
        this.arena = arena;
        this.recogniser = recogniser;
    }

    void start(Soup soup) {
        clear();
        soup.forEachCell(arena::add);
    }

    /** Returns to an empty generation 0. */
    void clear() {
        arena.clear();
        ships.clear();
        for (Frontier frontier : frontiers) {
            frontier.clear();
        }
        generation = 0;
        nextCheck = INTERVAL;
    }

    Arena arena() {
        return arena;
    }

    /** The ships that have been removed from the arena. */
    List<Ship> ships() {
        return ships;
    }

    int generation() {
        return generation;
    }

    /** Runs to a later, even generation, or stops sooner if the arena falls asleep or overflows. */
    void runTo(int end) {
        do {
            if (generation == nextCheck) {
                if (generation % INTERVAL == 0) {
                    removeOutermostShips();
                }
                // The arena runs two generations at a time, so the safe time is rounded down to an even number.
                nextCheck += Math.min(putBackThreatenedShips() & -2, INTERVAL - generation % INTERVAL);
            }
            generation += arena.advance(Math.min(end, nextCheck) - generation);
        } while (generation < end && !arena.isAsleep() && !arena.hasOverflowed());
    }

    /** Looks for ships on each side of the arena's cells that has moved outwards by the same distance twice. */
    private void removeOutermostShips() {
        Box bounds = arena.bounds();
        for (Frontier frontier : frontiers) {
            boolean isSteady = bounds != null && frontier.advancesSteadilyTo(bounds);
            while (isSteady && bounds != null && removeShipAt(frontier.liveCell(arena.cells(), bounds))) {
                bounds = arena.bounds();
            }
        }
    }

    /** Puts back each ship that the arena's cells could reach within 2 generations. Returns the {@link #safeTime}. */
    private int putBackThreatenedShips() {
        int time;
        while ((time = safeTime(arena.bounds())) < 2) {
            int nearest = 0;
            while (safeTime(ships.get(nearest), arena.bounds()) > time) {
                nearest++;
            }
            ships.remove(nearest).cellsAt(generation).forEach(cell -> arena.add(cell.x(), cell.y()));
        }
        return time;
    }

    /** For how many generations the cells in a box cannot interact with any of the ships, however fast they spread. */
    int safeTime(@Nullable Box cells) {
        int time = Integer.MAX_VALUE;
        for (int i = 0; i < ships.size(); i++) {
            time = Math.min(time, safeTime(ships.get(i), cells));
        }
        return time;
    }

    private int safeTime(Ship ship, @Nullable Box cells) {
        return cells == null
                ? Integer.MAX_VALUE
                : (int) ship.distanceBeyond(cells, generation) - Ship.SAFE_DISTANCE + 1;
    }

    private boolean removeShipAt(Point cell) {
        int index = ArenaLayout.index((int) cell.x(), (int) cell.y());
        if (!arena.awakeRows().contains(index)) {
            return false;
        }
        boolean isWhole =
                cluster.takeFrom(arena.cells(), index, ArenaLayout.bit((int) cell.x()), ShipRecogniser.MAX_PIECES);
        cluster.returnTo(arena.cells());
        int maxPeriod = Math.min(MIN_PERIOD_LIMIT + generation / GENERATIONS_PER_PERIOD, MAX_PERIOD_LIMIT);
        Ship kind = isWhole ? recogniser.recognise(cluster, arena.cells(), maxPeriod) : null;
        if (kind == null) {
            return false;
        }
        Ship ship = kind.placed(generation, cluster.left(), cluster.top());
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

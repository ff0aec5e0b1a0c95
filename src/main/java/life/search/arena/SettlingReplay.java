package life.search.arena;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import life.core.Point;
import life.library.soup.Soup;

/**
 * Finds the exact generation at which a soup settled, by running it again.
 *
 * <p>The final objects are periodic, so they can be extrapolated back to any generation. The soup has settled just
 * after the last generation at which it differs from them.
 */
final class SettlingReplay {

    private final SoupRun replay;

    SettlingReplay(SoupRun replay) {
        this.replay = replay;
    }

    /**
     * The generation at which a soup settled or, if that is below a minimum, any number below the minimum.
     *
     * @param settled the soup's finished run, whose arena is left in another phase
     * @param period the period of that arena
     */
    int settlingGeneration(Soup soup, SoupRun settled, int period, int minimum) {
        int from = Math.max(0, minimum - 1) / 2 * 2;
        replay.start(soup);
        while (replay.generation() < from) {
            replay.runTo(from);
        }
        int phase = Math.floorMod(from - settled.generation(), period);
        if (phase > 0) {
            settled.arena().advance(phase);
        }
        int firstSettled = matches(settled, from) ? 0 : from + 1;
        while (replay.generation() < settled.generation()) {
            int even = replay.generation() + 2;
            replay.runTo(even);
            settled.arena().advance(2);
            if (!matches(settled, even)) {
                firstSettled = even + 1;
            } else if (!matches(settled, even - 1)) {
                firstSettled = even;
            }
        }
        return firstSettled;
    }

    /**
     * Whether the replay has exactly the final objects at a generation, and they do not overlap. The two runs may have
     * removed different ships, so it first works out which cells of the final ships must be in the replay's arena.
     */
    private boolean matches(SoupRun settled, int generation) {
        List<Ship> finalShips = settled.ships();
        List<Ship> removedShips = replay.ships();
        Set<Point> shipCellsInArena = new HashSet<>();
        for (Ship ship : finalShips) {
            if (!removedShips.contains(ship)
                    && !ship.cellsAt(generation).stream().allMatch(shipCellsInArena::add)) {
                return false;
            }
        }
        for (Ship ship : removedShips) {
            if (!finalShips.contains(ship) && !ship.cellsAt(generation).stream().allMatch(shipCellsInArena::remove)) {
                return false;
            }
        }
        for (Point cell : shipCellsInArena) {
            if (!isAlive(replay, cell, generation) || isAlive(settled, cell, generation)) {
                return false;
            }
        }
        return replay.arena().differences(settled.arena(), generation) == shipCellsInArena.size();
    }

    private static boolean isAlive(SoupRun run, Point cell, int generation) {
        return ArenaLayout.isAlive(run.arena().cells(generation), cell.x(), cell.y());
    }
}

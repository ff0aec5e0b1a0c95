package life.game;

import static java.util.Comparator.comparingLong;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.NavigableSet;
import java.util.TreeSet;
import life.core.Board;
import life.core.BoardBuilder;
import life.core.Box;
import life.core.Point;
import life.core.error.RefusalException;
import life.text.Counts;

/**
 * Finds the connected cells that have the same state as a given cell, one horizontal run at a time. Live cells connect
 * through corners too, and dead cells do not, so a diagonal line is both one shape and a tight boundary. Hexagons
 * connect through their six sides.
 */
public final class FloodFill {

    private static final int MAX_CELLS = 1_000_000;

    private final Board board;
    private final int state;
    private final Box grid;

    /** An area that leaves this box is unbounded. */
    private final Box enclosure;

    private final NavigableSet<Box> runs = new TreeSet<>(comparingLong(Box::y).thenComparingLong(Box::x));
    private final Deque<Box> unvisitedRuns = new ArrayDeque<>();
    private final BoardBuilder area = new BoardBuilder();
    private long cells;

    private FloodFill(Board board, Point start) {
        this.board = board;
        this.state = board.stateAt(start);
        this.grid = board.edges().box();
        this.enclosure = board.edges().isFinite() ? grid : board.bounds().orElseThrow(FloodFill::notEnclosed);
    }

    /**
     * The area round a cell. It stops at the board's edges, even if they are joined.
     *
     * @throws RefusalException if the area is unbounded, or has over 1,000,000 cells
     */
    public static Board areaAt(Board board, Point start) {
        return new FloodFill(board, start).from(start);
    }

    private Board from(Point start) {
        boolean isHexagonal = board.automaton().isHexagonal();
        int northWestOrSouthEast = isHexagonal || state != 0 ? 1 : 0;
        int northEastOrSouthWest = !isHexagonal && state != 0 ? 1 : 0;
        addRuns(start.x(), start.x(), start.y());
        while (!unvisitedRuns.isEmpty()) {
            Box run = unvisitedRuns.pop();
            addRuns(run.x() - northWestOrSouthEast, run.right() + northEastOrSouthWest, run.y() - 1);
            addRuns(run.x() - northEastOrSouthWest, run.right() + northWestOrSouthEast, run.y() + 1);
        }
        return area.build();
    }

    /** Adds the new runs of a row that have a cell between two columns. */
    private void addRuns(long left, long right, long y) {
        for (long x = left; x <= right; x++) {
            Box known = runs.floor(new Box(x, y, 1, 1));
            if (known != null && known.contains(new Point(x, y))) {
                x = known.right();
            } else if (matches(x, y)) {
                long first = endOfRun(x, y, -1);
                x = endOfRun(x, y, 1);
                add(new Box(first, y, x - first + 1, 1));
            }
        }
    }

    private void add(Box run) {
        cells += run.width();
        requireWithinLimit(cells);
        runs.add(run);
        area.addRun(run.x(), run.y(), run.width());
        unvisitedRuns.push(run);
    }

    private long endOfRun(long x, long y, int direction) {
        long end = x;
        while (matches(end + direction, y)) {
            end += direction;
            requireWithinLimit(Math.abs(end - x));
        }
        return end;
    }

    private boolean matches(long x, long y) {
        Point cell = new Point(x, y);
        boolean matches = grid.contains(cell) && board.stateAt(cell) == state;
        if (matches && !enclosure.contains(cell)) {
            throw notEnclosed();
        }
        return matches;
    }

    private static void requireWithinLimit(long count) {
        if (count > MAX_CELLS) {
            throw new RefusalException("a fill covers at most " + Counts.grouped(MAX_CELLS) + " cells");
        }
    }

    private static RefusalException notEnclosed() {
        return new RefusalException(
                "that area is not enclosed, so it has no end; draw a closed outline round it first");
    }
}

package life.format;

import java.util.Optional;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Point;
import life.core.rule.Automaton;
import life.core.rule.GenerationsRule;
import life.core.rule.Rule;

/**
 * The cells that a parser has read, on the infinite plane.
 *
 * @param hasPosition whether the file gives coordinates; if not, the cells lie in a frame that starts at (0, 0)
 * @param width of that frame, including dead margins, or 0 if unknown
 * @param height of that frame, or 0 if unknown
 */
record ParsedCells(Board board, boolean hasPosition, long width, long height) {

    /** A stand-in rule with 256 states, so that a board can hold any cells until their own rule is known. It is never run. */
    static final Automaton ANY_STATES = new GenerationsRule(Rule.LIFE, Automaton.MAX_STATES);

    static ParsedCells positioned(Board board) {
        return new ParsedCells(board, true, 0, 0);
    }

    static ParsedCells framed(Board board, long width, long height) {
        return new ParsedCells(board, false, width, height);
    }

    /** Places the cells where Golly would. If some lie outside the grid it is enlarged, so that none is dropped. */
    Board placedOn(Edges grid, boolean isGridOverridden) {
        if (grid.isInfinite() || board.isEmpty()) {
            return board.withEdges(grid);
        }
        Board cells = hasPosition ? board : centred(grid, isGridOverridden);
        Box live = cells.bounds().orElseThrow();
        return cells.withEdges(grid.box().contains(live) ? grid : enlarged(grid, live));
    }

    /**
     * The frame where {@link #placedOn} has put the cells, widened to hold them all. A size that no grid can have is ignored.
     *
     * @param corner the frame's top-left cell before that
     */
    Optional<Box> frameOn(Board placed, Point corner) {
        if (board.isEmpty() || Math.min(width, height) < 1 || Math.max(width, height) > Edges.MAX_SIZE) {
            return Optional.empty();
        }
        Box before = board.bounds().orElseThrow();
        return placed.bounds()
                .map(after -> new Box(corner.x(), corner.y(), width, height)
                        .translated(after.x() - before.x(), after.y() - before.y())
                        .union(after));
    }

    /**
     * Places cells that have no position on a bounded grid. It takes the first of these that keeps them all on the grid: the
     * frame in the centre, if it fits; the frame at the top-left corner, if the grid is the file's own; or else the live cells
     * in the centre.
     */
    private Board centred(Edges grid, boolean isGridOverridden) {
        Box live = board.bounds().orElseThrow();
        boolean frameFits = fits(width, grid.width()) && fits(height, grid.height());
        long dx = -((frameFits ? width : grid.width()) / 2);
        long dy = -((frameFits ? height : grid.height()) / 2);
        return (frameFits || !isGridOverridden) && grid.box().contains(live.translated(dx, dy))
                ? board.translated(dx, dy)
                : board.translated(-live.centre().x(), -live.centre().y());
    }

    private static boolean fits(long length, int gridLength) {
        return length > 0 && (gridLength == 0 || length <= gridLength);
    }

    private static Edges enlarged(Edges grid, Box live) {
        long columns = enlarged(grid.width(), live.x(), live.right());
        long rows = enlarged(grid.height(), live.y(), live.bottom());
        long longer = Math.max(columns, rows);
        if (longer > Edges.MAX_SIZE) {
            return Edges.INFINITE;
        }
        boolean isSquare = grid.surface() == Edges.Surface.SPHERE;
        return grid.resized((int) (isSquare ? longer : columns), (int) (isSquare ? longer : rows));
    }

    private static long enlarged(int length, long first, long last) {
        return length == 0 ? 0 : Math.max(length, Math.max(-2 * first, 2 * last + 1));
    }
}

package life.format.parse;

import java.math.BigInteger;
import java.util.Optional;
import life.core.Automaton;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.text.Counts;

/**
 * The cells that a parser has read, on the infinite plane.
 *
 * @param hasPosition whether the file gives coordinates; if not, the cells lie in a frame that starts at (0, 0)
 * @param width of that frame, including dead margins, or 0 if unknown
 * @param height of that frame, or 0 if unknown
 */
record ParsedCells(Board board, boolean hasPosition, long width, long height) {

    /** Holds cells in any state until the pattern's own rule is known. It is never run. */
    static final Automaton ANY_STATES = new Automaton() {
        @Override
        public int states() {
            return Board.MAX_STATES;
        }

        @Override
        public int nextState(Neighbours cells) {
            return cells.stateAt(0, 0);
        }
    };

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

    /** The error to report if the grid had to be enlarged. */
    static Optional<String> gridError(Board placed, Edges grid) {
        BigInteger outside =
                grid.isInfinite() ? BigInteger.ZERO : placed.erased(grid.box()).population();
        if (outside.signum() == 0) {
            return Optional.empty();
        }
        String lie = outside.equals(BigInteger.ONE) ? "1 cell lies" : Counts.grouped(outside) + " cells lie";
        String remedy = placed.edges().isInfinite()
                ? "the infinite plane, :P0,0,"
                : placed.edges().toString();
        return Optional.of(lie + " outside the grid " + grid + "; " + remedy + " would hold all");
    }

    /**
     * Centres the frame if it fits the grid. Otherwise the cells start at the corner of the file's own grid. If they do
     * not fit there, or the user chose the grid, the live cells are centred.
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
        boolean isSquare = grid.kind() == Edges.Kind.SPHERE;
        return grid.resized((int) (isSquare ? longer : columns), (int) (isSquare ? longer : rows));
    }

    private static long enlarged(int length, long first, long last) {
        return length == 0 ? 0 : Math.max(length, Math.max(-2 * first, 2 * last + 1));
    }
}

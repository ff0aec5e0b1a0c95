package life.engine.tile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import life.core.Box;
import life.core.Edges;
import life.core.Point;
import life.core.error.CoordinateLimitException;
import life.core.tree.Leaf;
import life.core.tree.QuadtreeBuilder;
import life.engine.tile.kernel.TileKernel;

/**
 * Implements the edges of a bounded grid for tiles.
 *
 * <p>A tile that an edge passes through has a mask, and the kernel does not write the cells outside the mask. Beyond a
 * wall those cells stay dead. Beyond a joined edge there is a ring of <em>ghost cells</em>, one cell thick, each a copy
 * of the cell that {@link Edges#locate} maps it to. So the kernel needs no knowledge of edges, and this class needs
 * none of the grid's topology. The ring is divided into {@link GhostCopy} segments only where tiles exist, so a very
 * long edge costs nothing.
 */
final class GhostCells {

    private final Edges edges;
    private final Box board;
    private final long[] everyCell = new long[TileKernel.LENGTH];
    private final List<Box> ring = new ArrayList<>();
    private final Map<TileCoord, List<GhostCopy>> copiesByGhostTile = new HashMap<>();

    GhostCells(Edges edges) {
        this.edges = edges;
        this.board = edges.box();
        Arrays.fill(everyCell, -1L);
        if (edges.surface() == Edges.Surface.WALLS) {
            return;
        }
        for (int side = 0; side < 2; side++) {
            long x = side == 0 ? board.x() - 1 : board.right() + 1;
            long y = side == 0 ? board.y() - 1 : board.bottom() + 1;
            if (edges.width() > 0) {
                ring.add(new Box(x, board.y(), 1, board.height()));
            }
            if (edges.height() > 0) {
                ring.add(new Box(board.x(), y, board.width(), 1));
            }
            if (edges.isFinite()) {
                ring.add(new Box(x, board.y() - 1, 1, 1));
                ring.add(new Box(x, board.bottom() + 1, 1, 1));
            }
        }
    }

    /**
     * The cells of a tile that the kernel writes. Cells past the coordinate limit are included, so they can be
     * detected.
     */
    long[] mask(TileCoord coord) {
        long columns = columnsOnBoard(coord);
        long rows = rowsOnBoard(coord);
        if ((columns & rows) == -1L) {
            return everyCell;
        }
        long[] mask = new long[TileKernel.LENGTH];
        for (int y = 0; y < Leaf.SIDE; y++) {
            mask[TileKernel.TOP + y] = (rows >>> y & 1) * columns;
        }
        return mask;
    }

    /** Whether a tile's mask is empty. */
    boolean excludes(TileCoord coord) {
        return columnsOnBoard(coord) == 0 || rowsOnBoard(coord) == 0;
    }

    /** Whether a tile may hold cells that are copied to ghost cells, or cells past the coordinate limit. */
    boolean needsEdgeHandling(TileCoord coord) {
        Box tile = coord.box();
        boolean reachesEdge = tile.x() <= board.x()
                || tile.y() <= board.y()
                || tile.right() >= board.right()
                || tile.bottom() >= board.bottom();
        return reachesEdge && (!ring.isEmpty() || passesLimit(coord));
    }

    /** Throws {@link CoordinateLimitException} if a tile has an occupied cell past the coordinate limit. */
    void checkLimit(Tile tile, TileStorage cells, int phase) {
        if (passesLimit(tile.coord())) {
            Box box = tile.coord().box();
            long[][] bits = cells.newBits();
            cells.read(tile.slot(), phase, bits);
            QuadtreeBuilder limitChecker = new QuadtreeBuilder();
            for (long[] rows : bits) {
                for (int y = 0; y < Leaf.SIDE; y++) {
                    limitChecker.addBits(box.x(), box.y() + y, rows[y]);
                }
            }
        }
    }

    /**
     * The copies that read from a tile. If a ghost cell beside A copies B, then one beside B copies A. So these copies
     * are found beside the cells that this tile's own ghost cells copy.
     */
    List<GhostCopy> copiesFrom(TileCoord coord) {
        Set<TileCoord> across = new HashSet<>();
        for (GhostCopy copy : copiesAround(Set.of(coord))) {
            across.add(copy.sourceTile());
        }
        List<GhostCopy> copies = new ArrayList<>();
        for (GhostCopy copy : copiesAround(across)) {
            if (copy.sourceTile().equals(coord)) {
                copies.add(copy);
            }
        }
        return copies;
    }

    /** Clears the cache of copies. */
    void clearCache() {
        copiesByGhostTile.clear();
    }

    /** The copies that write to these tiles or to their neighbours. */
    private List<GhostCopy> copiesAround(Set<TileCoord> coords) {
        Set<TileCoord> visited = new HashSet<>();
        List<GhostCopy> copies = new ArrayList<>();
        for (TileCoord coord : coords) {
            for (int direction = 0; direction < Directions.COUNT; direction++) {
                if (visited.add(coord.towards(direction))) {
                    copies.addAll(copiesByGhostTile.computeIfAbsent(coord.towards(direction), this::copiesInto));
                }
            }
        }
        return copies;
    }

    private List<GhostCopy> copiesInto(TileCoord coord) {
        List<GhostCopy> copies = new ArrayList<>();
        for (Box side : ring) {
            side.intersection(coord.box()).ifPresent(ghosts -> cut(ghosts, copies));
        }
        return copies;
    }

    /** Splits a line of ghost cells wherever their source cells cross into another tile or stop being adjacent. */
    private void cut(Box ghosts, List<GhostCopy> copies) {
        long last = Math.max(ghosts.width(), ghosts.height()) - 1;
        long start = 0;
        while (start <= last) {
            long end = last;
            while (end > start && !isOneCopy(ghosts, start, end)) {
                end--;
            }
            copies.add(GhostCopy.between(
                    cellFor(ghosts, start), cellFor(ghosts, end), ghost(ghosts, start), ghost(ghosts, end)));
            start = end + 1;
        }
    }

    /**
     * Whether the source cells form one straight line in one tile. They jump at most once along an edge, so checking
     * the first, second and last is enough.
     */
    private boolean isOneCopy(Box ghosts, long start, long end) {
        Point first = cellFor(ghosts, start);
        Point second = cellFor(ghosts, start + 1);
        Point last = cellFor(ghosts, end);
        return last.x() == first.x() + (end - start) * Long.signum(second.x() - first.x())
                && last.y() == first.y() + (end - start) * Long.signum(second.y() - first.y())
                && Math.abs(second.x() - first.x()) + Math.abs(second.y() - first.y()) == 1
                && TileCoord.of(last).equals(TileCoord.of(first));
    }

    private Point cellFor(Box ghosts, long index) {
        return edges.locate(ghost(ghosts, index)).orElseThrow();
    }

    private static Point ghost(Box ghosts, long index) {
        return ghosts.width() > 1
                ? new Point(ghosts.x() + index, ghosts.y())
                : new Point(ghosts.x(), ghosts.y() + index);
    }

    private boolean passesLimit(TileCoord coord) {
        return !edges.isFinite() && !Edges.INFINITE.box().contains(coord.box());
    }

    private long columnsOnBoard(TileCoord coord) {
        long x = coord.box().x();
        return edges.width() == 0 ? -1L : between(board.x() - x, board.right() - x);
    }

    private long rowsOnBoard(TileCoord coord) {
        long y = coord.box().y();
        return edges.height() == 0 ? -1L : between(board.y() - y, board.bottom() - y);
    }

    /** A word with the bits from first to last set, clipped to 0 to 63. */
    private static long between(long first, long last) {
        return first >= Leaf.SIDE || last < 0
                ? 0
                : Leaf.span((int) Math.max(first, 0), (int) Math.min(last, Leaf.SIDE - 1));
    }
}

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
import life.engine.tile.kernel.Kernel;

/**
 * A board's edges, as tiles need to know them.
 *
 * <p>A tile that an edge cuts has a mask, and the kernel leaves the cells outside it alone. Beyond a wall they stay
 * dead. Beyond a joined edge lies a ring of ghosts, one cell thick, each a copy of the cell that {@link Edges#locate}
 * gives for it. So the kernel knows nothing of edges, and this class nothing of their shapes. The ring is cut into
 * {@link Seam}s only where tiles ask for it, which makes the length of an edge free.
 */
final class Border {

    private final Edges edges;
    private final Box board;
    private final long[] everyCell = new long[Kernel.LENGTH];
    private final List<Box> ring = new ArrayList<>();
    private final Map<Place, List<Seam>> seamsByGhosts = new HashMap<>();

    Border(Edges edges) {
        this.edges = edges;
        this.board = edges.box();
        Arrays.fill(everyCell, -1L);
        if (edges.kind() == Edges.Kind.WALLS) {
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

    /** The cells of a tile that the rule applies to. That includes any past the limit, so that they can be noticed. */
    long[] mask(Place place) {
        long columns = columnsOnBoard(place);
        long rows = rowsOnBoard(place);
        if ((columns & rows) == -1L) {
            return everyCell;
        }
        long[] mask = new long[Kernel.LENGTH];
        for (int y = 0; y < Leaf.SIDE; y++) {
            mask[Kernel.TOP + y] = (rows >>> y & 1) * columns;
        }
        return mask;
    }

    /** Whether a tile's mask is empty. */
    boolean excludes(Place place) {
        return columnsOnBoard(place) == 0 || rowsOnBoard(place) == 0;
    }

    /** Whether a tile may have cells that ghosts stand for, or cells past the coordinate limit. */
    boolean watches(Place place) {
        Box tile = place.box();
        boolean reachesEdge = tile.x() <= board.x()
                || tile.y() <= board.y()
                || tile.right() >= board.right()
                || tile.bottom() >= board.bottom();
        return reachesEdge && (!ring.isEmpty() || passesLimit(place));
    }

    /** Throws {@link CoordinateLimitException} if a tile has a live cell past the coordinate limit. */
    void checkLimit(Tile tile, Cells cells, int phase) {
        if (passesLimit(tile.place())) {
            Box box = tile.place().box();
            Leaf leaf = cells.toLeaf(tile.slot(), phase);
            QuadtreeBuilder refusingSuchCells = new QuadtreeBuilder();
            for (int y = 0; y < Leaf.SIDE; y++) {
                refusingSuchCells.addBits(box.x(), box.y() + y, leaf.row(y));
            }
        }
    }

    /**
     * The seams whose cells are in a tile. Being neighbours is mutual, so their ghosts lie next to the cells that this
     * tile's own ghosts stand for.
     */
    List<Seam> seamsFrom(Place place) {
        Set<Place> across = new HashSet<>();
        for (Seam seam : seamsAround(Set.of(place))) {
            across.add(seam.cellsPlace());
        }
        List<Seam> seams = new ArrayList<>();
        for (Seam seam : seamsAround(across)) {
            if (seam.cellsPlace().equals(place)) {
                seams.add(seam);
            }
        }
        return seams;
    }

    /** Frees the seams found so far. */
    void forget() {
        seamsByGhosts.clear();
    }

    /** The seams whose ghosts are in these tiles or next to them. */
    private List<Seam> seamsAround(Set<Place> places) {
        Set<Place> visited = new HashSet<>();
        List<Seam> seams = new ArrayList<>();
        for (Place place : places) {
            for (int direction = 0; direction < Directions.COUNT; direction++) {
                if (visited.add(place.towards(direction))) {
                    seams.addAll(seamsByGhosts.computeIfAbsent(place.towards(direction), this::seamsInto));
                }
            }
        }
        return seams;
    }

    private List<Seam> seamsInto(Place place) {
        List<Seam> seams = new ArrayList<>();
        for (Box side : ring) {
            side.intersection(place.box()).ifPresent(ghosts -> cut(ghosts, seams));
        }
        return seams;
    }

    /** Cuts a line of ghosts wherever their cells leave a tile or stop following one another. */
    private void cut(Box ghosts, List<Seam> seams) {
        long last = Math.max(ghosts.width(), ghosts.height()) - 1;
        long start = 0;
        while (start <= last) {
            long end = last;
            while (end > start && !isOneSeam(ghosts, start, end)) {
                end--;
            }
            seams.add(Seam.between(
                    cellFor(ghosts, start), cellFor(ghosts, end), ghost(ghosts, start), ghost(ghosts, end)));
            start = end + 1;
        }
    }

    /** Along one edge the cells follow one another but for one jump at most, which would put the last out of line. */
    private boolean isOneSeam(Box ghosts, long start, long end) {
        Point first = cellFor(ghosts, start);
        Point second = cellFor(ghosts, start + 1);
        Point last = cellFor(ghosts, end);
        return last.x() == first.x() + (end - start) * Long.signum(second.x() - first.x())
                && last.y() == first.y() + (end - start) * Long.signum(second.y() - first.y())
                && Math.abs(second.x() - first.x()) + Math.abs(second.y() - first.y()) == 1
                && Place.of(last).equals(Place.of(first));
    }

    private Point cellFor(Box ghosts, long index) {
        return edges.locate(ghost(ghosts, index)).orElseThrow();
    }

    private static Point ghost(Box ghosts, long index) {
        return ghosts.width() > 1
                ? new Point(ghosts.x() + index, ghosts.y())
                : new Point(ghosts.x(), ghosts.y() + index);
    }

    private boolean passesLimit(Place place) {
        return !edges.isFinite() && !Edges.INFINITE.box().contains(place.box());
    }

    private long columnsOnBoard(Place place) {
        long x = place.box().x();
        return edges.width() == 0 ? -1L : between(board.x() - x, board.right() - x);
    }

    private long rowsOnBoard(Place place) {
        long y = place.box().y();
        return edges.height() == 0 ? -1L : between(board.y() - y, board.bottom() - y);
    }

    /** Those of the bits 0 to 63 that lie from first to last. */
    private static long between(long first, long last) {
        return first >= Leaf.SIDE || last < 0
                ? 0
                : Leaf.span((int) Math.max(first, 0), (int) Math.min(last, Leaf.SIDE - 1));
    }
}

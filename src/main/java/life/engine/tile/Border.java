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
import life.core.tree.Leaf;
import life.core.tree.OutOfRangeException;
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
        if (edges.kind() != Edges.Kind.WALLS && edges.height() > 0) {
            int corner = edges.width() > 0 ? 1 : 0;
            ring.add(new Box(board.x() - corner, board.y() - 1, board.width() + 2 * corner, 1));
            ring.add(new Box(board.x() - corner, board.bottom() + 1, board.width() + 2 * corner, 1));
        }
        if (edges.kind() != Edges.Kind.WALLS && edges.width() > 0) {
            ring.add(new Box(board.x() - 1, board.y(), 1, board.height()));
            ring.add(new Box(board.right() + 1, board.y(), 1, board.height()));
        }
    }

    /** Whether a tile has cells on an edge or beyond it. An endless side's edge is the coordinate limit. */
    boolean touches(Place place) {
        Box tile = place.box();
        return tile.x() <= board.x()
                || tile.y() <= board.y()
                || tile.right() >= board.right()
                || tile.bottom() >= board.bottom();
    }

    /** The cells of a tile that the rule applies to. That includes any past the limit, so that they can be noticed. */
    long[] mask(Place place) {
        if (!touches(place)) {
            return everyCell;
        }
        Box tile = place.box();
        long columns = edges.width() == 0 ? -1L : between(board.x() - tile.x(), board.right() - tile.x());
        long rows = edges.height() == 0 ? -1L : between(board.y() - tile.y(), board.bottom() - tile.y());
        long[] mask = new long[Kernel.LENGTH];
        for (int y = 0; y < Leaf.SIDE; y++) {
            mask[Kernel.TOP + y] = (rows >>> y & 1) * columns;
        }
        return mask;
    }

    /** Throws {@link OutOfRangeException} if a tile has a live cell past the coordinate limit. */
    void checkLimit(Tile tile, int phase) {
        if (edges.isFinite() || Edges.INFINITE.box().contains(tile.place().box())) {
            return;
        }
        Box box = tile.place().box();
        QuadtreeBuilder refusesSuchCells = new QuadtreeBuilder();
        for (int y = 0; y < Leaf.SIDE; y++) {
            refusesSuchCells.addBits(box.x(), box.y() + y, tile.row(y, phase));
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
        long count = Math.max(ghosts.width(), ghosts.height());
        for (long start = 0, end; start < count; start = end + 1) {
            Point first = cellFor(ghosts, start);
            end = start;
            while (end + 1 < count && isInLine(first, cellFor(ghosts, end + 1), end + 1 - start)) {
                end++;
            }
            seams.add(Seam.between(first, cellFor(ghosts, end), ghost(ghosts, start), ghost(ghosts, end)));
        }
    }

    private static boolean isInLine(Point first, Point cell, long distance) {
        long dx = Math.abs(cell.x() - first.x());
        long dy = Math.abs(cell.y() - first.y());
        return Math.min(dx, dy) == 0 && dx + dy == distance && Place.of(cell).equals(Place.of(first));
    }

    private Point cellFor(Box ghosts, long index) {
        return edges.locate(ghost(ghosts, index)).orElseThrow();
    }

    private static Point ghost(Box ghosts, long index) {
        return ghosts.width() > 1
                ? new Point(ghosts.x() + index, ghosts.y())
                : new Point(ghosts.x(), ghosts.y() + index);
    }

    /** Those of the bits 0 to 63 that lie from first to last. */
    private static long between(long first, long last) {
        return first >= Leaf.SIDE || last < 0
                ? 0
                : Leaf.span((int) Math.max(first, 0), (int) Math.min(last, Leaf.SIDE - 1));
    }
}

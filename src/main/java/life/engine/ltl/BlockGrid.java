package life.engine.ltl;

import java.util.ArrayList;
import java.util.List;
import life.core.Box;
import life.core.Edges;
import life.core.Point;

/**
 * Divides the board into the squares of the {@linkplain Block blocks}. They start at the corner of a bounded grid. On the
 * plane one is centred on the origin, so that a small pattern needs no other.
 */
final class BlockGrid {

    private static final int LEAST_WIDTH = 256;

    /** The side of the largest block that a {@link StencilCounter} can count. */
    private static final int MOST_WIDTH = 2048;

    /** Cells in one block, which is given by its column and row. Moved by (dx, dy), they are part of some larger box. */
    record Part(Point block, Box cells, long dx, long dy) {}

    private final Edges edges;
    private final Point corner;
    private final int side;

    BlockGrid(Edges edges, int range) {
        this.edges = edges;
        // With the cells that are in range of it, a block fills a whole number of words.
        this.side = (Math.min(MOST_WIDTH, Math.max(LEAST_WIDTH, 16 * range)) & -Long.SIZE) - 2 * range;
        this.corner = edges.isInfinite()
                ? new Point(-side / 2, -side / 2)
                : new Point(edges.box().x(), edges.box().y());
    }

    int side() {
        return side;
    }

    boolean wraps() {
        return edges.surface() == Edges.Surface.WRAP && !edges.isInfinite();
    }

    /** Splits a box at the sides of the blocks. What is beyond the edges is wrapped on a torus, and otherwise dropped. */
    List<Part> split(Box box) {
        Box grid = edges.isInfinite() ? box : edges.box();
        Box kept = wraps() ? box : box.intersection(grid).orElseThrow();
        List<Part> parts = new ArrayList<>();
        for (long y = kept.y(), height; y <= kept.bottom(); y += height) {
            long top = grid.y() + Math.floorMod(y - grid.y(), grid.height());
            long row = Math.floorDiv(top - corner.y(), side);
            height =
                    Math.min(Math.min(kept.bottom() - y, grid.bottom() - top) + 1, corner.y() + (row + 1) * side - top);
            for (long x = kept.x(), width; x <= kept.right(); x += width) {
                long left = grid.x() + Math.floorMod(x - grid.x(), grid.width());
                long column = Math.floorDiv(left - corner.x(), side);
                width = Math.min(
                        Math.min(kept.right() - x, grid.right() - left) + 1, corner.x() + (column + 1) * side - left);
                parts.add(new Part(new Point(column, row), new Box(left, top, width, height), x - left, y - top));
            }
        }
        return parts;
    }
}

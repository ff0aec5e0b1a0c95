package life.engine.ltl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import life.core.Box;
import life.core.Edges;
import life.core.Point;

/**
 * The blocks of a board. Their squares start at the corner of a bounded grid. On the plane one is centred on the origin,
 * so that a small pattern needs no other.
 */
final class BlockGrid {

    /** Cells in one block, which is given by its column and row. Moved by (dx, dy), they are part of some larger box. */
    record BlockPart(Point block, Box cells, long dx, long dy) {}

    final Map<Point, CellBlock> blocks = new HashMap<>();
    final Edges edges;
    final int side;

    /** A box whose top-left cell is that of the block in column 0 and row 0. */
    private final Box first;

    BlockGrid(Edges edges, int range) {
        this.edges = edges;
        // Counting starts twice the range before a block. That is a small part of it, and the total is whole words.
        this.side = (Math.min(2048, Math.max(256, 16 * range)) & -Long.SIZE) - 2 * range;
        this.first = edges.isInfinite() ? Box.around(new Point(0, 0), side / 2) : edges.box();
    }

    boolean wraps() {
        return edges.surface() == Edges.Surface.WRAP && !edges.isInfinite();
    }

    /** Splits a box at the sides of the blocks. What is beyond the edges is wrapped on a torus, and otherwise dropped. */
    List<BlockPart> split(Box box) {
        Box grid = edges.isInfinite() ? box : edges.box();
        Box kept = wraps() ? box : box.intersection(grid).orElseThrow();
        List<BlockPart> parts = new ArrayList<>();
        for (long y = kept.y(), height; y <= kept.bottom(); y += height) {
            long top = grid.y() + Math.floorMod(y - grid.y(), grid.height());
            long row = Math.floorDiv(top - first.y(), side);
            height = Math.min(Math.min(kept.bottom() - y, grid.bottom() - top) + 1, first.y() + (row + 1) * side - top);
            for (long x = kept.x(), width; x <= kept.right(); x += width) {
                long left = grid.x() + Math.floorMod(x - grid.x(), grid.width());
                long column = Math.floorDiv(left - first.x(), side);
                width = Math.min(
                        Math.min(kept.right() - x, grid.right() - left) + 1, first.x() + (column + 1) * side - left);
                parts.add(new BlockPart(new Point(column, row), new Box(left, top, width, height), x - left, y - top));
            }
        }
        return parts;
    }
}

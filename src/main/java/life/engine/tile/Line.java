package life.engine.tile;

import life.core.Point;
import life.core.tree.Leaf;
import life.engine.tile.kernel.Kernel;

/** Part of a row or a column of a tile, from the cell in bit x of word y. Its cells travel as bits, the first lowest. */
record Line(int x, int y, int length, boolean vertical) {

    /** The line between two cells that are in one tile, and in one row or column. */
    static Line between(Point a, Point b) {
        return new Line(
                Math.floorMod(Math.min(a.x(), b.x()), Leaf.SIDE),
                Math.floorMod(Math.min(a.y(), b.y()), Leaf.SIDE) + Kernel.TOP,
                (int) (Math.abs(a.x() - b.x()) + Math.abs(a.y() - b.y())) + 1,
                a.y() != b.y());
    }

    long read(long[] rows) {
        if (!vertical) {
            return rows[y] >>> x & Leaf.span(0, length - 1);
        }
        long cells = 0;
        for (int i = 0; i < length; i++) {
            cells |= (rows[y + i] >>> x & 1) << i;
        }
        return cells;
    }

    /** Returns a bit for each column that changed. */
    long write(long[] rows, long cells) {
        long changes = read(rows) ^ cells;
        if (!vertical) {
            rows[y] ^= changes << x;
            return changes << x;
        }
        for (long left = changes; left != 0; left &= left - 1) {
            rows[y + Long.numberOfTrailingZeros(left)] ^= 1L << x;
        }
        return changes == 0 ? 0 : 1L << x;
    }
}

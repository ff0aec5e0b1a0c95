package life.engine.tile;

import life.core.Point;
import life.core.tree.Leaf;

/** Part of a row or column of a tile, starting at its cell (x, y). It is read and written as bits, the first lowest. */
record TileSegment(int x, int y, int length, boolean vertical) {

    /** The line between two cells that are in one tile, and in one row or column. */
    static TileSegment between(Point a, Point b) {
        return new TileSegment(
                Math.floorMod(Math.min(a.x(), b.x()), Leaf.SIDE),
                Math.floorMod(Math.min(a.y(), b.y()), Leaf.SIDE),
                (int) (Math.abs(a.x() - b.x()) + Math.abs(a.y() - b.y())) + 1,
                a.y() != b.y());
    }

    /** Reads the cells. {@code tile} is the index of the tile's first row in {@code rows}. */
    long read(long[] rows, int tile) {
        if (!vertical) {
            return rows[tile + y] >>> x & Leaf.span(0, length - 1);
        }
        long cells = 0;
        for (int i = tile + y + length - 1; i >= tile + y; i--) {
            cells = cells << 1 | (rows[i] >>> x & 1);
        }
        return cells;
    }

    /** Writes the cells, and returns a bit for each column that changed. */
    long write(long[] rows, int tile, long cells) {
        if (!vertical) {
            long change = (read(rows, tile) ^ cells) << x;
            rows[tile + y] ^= change;
            return change;
        }
        long changes = 0;
        long aligned = Long.rotateLeft(cells, x);
        for (int i = tile + y; i < tile + y + length; i++) {
            long change = (rows[i] ^ aligned) & 1L << x;
            rows[i] ^= change;
            changes |= change;
            aligned = Long.rotateRight(aligned, 1);
        }
        return changes;
    }
}

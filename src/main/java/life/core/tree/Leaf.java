package life.core.tree;

import java.util.function.IntToLongFunction;

/** A square of 64 by 64 cells. Bit x of row y is the cell (x, y), so the lowest bit is leftmost. */
public final class Leaf implements Node {

    public static final int LEVEL = 6;
    public static final int SIDE = 1 << LEVEL;
    /** The memory that a leaf takes. */
    public static final int BYTES = 552;

    public static final Leaf EMPTY = new Leaf(new long[SIDE], 0);
    static final Leaf FULL = of(y -> -1L);

    private final long[] rows;
    private final int population;

    private Leaf(long[] rows, int population) {
        this.rows = rows;
        this.population = population;
    }

    /** A leaf that takes ownership of the 64 rows. The caller must not modify them afterwards. */
    public static Leaf owning(long[] rows) {
        int population = 0;
        for (long row : rows) {
            population += Long.bitCount(row);
        }
        return population == 0 ? EMPTY : new Leaf(rows, population);
    }

    public static Leaf of(IntToLongFunction rowAt) {
        long[] rows = new long[SIDE];
        for (int y = 0; y < SIDE; y++) {
            rows[y] = rowAt.applyAsLong(y);
        }
        return owning(rows);
    }

    /** The row whose cells {@code from} to {@code to}, inclusive, are set. */
    public static long span(int from, int to) {
        return (-1L << from) & (-1L >>> (SIDE - 1 - to));
    }

    public long row(int y) {
        return rows[y];
    }

    /** A row with a bit for each column that is not empty. */
    public long occupiedColumns() {
        long columns = 0;
        for (long row : rows) {
            columns |= row;
        }
        return columns;
    }

    /** A word with a bit for each row that is not empty. */
    public long occupiedRows() {
        long occupied = 0;
        for (int y = 0; y < SIDE; y++) {
            occupied |= rows[y] == 0 ? 0 : 1L << y;
        }
        return occupied;
    }

    @Override
    public int level() {
        return LEVEL;
    }

    @Override
    public long population() {
        return population;
    }

    @Override
    public long leafCount() {
        return population == 0 ? 0 : 1;
    }
}

package life.engine.ltl;

import java.util.Arrays;

/** A list of cells, sorted into rows. Coordinates are small and not negative. */
final class CellRows {

    private final int[][] columns;
    private final int[] sizes;

    CellRows(int height) {
        columns = new int[height][0];
        sizes = new int[height];
    }

    void clear() {
        Arrays.fill(sizes, 0);
    }

    /** Adds the cell (x + i, y) for each bit i that is set. */
    void addBits(int x, int y, long bits) {
        int size = sizes[y];
        if (size + Long.SIZE > columns[y].length) {
            columns[y] = Arrays.copyOf(columns[y], 2 * size + Long.SIZE);
        }
        int[] row = columns[y];
        for (long rest = bits; rest != 0; rest &= rest - 1) {
            row[size++] = x + Long.numberOfTrailingZeros(rest);
        }
        sizes[y] = size;
    }

    /** Adds a weight to {@code sums[x + offset]} for each cell (x, y) of a row. The row may be out of range. */
    void addTo(int[] sums, int y, int offset, int weight) {
        if (y >= 0 && y < sizes.length) {
            int[] row = columns[y];
            for (int i = 0, size = sizes[y]; i < size; i++) {
                sums[row[i] + offset] += weight;
            }
        }
    }
}

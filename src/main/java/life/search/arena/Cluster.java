package life.search.arena;

import static life.engine.tile.kernel.RowKernel.OWN_CELLS;
import static life.search.arena.ArenaLayout.STRIDE;
import static life.search.arena.ArenaLayout.TILE_WIDTH;

import java.util.Arrays;

/**
 * Cells that are connected by steps of at most some <i>reach</i> along each axis. With a reach of 2, cells of different
 * clusters share no neighbour, so they cannot affect each other in the next generation. A cluster with a reach of 1 is
 * an <i>island</i>.
 *
 * <p>A flood fill finds the cluster, and stores it as <i>pieces</i>: some of the cells of one row each. The object is
 * reused for the next cluster.
 */
final class Cluster {

    private final int reach;
    private int[] indices = new int[256];
    private long[] pieces = new long[256];
    private int size;

    /** The reach is 1, 2 or 3. */
    Cluster(int reach) {
        this.reach = reach;
    }

    /**
     * Moves the cluster round a live cell out of an array that has the arena's layout. Halos are left as they are.
     * Returns false, with only a part taken, if it has more than {@code maxPieces} pieces.
     */
    boolean takeFrom(long[] cells, int index, long cell, int maxPieces) {
        size = 0;
        cells[index] &= ~cell;
        append(index, cell);
        for (int next = 0; next < size; next++) {
            if (size > maxPieces) {
                return false;
            }
            long piece = pieces[next];
            long near = piece;
            for (int step = 0; step < reach; step++) {
                near |= near << 1 | near >>> 1;
            }
            takeNear(cells, indices[next], near & OWN_CELLS);
            if ((near & ~OWN_CELLS) != 0) {
                takeNear(
                        cells,
                        indices[next] - STRIDE,
                        (near << TILE_WIDTH | piece << (TILE_WIDTH - reach)) & OWN_CELLS);
                takeNear(
                        cells,
                        indices[next] + STRIDE,
                        (near >>> TILE_WIDTH | piece >>> (TILE_WIDTH - reach)) & OWN_CELLS);
            }
        }
        return true;
    }

    /** Undoes {@link #takeFrom}. */
    void returnTo(long[] cells) {
        for (int i = 0; i < size; i++) {
            cells[indices[i]] |= pieces[i];
        }
    }

    void eraseFrom(Arena arena) {
        for (int i = 0; i < size; i++) {
            arena.setRow(indices[i], arena.cells()[indices[i]] & ~pieces[i]);
        }
    }

    int left() {
        int left = Integer.MAX_VALUE;
        for (int i = 0; i < size; i++) {
            left = Math.min(left, ArenaLayout.x(indices[i]) + Long.numberOfTrailingZeros(pieces[i]));
        }
        return left;
    }

    int top() {
        int top = Integer.MAX_VALUE;
        for (int i = 0; i < size; i++) {
            top = Math.min(top, ArenaLayout.y(indices[i]));
        }
        return top;
    }

    /**
     * Makes a bitmap of those of the cluster's cells that are alive in an even and in an odd generation. Returns false
     * if they do not fit.
     */
    boolean copyTo(Bitmap bitmap, long[] even, long[] odd) {
        bitmap.clear();
        int left = left();
        int top = top();
        for (int i = 0; i < size; i++) {
            int index = indices[i];
            int first = Long.numberOfTrailingZeros(pieces[i]);
            int x = ArenaLayout.x(index) + first - left;
            int y = ArenaLayout.y(index) - top;
            if (!bitmap.add(x, y, (pieces[i] & even[index]) >>> first, (pieces[i] & odd[index]) >>> first)) {
                return false;
            }
        }
        return true;
    }

    /** Moves into the cluster the live cells that are in some columns, and in a row within reach of the index. */
    private void takeNear(long[] cells, int index, long columns) {
        for (int row = index - reach; row <= index + reach; row++) {
            long piece = cells[row] & columns;
            cells[row] ^= piece;
            append(row, piece);
        }
    }

    /** Adds a piece unless it is empty. There is no branch on that, because it could not be predicted. */
    private void append(int index, long piece) {
        if (size == pieces.length) {
            indices = Arrays.copyOf(indices, 2 * size);
            pieces = Arrays.copyOf(pieces, 2 * size);
        }
        indices[size] = index;
        pieces[size] = piece;
        size += (int) ArenaLayout.oneIfAny(piece);
    }
}

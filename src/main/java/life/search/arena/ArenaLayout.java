package life.search.arena;

import life.core.Box;
import life.engine.tile.kernel.RowKernel;

/**
 * Where a cell is in one of the arena's arrays.
 *
 * <p>The arena is 31 by 31 tiles, and a tile is 64 rows of 60 cells. A row is one {@code long}, with its leftmost cell
 * in bit 2. Tiles are stored column by column, so the row below any row is the next element, in the same tile or not. An
 * <i>index</i> is a row's place in the array, and a tile's number is its first index divided by 64.
 */
final class ArenaLayout {

    static final int TILE_WIDTH = Long.SIZE - 2 * RowKernel.HALO;
    static final int TILE_HEIGHT = Long.SIZE;
    static final int TILES_ACROSS = 31;
    static final int TILES = TILES_ACROSS * TILES_ACROSS;
    static final int LENGTH = TILES * TILE_HEIGHT;

    /** The difference between the indices of two rows that are side by side. */
    static final int STRIDE = TILES_ACROSS * TILE_HEIGHT;

    /** The top-left cell, chosen so that a soup of 16 by 16 cells is in the middle of the middle tile. */
    private static final int LEFT = 8 - TILES_ACROSS * TILE_WIDTH / 2;

    private static final int TOP = 8 - TILES_ACROSS * TILE_HEIGHT / 2;

    /** The cells that can be alive: all but those of the outermost ring of tiles. */
    private static final Box INTERIOR = new Box(
            LEFT + TILE_WIDTH, TOP + TILE_HEIGHT, (TILES_ACROSS - 2) * TILE_WIDTH, (TILES_ACROSS - 2) * TILE_HEIGHT);

    private ArenaLayout() {}

    static int index(int x, int y) {
        return (x - LEFT) / TILE_WIDTH * STRIDE + (y - TOP);
    }

    static long bit(int x) {
        return 1L << ((x - LEFT) % TILE_WIDTH + RowKernel.HALO);
    }

    static boolean isInterior(long x, long y) {
        return x >= INTERIOR.x() && x <= INTERIOR.right() && y >= INTERIOR.y() && y <= INTERIOR.bottom();
    }

    /** Whether a cell is alive in an array. Cells outside the arena are dead. */
    static boolean isAlive(long[] cells, long x, long y) {
        return isInterior(x, y) && (cells[index((int) x, (int) y)] & bit((int) x)) != 0;
    }

    /** The x of bit 0 of a row. */
    static int x(int index) {
        return index / STRIDE * TILE_WIDTH + LEFT - RowKernel.HALO;
    }

    static int y(int index) {
        return index % STRIDE + TOP;
    }

    /** 1 if a row has any live cells and 0 if it has none, without a branch. Its halo bits must be 0. */
    static long oneIfAny(long ownCells) {
        return -ownCells >>> (Long.SIZE - 1);
    }

    static int highestBit(long bits) {
        return Long.SIZE - 1 - Long.numberOfLeadingZeros(bits);
    }

    /** Whether a tile is in the outermost ring, which is never stepped. */
    static boolean isBorder(int tile) {
        int row = tile % TILES_ACROSS;
        return tile < TILES_ACROSS || tile >= TILES - TILES_ACROSS || row == 0 || row == TILES_ACROSS - 1;
    }
}

package life.search.arena;

import java.util.Arrays;

/**
 * A set of rows of the arena: a list of tiles, and for each a bit mask of rows.
 *
 * <p>A tile stays in the list when its rows are taken, until {@link #dropEmptyTiles}. The list then seldom changes from
 * one step to the next, so the processor predicts the branches that depend on it.
 */
final class RowSet {

    private static final long ALL_ROWS = -1L;

    private final long[] rows = new long[ArenaLayout.TILES];

    /** For each tile, all bits if it is not in the list, and none if it is. */
    private final long[] unlisted = new long[ArenaLayout.TILES];

    private final int[] tiles = new int[ArenaLayout.TILES];
    private int size;
    private boolean reachedBorder;

    RowSet() {
        Arrays.fill(unlisted, ALL_ROWS);
    }

    void add(int tile, long someRows) {
        rows[tile] |= someRows;
        if ((someRows & unlisted[tile]) != 0) {
            list(tile);
        }
    }

    /** Adds rows of a tile, and every row within two of those, which may be in the tile above or below. */
    void addWithNeighbours(int tile, long someRows) {
        long withinOne = someRows | someRows << 1 | someRows >>> 1;
        add(tile, withinOne | withinOne << 1 | withinOne >>> 1);
        add(tile - 1, someRows << (Long.SIZE - 1) | someRows << (Long.SIZE - 2));
        add(tile + 1, someRows >>> (Long.SIZE - 1) | someRows >>> (Long.SIZE - 2));
    }

    /** The number of tiles in the list. */
    int size() {
        return size;
    }

    /** The tile at a place in the list. */
    int tile(int place) {
        return tiles[place];
    }

    boolean isListed(int tile) {
        return unlisted[tile] == 0;
    }

    /** Whether one of the outermost tiles has been listed since the set was cleared. */
    boolean hasReachedBorder() {
        return reachedBorder;
    }

    long rowsOf(int tile) {
        return rows[tile];
    }

    /** Removes a tile's rows from the set, and returns them. */
    long takeRows(int tile) {
        long taken = rows[tile];
        rows[tile] = 0;
        return taken;
    }

    boolean contains(int index) {
        return (rows[index / ArenaLayout.TILE_HEIGHT] >>> (index % ArenaLayout.TILE_HEIGHT) & 1) != 0;
    }

    int rowCount() {
        int count = 0;
        for (int i = 0; i < size; i++) {
            count += Long.bitCount(rows[tiles[i]]);
        }
        return count;
    }

    void dropEmptyTiles() {
        for (int i = size - 1; i >= 0; i--) {
            if (rows[tiles[i]] == 0) {
                unlisted[tiles[i]] = ALL_ROWS;
                tiles[i] = tiles[--size];
            }
        }
    }

    void clear() {
        for (int i = 0; i < size; i++) {
            rows[tiles[i]] = 0;
        }
        dropEmptyTiles();
        reachedBorder = false;
    }

    private void list(int tile) {
        unlisted[tile] = 0;
        tiles[size++] = tile;
        reachedBorder |= ArenaLayout.isBorder(tile);
    }
}

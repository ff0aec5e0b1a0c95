package life.search.arena;

/** A set of rows of the arena: a list of tiles, and for each a bit mask of rows. */
final class RowSet {

    private final long[] rows = new long[ArenaLayout.TILES];
    private final int[] tiles = new int[ArenaLayout.TILES];
    private int size;

    /** Adds at least one row of a tile. */
    void add(int tile, long someRows) {
        if (rows[tile] == 0) {
            tiles[size++] = tile;
        }
        rows[tile] |= someRows;
    }

    /** Adds at least one row of a tile, and every row within two of those, which may be in the tile above or below. */
    void addWithNeighbours(int tile, long someRows) {
        long withinOne = someRows | someRows << 1 | someRows >>> 1;
        add(tile, withinOne | withinOne << 1 | withinOne >>> 1);
        long above = someRows << (Long.SIZE - 1) | someRows << (Long.SIZE - 2);
        if (above != 0) {
            add(tile - 1, above);
        }
        long below = someRows >>> (Long.SIZE - 1) | someRows >>> (Long.SIZE - 2);
        if (below != 0) {
            add(tile + 1, below);
        }
    }

    /** The number of tiles. */
    int size() {
        return size;
    }

    /** The tile at a place in the list. */
    int tile(int place) {
        return tiles[place];
    }

    long rowsOf(int tile) {
        return rows[tile];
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

    void clear() {
        for (int i = 0; i < size; i++) {
            rows[tiles[i]] = 0;
        }
        size = 0;
    }
}

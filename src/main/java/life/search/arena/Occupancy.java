package life.search.arena;

import static life.engine.tile.kernel.RowKernel.OWN_CELLS;
import static life.search.arena.ArenaLayout.TILE_HEIGHT;

import life.core.Box;
import org.jspecify.annotations.Nullable;

/** Which rows and columns of each tile have live cells. A tile is scanned again only if it has been written to. */
final class Occupancy {

    private final long[] cells;
    private final long[] rows = new long[ArenaLayout.TILES];
    private final long[] columns = new long[ArenaLayout.TILES];

    /** Lists every tile that has been written to, and holds the rows that have not been scanned since. */
    private final RowSet used = new RowSet();

    private @Nullable Box bounds;
    private boolean isStale;

    Occupancy(long[] cells) {
        this.cells = cells;
    }

    /** Notes that some rows of a tile may have changed. */
    void written(int tile, long someRows) {
        used.add(tile, someRows);
        isStale = true;
    }

    /** Every tile that has been written to. */
    RowSet used() {
        return used;
    }

    /** The box round the live cells, or null if there are none. */
    @Nullable
    Box bounds() {
        if (isStale) {
            bounds = findBounds();
            isStale = false;
        }
        return bounds;
    }

    private @Nullable Box findBounds() {
        int left = Integer.MAX_VALUE;
        int top = Integer.MAX_VALUE;
        int right = Integer.MIN_VALUE;
        int bottom = Integer.MIN_VALUE;
        for (int i = 0; i < used.size(); i++) {
            int tile = used.tile(i);
            if (used.rowsOf(tile) != 0) {
                scan(tile);
            }
            if (rows[tile] != 0) {
                int x = ArenaLayout.x(tile * TILE_HEIGHT);
                int y = ArenaLayout.y(tile * TILE_HEIGHT);
                left = Math.min(left, x + Long.numberOfTrailingZeros(columns[tile]));
                right = Math.max(right, x + ArenaLayout.highestBit(columns[tile]));
                top = Math.min(top, y + Long.numberOfTrailingZeros(rows[tile]));
                bottom = Math.max(bottom, y + ArenaLayout.highestBit(rows[tile]));
            }
        }
        return left > right ? null : new Box(left, top, right - left + 1, bottom - top + 1);
    }

    void clear() {
        for (int i = 0; i < used.size(); i++) {
            rows[used.tile(i)] = 0;
        }
        used.clear();
        bounds = null;
    }

    private void scan(int tile) {
        long liveRows = 0;
        long liveColumns = 0;
        for (long left = rows[tile] | used.takeRows(tile); left != 0; left &= left - 1) {
            int y = Long.numberOfTrailingZeros(left);
            long row = cells[tile * TILE_HEIGHT + y] & OWN_CELLS;
            liveColumns |= row;
            liveRows |= ArenaLayout.oneIfAny(row) << y;
        }
        rows[tile] = liveRows;
        columns[tile] = liveColumns;
    }
}

package life.search.arena;

import static life.engine.tile.kernel.RowKernel.EAST_EDGE;
import static life.engine.tile.kernel.RowKernel.OWN_CELLS;
import static life.engine.tile.kernel.RowKernel.WEST_EDGE;
import static life.search.arena.ArenaLayout.TILES_ACROSS;
import static life.search.arena.ArenaLayout.TILE_HEIGHT;
import static life.search.arena.ArenaLayout.TILE_WIDTH;

import java.util.Arrays;
import life.core.Box;
import life.engine.tile.kernel.FastestKernel;
import life.engine.tile.kernel.RowKernel;
import life.engine.tile.kernel.RowKernelPair;
import org.jspecify.annotations.Nullable;

/**
 * A square of about 1,800 cells a side that runs two generations at a time, and is cleared and used again.
 *
 * <p>One array holds the present generation, which is always even, and another the odd generation before it. A step
 * computes the odd array from the even one, and then the even array in place, noting the rows that changed. A cell
 * depends only on the cells within two of it, two generations earlier. So only the rows within two of a change are
 * <i>awake</i> for the next step, and still lifes and oscillators of period 2 cost nothing.
 *
 * <p>Each row also holds copies of the two nearest cells of the rows beside it, its <i>halo</i>, so that the kernels
 * read a single column of tiles. After a step, changes in those cells are copied across. {@link ArenaLayout} has the
 * rest of the layout.
 */
final class Arena {

    private final FastestKernel<RowKernelPair> kernels;
    private final long[] even = new long[ArenaLayout.LENGTH];
    private final long[] odd = new long[ArenaLayout.LENGTH];
    private final long[] changes = new long[RowKernel.CHANGES_LENGTH];
    private final Occupancy occupancy = new Occupancy(even);
    private final RowSet awake = new RowSet();

    /** The rows that the present step computes, for each tile in the list of awake tiles. */
    private final long[] stepping = new long[ArenaLayout.TILES];

    /** Whether a cell was added outside the arena. */
    private boolean lostCell;

    Arena(FastestKernel<RowKernelPair> kernels) {
        this.kernels = kernels;
    }

    /**
     * Runs an even number of generations, and returns how many it ran. It stops early if it overflows, or if it is asleep
     * after a step.
     */
    int advance(int generations) {
        RowKernelPair pair = kernels.get();
        int done = 0;
        while (!hasOverflowed() && done < generations && (done == 0 || !isAsleep())) {
            step(pair.toOdd(), pair.toEven());
            done += 2;
        }
        return done;
    }

    /** Whether the cells are the same as two generations ago, and so will repeat for ever. */
    boolean isAsleep() {
        return awake.size() == 0;
    }

    /** Whether a change has reached the outermost tiles. The arena then no longer runs. */
    boolean hasOverflowed() {
        return lostCell || awake.hasReachedBorder();
    }

    RowSet awakeRows() {
        return awake;
    }

    /** A set that lists every tile that has had a live cell in either array. It may list empty tiles too. */
    RowSet usedTiles() {
        return occupancy.used();
    }

    /** The array that holds a generation, which must be the present one or the one before. */
    long[] cells(int generation) {
        return generation % 2 == 0 ? even : odd;
    }

    /** The array that holds the present generation. */
    long[] cells() {
        return even;
    }

    /** The box round the live cells, or null if there are none. */
    @Nullable
    Box bounds() {
        return occupancy.bounds();
    }

    /** Makes a cell alive. One that does not fit makes the arena overflow. */
    void add(long x, long y) {
        if (!ArenaLayout.isInterior(x, y)) {
            lostCell = true;
            return;
        }
        int index = ArenaLayout.index((int) x, (int) y);
        setRow(index, even[index] | ArenaLayout.bit((int) x));
    }

    /** Replaces the cells of a row, apart from its halo. */
    void setRow(int index, long cells) {
        long change = (even[index] ^ cells) & OWN_CELLS;
        if (change != 0) {
            even[index] ^= change;
            int tile = index / TILE_HEIGHT;
            long row = 1L << (index % TILE_HEIGHT);
            occupancy.written(tile, row);
            awake.addWithNeighbours(tile, row);
            updateHalos(tile, row, change);
        }
    }

    /** Replaces the cells with those of another arena. */
    void copy(Arena other) {
        clear();
        RowSet used = other.usedTiles();
        for (int i = 0; i < used.size(); i++) {
            for (int y = 0; y < TILE_HEIGHT; y++) {
                int index = used.tile(i) * TILE_HEIGHT + y;
                setRow(index, other.even[index]);
            }
        }
    }

    /** The number of cells in which two arenas differ, at the present generation or the one before. */
    int differences(Arena other, int generation) {
        int count = 0;
        for (int i = 0; i < usedTiles().size(); i++) {
            count += differencesIn(usedTiles().tile(i), cells(generation), other.cells(generation));
        }
        for (int i = 0; i < other.usedTiles().size(); i++) {
            int tile = other.usedTiles().tile(i);
            count += !usedTiles().isListed(tile) ? differencesIn(tile, cells(generation), other.cells(generation)) : 0;
        }
        return count;
    }

    void clear() {
        erase(awake);
        erase(occupancy.used());
        awake.clear();
        occupancy.clear();
        lostCell = false;
    }

    private void step(RowKernel toOdd, RowKernel toEven) {
        int tiles = awake.size();
        for (int i = 0; i < tiles; i++) {
            int tile = awake.tile(i);
            stepping[i] = awake.takeRows(tile);
            occupancy.written(tile, stepping[i]);
            toOdd.step(even, odd, tile * TILE_HEIGHT, stepping[i], changes);
        }
        for (int i = 0; i < tiles; i++) {
            int tile = awake.tile(i);
            awake.addWithNeighbours(tile, toEven.step(odd, even, tile * TILE_HEIGHT, stepping[i], changes));
            updateHalos(tile, changes[RowKernel.EDGE_ROWS], changes[RowKernel.COLUMNS]);
        }
        awake.dropEmptyTiles();
    }

    /** Copies a change in some rows and columns of a tile to the halos beside it, and wakes the rows there. */
    private void updateHalos(int tile, long rows, long columns) {
        if ((columns & WEST_EDGE) != 0) {
            copyEdge(tile, rows, WEST_EDGE, tile - TILES_ACROSS, TILE_WIDTH);
            awake.addWithNeighbours(tile - TILES_ACROSS, rows);
        }
        if ((columns & EAST_EDGE) != 0) {
            copyEdge(tile, rows, EAST_EDGE, tile + TILES_ACROSS, -TILE_WIDTH);
            awake.addWithNeighbours(tile + TILES_ACROSS, rows);
        }
    }

    private void copyEdge(int tile, long rows, long edge, int neighbour, int rotation) {
        long halo = Long.rotateLeft(edge, rotation);
        for (long left = rows; left != 0; left &= left - 1) {
            int y = Long.numberOfTrailingZeros(left);
            long copy = Long.rotateLeft(even[tile * TILE_HEIGHT + y], rotation);
            even[neighbour * TILE_HEIGHT + y] = (even[neighbour * TILE_HEIGHT + y] & ~halo) | (copy & halo);
        }
    }

    private void erase(RowSet rows) {
        for (int i = 0; i < rows.size(); i++) {
            int first = rows.tile(i) * TILE_HEIGHT;
            Arrays.fill(even, first, first + TILE_HEIGHT, 0);
            Arrays.fill(odd, first, first + TILE_HEIGHT, 0);
        }
    }

    private static int differencesIn(int tile, long[] cells, long[] otherCells) {
        int count = 0;
        for (int index = tile * TILE_HEIGHT; index < (tile + 1) * TILE_HEIGHT; index++) {
            count += Long.bitCount((cells[index] ^ otherCells[index]) & OWN_CELLS);
        }
        return count;
    }
}

package life.engine.tile.kernel;

/**
 * Steps chosen rows of a tile of 64 rows by one generation, for the soup search.
 *
 * <p>A row is one {@code long}, and the rows above and below a tile come directly before and after it in the array. The
 * kernel never looks left or right of the {@code long}. Instead the outer {@link #HALO} bits on each side hold copies of
 * the neighbouring tile's cells, which is enough for two generations.
 */
public interface RowKernel {

    int HALO = 2;

    /** The bits of a row that are the tile's own cells. */
    long OWN_CELLS = (-1L >>> (2 * HALO)) << HALO;

    /** The own cells of which the tile to the west, or to the east, has copies. */
    long WEST_EDGE = OWN_CELLS & ~(OWN_CELLS << HALO);

    long EAST_EDGE = OWN_CELLS & ~(OWN_CELLS >>> HALO);

    /** The places in the {@code changes} array: a bit for each changed column, and for each row with a changed edge. */
    int COLUMNS = 0;

    int EDGE_ROWS = 1;
    int CHANGES_LENGTH = 2;

    /**
     * Writes the next generation of some rows. It may also write a few rows near them, in the same tile.
     *
     * @param tile where the tile starts in both arrays
     * @param rows a bit for each row to step
     * @param changes if the kernel compares, it is filled with more detail of what changed in {@code next}
     * @return if the kernel compares, a bit for each row that changed in {@code next}; otherwise 0
     */
    long step(long[] cells, long[] next, int tile, long rows, long[] changes);
}

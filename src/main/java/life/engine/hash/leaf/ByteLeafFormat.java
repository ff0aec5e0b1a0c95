package life.engine.hash.leaf;

/**
 * Leaves of 4 by 4 cells, a byte to a cell. Two by two cells in reading order make an {@code int}, called a quad. The
 * first word holds the two northern quads and the second the two southern ones, with the western quad in the low half.
 *
 * @param livingPlanes a cell is alive if one of this many lowest bits of its state is set
 */
record ByteLeafFormat(int planes, int livingPlanes) implements LeafFormat {

    static final int SIDE = 4;
    static final int WORDS = 2;

    private static final long LOWEST_BITS = 0x0101010101010101L;

    /** The lowest bits of the four cells in a word's first row. */
    private static final long FIRST_ROW = 0x0000010100000101L;

    /** The bit position of the cell (x, y) in its word. */
    static int shiftOf(int x, int y) {
        return (x & 2) * 16 + (y & 1) * 16 + (x & 1) * 8;
    }

    @Override
    public int level() {
        return 2;
    }

    @Override
    public int words() {
        return WORDS;
    }

    @Override
    public long row(long[] leaf, int plane, int y) {
        long spread = leaf[y / 2] >>> (shiftOf(0, y) + plane) & FIRST_ROW;
        long pairs = spread | spread >>> 7;
        return (pairs & 0b0011) | (pairs >>> 30 & 0b1100);
    }

    @Override
    public void addRow(long[] leaf, int plane, int y, long bits) {
        long pairs = (bits & 0b0011) | (bits & 0b1100) << 30;
        leaf[y / 2] |= ((pairs | pairs << 7) & FIRST_ROW) << (shiftOf(0, y) + plane);
    }

    @Override
    public int population(long[] leaf) {
        int population = 0;
        for (int i = 0; i < WORDS; i++) {
            long living = 0;
            for (int plane = 0; plane < livingPlanes; plane++) {
                living |= leaf[i] >>> plane;
            }
            population += Long.bitCount(living & LOWEST_BITS);
        }
        return population;
    }
}

package life.engine.hash.leaf;

/** How a leaf stores its cells in a few words. A leaf whose cells are all in state 0 has only zero words. */
public interface LeafFormat {

    /** The side of a leaf is 2 to this power. */
    int level();

    int words();

    /** The number of bits in a state. */
    int planes();

    /** One bit of each state in row y. The lowest bit is the leftmost cell's. */
    long row(long[] leaf, int plane, int y);

    /** Sets the bits that {@link #row} returns, which must be clear. Bits beyond the side of the leaf are ignored. */
    void addRow(long[] leaf, int plane, int y, long bits);

    /** The number of live cells. */
    int population(long[] leaf);
}

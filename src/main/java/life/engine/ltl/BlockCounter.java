package life.engine.ltl;

import life.core.Box;

/** Counts the neighbours of the cells in an area of one block. Each thread reuses one counter. */
interface BlockCounter {

    /** How many columns the bitmaps of an area's cells must have to the left of it. */
    int extraColumns();

    /**
     * Finds the cells of an area whose counts allow them to be alive next.
     *
     * @param sources the cells of each of the plan's sources, in the area grown by the range
     * @param odd the cells for which that means survival, and not birth. It covers the area and the extra columns.
     * @param outcomes receives the result. It is empty, and covers the same rectangle.
     */
    void count(Bitmap[] sources, Box area, Bitmap odd, Bitmap outcomes);
}

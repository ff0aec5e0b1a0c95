package life.engine.ltl;

/** Counts the neighbours of the cells in an area of one block. Each thread reuses one counter. */
interface BlockCounter {

    /**
     * Finds the cells whose counts allow them to be alive next. Counting starts twice the range above and to the left of
     * the area, where no cell of the sources is in range.
     *
     * @param sources the cells of each of the plan's sources, in the area grown by the range
     * @param odd the cells that would survive, and not be born. It covers the area, and the columns counted before it.
     * @param outcomes receives the result. It is empty, and covers the same rectangle.
     */
    void count(BlockPlane[] sources, BlockPlane odd, BlockPlane outcomes);
}

package life.engine.ltl;

import life.core.Box;

/**
 * Counts the neighbours of the cells in one square block, and finds where the counts allow birth and survival. Each
 * thread reuses one counter. Coordinates are counted from the block's top-left cell.
 */
interface BlockCounter {

    /** Starts on a block with no cells. */
    void clear();

    /**
     * Adds cells that are in the block or within range of it.
     *
     * @param part which cells of the leaf, counted from its own corner, which is at (x, y)
     */
    void add(StateLeaf leaf, Box part, int x, int y);

    /** Is called once all the cells are added. */
    default void count() {}

    /**
     * Sets 64 rows of each outcome, for the leaf at (x, y).
     *
     * @return whether any count in the leaf allows birth
     */
    boolean findOutcomes(int x, int y, long[] births, long[] survivals);
}

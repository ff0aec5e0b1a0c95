package life.engine.tile.kernel;

import life.core.rule.Rule;

/**
 * Steps a tile of 64 by 64 cells under one rule, with no branch on any cell.
 *
 * <p>A tile is {@link #LENGTH} words, one for each row, in which the lowest bit is leftmost. Its own rows are {@link
 * #TOP} to {@link #BOTTOM}. The words before and after them are the adjoining rows of the tiles above and below.
 */
public interface TileKernel {

    int TOP = 1;
    int BOTTOM = Long.SIZE;
    int LENGTH = BOTTOM + 2;
    int SCRATCH_LENGTH = 4 * Long.SIZE;

    /** A kernel that takes one row at a time. The rule must not have B0. */
    static TileKernel scalar(Rule rule) {
        return KernelCompiler.write(rule, new ScalarEmitter());
    }

    /** A kernel that takes as many rows at a time as the processor's vectors hold. It needs {@link #hasVectors()}. */
    static TileKernel vector(Rule rule) {
        return KernelCompiler.write(rule, new VectorEmitter());
    }

    /** Whether the Vector API's module is loaded. */
    static boolean hasVectors() {
        return ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent();
    }

    /**
     * Writes a tile's next generation to the same place in {@code next}, but only the bits that are set in the mask.
     *
     * @param cells with room for one more tile after the last, since a vector may be read past a tile's end
     * @param west where in {@code cells} the tile to the west starts
     * @param tile where in {@code cells} the tile starts
     * @param east where in {@code cells} the tile to the east starts
     * @param mask laid out as one tile; one of length 0 makes the call return at once
     * @param scratch {@link #SCRATCH_LENGTH} words that no other thread is using
     * @return a bit for each column in which {@code next} changed
     */
    long step(long[] cells, int west, int tile, int east, long[] mask, long[] next, long[] scratch);
}

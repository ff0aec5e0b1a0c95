package life.engine.hash.leaf;

import static life.engine.hash.leaf.BitLeafFormat.WORDS_PER_PLANE;

/**
 * A base case with one {@link Strip} for each bit of the state. It suits an automaton that is a two-state rule plus a
 * few logic gates, and runs up to 8 generations.
 */
abstract sealed class BitSlicedBaseCase implements BaseCase permits GenerationsBaseCase, HistoryBaseCase {

    private final BitLeafFormat format;
    private final long[][] planes;

    BitSlicedBaseCase(BitLeafFormat format) {
        this.format = format;
        this.planes = new long[format.planes()][Strip.WORDS];
    }

    /** Computes one generation of every plane, in the way of {@link StripKernel#step}. */
    abstract void step(long[][] strips, int count);

    @Override
    public final LeafFormat format() {
        return format;
    }

    @Override
    public final void run(long[] leaves, int at, int generations, boolean fromOdd) {
        for (int plane = 0; plane < planes.length; plane++) {
            Strip.load(planes[plane], leaves, at + plane * WORDS_PER_PLANE, format.words());
        }
        for (int done = 0; done < generations; done++) {
            step(planes, Strip.WORDS - 1 - done);
        }
        for (int plane = 0; plane < planes.length; plane++) {
            Strip.storeCentre(planes[plane], generations, leaves, at + plane * WORDS_PER_PLANE);
        }
    }

    /** A word of a strip, moved up and left by one cell to line up with a kernel's output. */
    static long aligned(long[] strip, int index) {
        return StripKernel.middle(strip[index], strip[index + 1]) >>> 1;
    }
}

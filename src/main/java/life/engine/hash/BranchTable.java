package life.engine.hash;

/**
 * The hash-consing table of one level above the leaves. A record is two words, so four fit in a cache line. The high 50
 * bits of each word hold a {@link PackedPair} of children, northern then southern. The low 14 bits of the two words
 * together hold the node's result.
 */
final class BranchTable extends NodeTable {

    static final int UNKNOWN = -1;

    private static final int SEGMENT_BITS = 10;
    private static final int WIDTH = 2;
    private static final int HALF = Long.SIZE - PackedPair.BITS;
    private static final long HALF_MASK = (1L << HALF) - 1;

    BranchTable(CancellationPoint cancellation) {
        super(WIDTH, cancellation);
    }

    int join(int nw, int ne, int sw, int se) {
        return join(PackedPair.of(nw, ne), PackedPair.of(sw, se));
    }

    /** The unique node with these children. It is created if necessary. */
    int join(long north, long south) {
        if ((north | south) == 0) {
            return EMPTY;
        }
        int hash = PackedPair.hash(north, south);
        int segment = segmentOf(north, south);
        int[] slots = slots(segment);
        int mask = slots.length - 1;
        int slot = hash & mask;
        for (int entry; (entry = slots[slot]) != 0; slot = (slot + 1) & mask) {
            int node = nodeIn(entry, hash);
            if (isId(node) && difference(node, north, south) == 0) {
                return node;
            }
        }
        int node = allocate();
        write(node, north, south, UNKNOWN);
        index(node, hash, segment, slot);
        return node;
    }

    long north(int node) {
        return page(node)[row(node) * WIDTH] >>> HALF;
    }

    long south(int node) {
        return page(node)[row(node) * WIDTH + 1] >>> HALF;
    }

    int child(int node, int column, int row) {
        long pair = row == 0 ? north(node) : south(node);
        return column == 0 ? PackedPair.west(pair) : PackedPair.east(pair);
    }

    /** The cached result, which is a node of the level below, or {@link #UNKNOWN}. */
    int result(int node) {
        long[] page = page(node);
        int at = row(node) * WIDTH;
        return (int) (page[at] << PackedPair.BITS >> (PackedPair.BITS - HALF) | (page[at + 1] & HALF_MASK));
    }

    void setResult(int node, int result) {
        write(node, north(node), south(node), result);
    }

    /** Updates the records after the level below has been compacted. A result that was freed becomes unknown. */
    void renumberChildren(MarkBitmap below) {
        for (int node = 1; node < size(); node++) {
            int result = result(node);
            int kept = result >= 0 && below.contains(result) ? below.renumbered(result) : UNKNOWN;
            write(node, below.renumberedPair(north(node)), below.renumberedPair(south(node)), kept);
        }
    }

    @Override
    int hashAt(long[] page, int at) {
        return PackedPair.hash(page[at] >>> HALF, page[at + 1] >>> HALF);
    }

    @Override
    int segmentAt(long[] page, int at) {
        return segmentOf(page[at] >>> HALF, page[at + 1] >>> HALF);
    }

    /**
     * A node's segment depends on its newest child. Most look-ups involve a child that was created recently, so they go
     * to a few small segments that are still in the processor's cache.
     */
    private static int segmentOf(long north, long south) {
        int newestWest = Math.max(PackedPair.west(north), PackedPair.west(south));
        return Math.max(newestWest, Math.max(PackedPair.east(north), PackedPair.east(south))) >> SEGMENT_BITS;
    }

    /** Zero if the node has these children, and otherwise positive. */
    private long difference(int node, long north, long south) {
        return (north(node) ^ north) | (south(node) ^ south);
    }

    private void write(int node, long north, long south, int result) {
        long[] page = page(node);
        int at = row(node) * WIDTH;
        page[at] = north << HALF | (result >> HALF & HALF_MASK);
        page[at + 1] = south << HALF | (result & HALF_MASK);
    }
}

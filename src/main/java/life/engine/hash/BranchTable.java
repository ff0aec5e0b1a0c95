package life.engine.hash;

/**
 * The hash-consing table of one level above the leaves. A record is two words, so four fit in a cache line. The high 50
 * bits of each word hold a {@link PackedPair} of children, northern then southern. The low 14 bits of the two words
 * together hold the node's result.
 */
final class BranchTable extends NodeTable {

    static final int UNKNOWN = -1;

    private static final int WIDTH = 2;
    private static final int HALF = Long.SIZE - PackedPair.BITS;
    private static final long HALF_MASK = (1L << HALF) - 1;

    BranchTable() {
        super(WIDTH);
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
        int[] slots = slots();
        int mask = slots.length - 1;
        int slot = hash & mask;
        for (int entry; (entry = slots[slot]) != 0; slot = (slot + 1) & mask) {
            int node = entry ^ (hash & ~mask);
            if ((node & ~mask) == 0 && difference(node, north, south) == 0) {
                return node;
            }
        }
        int node = add(slot, hash);
        write(node, north, south, UNKNOWN);
        return node;
    }

    /** Joins every square in the batch, and stores each node at the square's place in {@code nodes}. */
    void joinAll(LookupBatch squares, int[] nodes) {
        probe(squares);
        for (int i = 0; i < squares.size; i++) {
            nodes[squares.places[i]] = join(squares.norths[i], squares.souths[i]);
        }
    }

    /**
     * The fast path for cached results. It stores the result of each square that is found in the first two index slots,
     * and removes that square from the batch. The squares that remain need a full look-up.
     */
    void lookUpResults(LookupBatch squares, int[] results) {
        probe(squares);
        int count = squares.size;
        squares.clear();
        for (int i = 0; i < count; i++) {
            long north = squares.norths[i];
            long south = squares.souths[i];
            int result = result(squares.candidates[i]);
            results[squares.places[i]] = result;
            squares.addIfNegative(
                    result | -difference(squares.candidates[i], north, south), north, south, squares.places[i]);
        }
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

    /** The cached result, which is a node of the level below, or a negative number if there is none. */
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

    private void probe(LookupBatch squares) {
        for (int i = 0; i < squares.size; i++) {
            squares.hashes[i] = PackedPair.hash(squares.norths[i], squares.souths[i]);
        }
        probe(squares.hashes, squares.candidates, squares.size);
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

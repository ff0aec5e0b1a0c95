package life.engine.hash;

/**
 * The hash-consing table of the leaves, which are 16 by 16 cells. A record is four words of four rows each. From its
 * low end, a word holds its rows in the order 0, 2, 1, 3, so that one mask extracts two consecutive rows in the layout
 * that {@link BaseCase} uses.
 */
final class LeafTable extends NodeTable {

    static final int LEVEL = 4;
    static final int SIDE = 1 << LEVEL;
    static final int WORDS = 4;

    LeafTable(CancellationPoint cancellation) {
        super(WORDS, cancellation);
    }

    /** The bit position at which row y starts in its word. */
    static int shiftOfRow(int y) {
        return (y & 1) * 32 + (y & 2) * 8;
    }

    /** The unique leaf whose cells are the four words at this offset. It is created if necessary. */
    int of(long[] words, int at) {
        if (holds(EMPTY, words, at)) {
            return EMPTY;
        }
        int hash = hashAt(words, at);
        int[] slots = slots();
        int mask = slots.length - 1;
        int slot = hash & mask;
        for (int entry; (entry = slots[slot]) != 0; slot = (slot + 1) & mask) {
            int leaf = entry ^ (hash & ~mask);
            if ((leaf & ~mask) == 0 && holds(leaf, words, at)) {
                return leaf;
            }
        }
        int leaf = add(slot, hash);
        copy(words, at, page(leaf), row(leaf) * WORDS);
        return leaf;
    }

    void copy(int leaf, long[] words, int at) {
        copy(page(leaf), row(leaf) * WORDS, words, at);
    }

    long word(int leaf, int index) {
        return page(leaf)[row(leaf) * WORDS + index];
    }

    int population(int leaf) {
        int population = 0;
        for (int index = 0; index < WORDS; index++) {
            population += Long.bitCount(word(leaf, index));
        }
        return population;
    }

    @Override
    int hashAt(long[] page, int at) {
        return (int) (mix(mix(mix(mix(page[at]) + page[at + 1]) + page[at + 2]) + page[at + 3]) >>> 32);
    }

    private boolean holds(int leaf, long[] words, int at) {
        long difference = 0;
        for (int i = 0; i < WORDS; i++) {
            difference |= word(leaf, i) ^ words[at + i];
        }
        return difference == 0;
    }

    private static void copy(long[] source, int from, long[] target, int to) {
        for (int i = 0; i < WORDS; i++) {
            target[to + i] = source[from + i];
        }
    }

    private static long mix(long bits) {
        return (bits ^ bits >>> 29) * 0x9E3779B97F4A7C15L;
    }
}

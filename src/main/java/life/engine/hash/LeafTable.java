package life.engine.hash;

import life.engine.hash.leaf.LeafFormat;

/** The hash-consing table of the leaves. A record is the leaf's cells, in a {@link LeafFormat}. */
final class LeafTable extends NodeTable {

    final LeafFormat format;
    final int level;
    final int words;

    LeafTable(LeafFormat format) {
        super(format.words());
        this.format = format;
        this.level = format.level();
        this.words = format.words();
    }

    /** The unique leaf whose cells are the words at this offset. It is created if necessary. */
    int of(long[] cells, int at) {
        if (holds(EMPTY, cells, at)) {
            return EMPTY;
        }
        int hash = hashAt(cells, at);
        int[] slots = slots();
        int mask = slots.length - 1;
        int slot = hash & mask;
        for (int entry; (entry = slots[slot]) != 0; slot = (slot + 1) & mask) {
            int leaf = entry ^ (hash & ~mask);
            if ((leaf & ~mask) == 0 && holds(leaf, cells, at)) {
                return leaf;
            }
        }
        int leaf = add(slot, hash);
        copy(cells, at, page(leaf), row(leaf) * words);
        return leaf;
    }

    void copy(int leaf, long[] cells, int at) {
        copy(page(leaf), row(leaf) * words, cells, at);
    }

    @Override
    int hashAt(long[] page, int at) {
        long hash = 0;
        for (int i = 0; i < words; i++) {
            hash = mix(hash + page[at + i]);
        }
        return (int) (hash >>> 32);
    }

    private boolean holds(int leaf, long[] cells, int at) {
        long[] page = page(leaf);
        int from = row(leaf) * words;
        long difference = 0;
        for (int i = 0; i < words; i++) {
            difference |= page[from + i] ^ cells[at + i];
        }
        return difference == 0;
    }

    private void copy(long[] source, int from, long[] target, int to) {
        for (int i = 0; i < words; i++) {
            target[to + i] = source[from + i];
        }
    }

    private static long mix(long bits) {
        return (bits ^ bits >>> 29) * 0x9E3779B97F4A7C15L;
    }
}

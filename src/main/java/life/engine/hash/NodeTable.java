package life.engine.hash;

import java.util.Arrays;

/**
 * The nodes of one level: records of a few words each, and an index that finds a record by its content.
 *
 * <p>Records lie in pages in the order of their making. So growth moves and renumbers nothing, and nodes that are used
 * together share cache lines. The index is open addressing with linear probing, at most half full. A slot holds a
 * node's number in its low bits, and in the rest those bits of the hash that did not choose the slot, so that a probe
 * hardly ever reads a record other than the right one. An empty slot is 0; the empty node is never indexed.
 */
abstract class NodeTable {

    static final int EMPTY = 0;
    static final int MAX_SIZE = 1 << PackedPair.NODE_BITS;

    private static final int PAGE_BITS = 14;
    private static final int PAGE = 1 << PAGE_BITS;
    private static final int FIRST_CAPACITY = 64;

    /** Up to this many slots, time matters more than memory, and an index grows in longer strides. */
    private static final int SMALL_INDEX = 1 << 20;

    private final int width;
    private final CancellationPoint cancellation;
    private long[][] pages = {};
    private int[] slots = {};
    private int size;

    /** Written only so that the compiler keeps the reads of a prefetch. */
    @SuppressWarnings("UnusedVariable")
    private long prefetched;

    NodeTable(int width, CancellationPoint cancellation) {
        this.width = width;
        this.cancellation = cancellation;
        clear();
    }

    /** The hash of the record at an offset in a page. */
    abstract int hashAt(long[] page, int at);

    final long[] page(int node) {
        return pages[node >>> PAGE_BITS];
    }

    static int row(int node) {
        return node & (PAGE - 1);
    }

    /** The number of nodes, with the empty one. */
    final int size() {
        return size;
    }

    final long bytes() {
        return (long) size * width * Long.BYTES + (long) slots.length * Integer.BYTES;
    }

    final int[] slots() {
        return slots;
    }

    /** Draws the records of these nodes into cache. With nothing waiting for them, the reads all overlap. */
    final void prefetch(int[] nodes, int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += page(nodes[i])[row(nodes[i]) * width];
        }
        prefetched = sum;
    }

    /** Finds for each hash the node that most likely has it, or else the empty one, and draws its record into cache. */
    final void probe(int[] hashes, int[] nodes, int count) {
        int mask = slots.length - 1;
        for (int i = 0; i < count; i++) {
            nodes[i] = slots[hashes[i] & mask];
        }
        for (int i = 0; i < count; i++) {
            int hash = hashes[i];
            int second = nodeIfTagged(slots[(hash + 1) & mask], hash & ~mask);
            nodes[i] = Math.max(nodeIfTagged(nodes[i], hash & ~mask), second);
        }
        prefetch(nodes, count);
    }

    /** The node in a slot if the high bits are these, and otherwise the empty one. It has no branch to mispredict. */
    private int nodeIfTagged(int entry, int tag) {
        int node = entry ^ tag;
        return node & (int) ((Integer.toUnsignedLong(node) - size) >> 63);
    }

    /** Takes a number for a new node, whose search ended at this empty slot. The caller fills in the record. */
    final int add(int slot, int hash) {
        int node = size;
        // Room runs out only at a multiple of the first capacity.
        if ((node & (FIRST_CAPACITY - 1)) == 0) {
            makeRoom();
            enter(slots, hash, node);
        } else {
            slots[slot] = (hash & -slots.length) | node;
        }
        size++;
        return node;
    }

    final void clear() {
        pages = new long[][] {new long[FIRST_CAPACITY * width]};
        slots = new int[2 * FIRST_CAPACITY];
        size = 1;
    }

    /** Closes the gaps between the marks. Their records may then be rewritten, and {@link #reindex} must follow. */
    final void compact(MarkBitmap marks) {
        size = 0;
        marks.forEach(node -> {
            System.arraycopy(page(node), row(node) * width, page(size), row(size) * width, width);
            size++;
        });
        pages = Arrays.copyOf(pages, (size + PAGE - 1) >>> PAGE_BITS);
    }

    final void reindex() {
        slots = index(Math.max(2 * FIRST_CAPACITY, 4 * Integer.highestOneBit(size)), () -> {});
    }

    /** May be interrupted, which leaves the table as it was. */
    private void makeRoom() {
        if (size == MAX_SIZE) {
            throw new OutOfMemoryError("the pattern has more different squares of one size than HashLife can number");
        }
        if (2 * size == slots.length) {
            slots = index((slots.length <= SMALL_INDEX ? 4 : 2) * slots.length, cancellation::check);
        }
        if (size * width == pages[0].length && size < PAGE) {
            pages[0] = Arrays.copyOf(pages[0], 2 * pages[0].length);
        } else if (size >>> PAGE_BITS == pages.length) {
            pages = Arrays.copyOf(pages, pages.length + 1);
            pages[pages.length - 1] = new long[PAGE * width];
        }
    }

    private int[] index(int length, Runnable betweenPages) {
        int[] index = new int[length];
        for (int first = 0; first < size; first += PAGE) {
            betweenPages.run();
            enterPage(index, first);
        }
        return index;
    }

    private void enterPage(int[] index, int first) {
        long[] page = page(first);
        for (int node = Math.max(first, 1), end = Math.min(size, first + PAGE); node < end; node++) {
            enter(index, hashAt(page, row(node) * width), node);
        }
    }

    private static void enter(int[] index, int hash, int node) {
        int mask = index.length - 1;
        int slot = hash & mask;
        while (index[slot] != 0) {
            slot = (slot + 1) & mask;
        }
        index[slot] = (hash & ~mask) | node;
    }
}

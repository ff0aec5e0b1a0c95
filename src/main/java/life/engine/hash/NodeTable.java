package life.engine.hash;

import java.util.Arrays;
import java.util.concurrent.ForkJoinTask;
import org.jspecify.annotations.Nullable;

/**
 * A hash-consing table for one level: records of a few words each, and an index that finds a record by its content.
 *
 * <p>Records are stored in pages, in the order of creation. So growing the table moves no record and changes no id, and
 * nodes that are used together share cache lines. The index uses open addressing with linear probing, and grows when it
 * is half full. A slot holds a node's id in its low bits, and the high bits of the hash in the rest, as a tag. The tag
 * lets a probe skip nearly every wrong record without reading it. An empty slot is 0; the empty node is never indexed.
 *
 * <p>Rehashing and touching fresh memory are slow. So a large table has its next page and its next index prepared on
 * another core, while it goes on with the present ones.
 */
abstract class NodeTable {

    static final int EMPTY = 0;
    static final int MAX_SIZE = 1 << PackedPair.NODE_BITS;

    private static final int PAGE_BITS = 14;
    private static final int PAGE = 1 << PAGE_BITS;
    private static final int FIRST_CAPACITY = 64;

    /** An index with fewer slots grows fourfold, and at once. A larger one doubles, to save memory, on another core. */
    private static final int LARGE_INDEX = 1 << 20;

    private final int width;
    private long[][] pages = {};
    private int[] slots = {};
    private int size;
    private @Nullable ForkJoinTask<long[]> nextPage;
    private @Nullable ForkJoinTask<int[]> nextIndex;

    /** The size when {@link #nextIndex} was begun. It lacks the later nodes. */
    private int sizeInNextIndex;

    /** Written only so that the compiler keeps the reads of a prefetch. */
    @SuppressWarnings("UnusedVariable")
    private long prefetched;

    NodeTable(int width) {
        this.width = width;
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

    /**
     * Prefetches these nodes' records. Java has no prefetch instruction, but independent reads overlap in the same way.
     */
    final void prefetch(int[] nodes, int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += page(nodes[i])[row(nodes[i]) * width];
        }
        prefetched = sum;
    }

    /**
     * Finds a candidate node for each hash in its first two slots, or else the empty node, and prefetches its record.
     */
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

    /** The node in a slot if the slot has this tag, and otherwise the empty node. It is branch-free. */
    private int nodeIfTagged(int entry, int tag) {
        int node = entry ^ tag;
        return node & (int) ((Integer.toUnsignedLong(node) - size) >> 63);
    }

    /** Allocates an id for a new node, whose probe ended at this empty slot. The caller writes the record. */
    final int add(int slot, int hash) {
        int node = size;
        // The pages and the index can only fill up at a multiple of FIRST_CAPACITY.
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
        nextPage = null;
        nextIndex = null;
        size = 1;
    }

    /** Moves the marked records together. The caller may then rewrite them, and must call {@link #reindex}. */
    final void compact(MarkBitmap marks) {
        nextIndex = null;
        size = 0;
        marks.forEach(node -> {
            System.arraycopy(page(node), row(node) * width, page(size), row(size) * width, width);
            size++;
        });
        pages = Arrays.copyOf(pages, (size + PAGE - 1) >>> PAGE_BITS);
    }

    final void reindex() {
        slots = enterAll(new int[Math.max(2 * FIRST_CAPACITY, 4 * Integer.highestOneBit(size))], pages, 1, size);
    }

    /** Grows the index and the pages as needed. */
    private void makeRoom() {
        if (size == MAX_SIZE) {
            throw new OutOfMemoryError("the pattern has more different squares of one size than HashLife can number");
        }
        if (2 * size >= slots.length) {
            growIndex();
        }
        if (size * width == pages[0].length && size < PAGE) {
            pages[0] = Arrays.copyOf(pages[0], 2 * pages[0].length);
        } else if (size >>> PAGE_BITS == pages.length) {
            pages = Arrays.copyOf(pages, pages.length + 1);
            pages[pages.length - 1] = nextPage == null ? new long[PAGE * width] : nextPage.join();
            nextPage = slots.length < LARGE_INDEX
                    ? null
                    : ForkJoinTask.adapt(() -> new long[PAGE * width]).fork();
        }
    }

    /** Begins the next index, or changes to it if it is finished. At three quarters full, it waits for it. */
    private void growIndex() {
        if (slots.length < LARGE_INDEX) {
            slots = enterAll(new int[4 * slots.length], pages, 1, size);
        } else if (nextIndex == null) {
            int length = 2 * slots.length;
            long[][] records = pages;
            int end = size;
            nextIndex = ForkJoinTask.adapt(() -> enterAll(new int[length], records, 1, end))
                    .fork();
            sizeInNextIndex = end;
        } else if (nextIndex.isDone() || size >= slots.length / 4 * 3) {
            slots = enterAll(nextIndex.join(), pages, sizeInNextIndex, size);
            nextIndex = null;
        }
    }

    /** Another thread may call this, because it reads only a record's children or cells, which do not change. */
    private int[] enterAll(int[] index, long[][] records, int from, int to) {
        for (int first = from, end; first < to; first = end) {
            end = Math.min(to, (first | (PAGE - 1)) + 1);
            enterPage(index, records[first >>> PAGE_BITS], first, end);
        }
        return index;
    }

    private void enterPage(int[] index, long[] page, int first, int end) {
        for (int node = first; node < end; node++) {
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

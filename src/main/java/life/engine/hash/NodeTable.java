package life.engine.hash;

import java.util.Arrays;

/**
 * A hash-consing table for one level: records of a few words each, and an index that finds a record by its content.
 *
 * <p>Records are stored in pages, in the order of creation. So growing the table moves no record and changes no id, and
 * nodes that are used together share cache lines.
 *
 * <p>The index is divided into <em>segments</em>, and a subclass chooses each record's segment from its content. A
 * segment uses open addressing with linear probing, is at most half full, and grows by itself. A slot holds a node's id
 * in its low bits, and the top 7 bits of the hash in the rest, as a tag. The tag lets a probe skip nearly every wrong
 * record without reading it. An empty slot is 0; the empty node is never indexed.
 */
abstract class NodeTable {

    static final int EMPTY = 0;
    static final int MAX_SIZE = 1 << PackedPair.NODE_BITS;

    private static final int ID_MASK = MAX_SIZE - 1;
    private static final int PAGE_BITS = 14;
    private static final int PAGE = 1 << PAGE_BITS;
    private static final int FIRST_CAPACITY = 64;
    private static final int FIRST_SLOTS = 256;

    /** Below this many slots a segment grows fourfold, to save rehashing. Above it, it doubles, to save memory. */
    private static final int SMALL_SEGMENT = 4096;

    private static final int SLOTS_BETWEEN_POLLS = 1 << 16;

    private final int width;
    private final CancellationPoint cancellation;
    private long[][] pages = {};
    private int[][] segments = {};
    private int[] segmentSizes = {};
    private long slotCount;
    private int size;

    NodeTable(int width, CancellationPoint cancellation) {
        this.width = width;
        this.cancellation = cancellation;
        clear();
    }

    /** The hash of the record at an offset in a page. */
    abstract int hashAt(long[] page, int at);

    /** The segment of the record at an offset in a page. */
    abstract int segmentAt(long[] page, int at);

    final long[] page(int node) {
        return pages[node >>> PAGE_BITS];
    }

    static int row(int node) {
        return node & (PAGE - 1);
    }

    /** The node in a slot if the slot has this hash's tag. Otherwise it is a number for which {@link #isId} is false. */
    static int nodeIn(int entry, int hash) {
        return entry ^ (hash & ~ID_MASK);
    }

    static boolean isId(int number) {
        return (number & ~ID_MASK) == 0;
    }

    /** The number of nodes, with the empty one. */
    final int size() {
        return size;
    }

    final long bytes() {
        return (long) size * width * Long.BYTES + slotCount * Integer.BYTES;
    }

    final int[] slots(int segment) {
        if (segment >= segments.length) {
            addSegments(segment + 1);
        }
        return segments[segment];
    }

    /** Allocates an id. The caller writes the record, and then calls {@link #index}. */
    final int allocate() {
        // The pages can only fill up at a multiple of FIRST_CAPACITY.
        if ((size & (FIRST_CAPACITY - 1)) == 0) {
            makeRoom();
        }
        return size++;
    }

    /** Enters a node in the empty slot at which its probe ended. If it is cancelled, the node has still been entered. */
    final void index(int node, int hash, int segment, int slot) {
        segments[segment][slot] = (hash & ~ID_MASK) | node;
        if (2 * ++segmentSizes[segment] >= segments[segment].length) {
            grow(segment);
        }
    }

    final void clear() {
        pages = new long[][] {new long[FIRST_CAPACITY * width]};
        size = 1;
        clearIndex();
    }

    /** Moves the marked records together. The caller may then rewrite them, and must call {@link #reindex}. */
    final void compact(MarkBitmap marks) {
        size = 0;
        marks.forEach(node -> {
            System.arraycopy(page(node), row(node) * width, page(size), row(size) * width, width);
            size++;
        });
        pages = Arrays.copyOf(pages, (size + PAGE - 1) >>> PAGE_BITS);
    }

    /** Builds the index afresh. Call it within {@link CancellationPoint#runToEnd}. */
    final void reindex() {
        clearIndex();
        for (int node = 1; node < size; node++) {
            int segment = segmentAt(page(node), row(node) * width);
            int hash = hashOf(node);
            index(node, hash, segment, emptySlot(slots(segment), hash));
        }
    }

    private void clearIndex() {
        segments = new int[0][];
        segmentSizes = new int[0];
        slotCount = 0;
    }

    private void addSegments(int count) {
        int before = segments.length;
        segments = Arrays.copyOf(segments, count + count / 8);
        segmentSizes = Arrays.copyOf(segmentSizes, segments.length);
        for (int segment = before; segment < segments.length; segment++) {
            segments[segment] = new int[FIRST_SLOTS];
            slotCount += FIRST_SLOTS;
        }
    }

    private void grow(int segment) {
        int[] old = segments[segment];
        int[] grown = new int[old.length * (old.length < SMALL_SEGMENT ? 4 : 2)];
        for (int slot = 0; slot < old.length; slot++) {
            if ((slot + 1) % SLOTS_BETWEEN_POLLS == 0) {
                cancellation.check();
            }
            if (old[slot] != 0) {
                grown[emptySlot(grown, hashOf(old[slot] & ID_MASK))] = old[slot];
            }
        }
        segments[segment] = grown;
        slotCount += grown.length - old.length;
    }

    private void makeRoom() {
        if (size == MAX_SIZE) {
            throw new OutOfMemoryError("the pattern has more different squares of one size than HashLife can number");
        }
        if (size * width == pages[0].length && size < PAGE) {
            pages[0] = Arrays.copyOf(pages[0], 2 * pages[0].length);
        } else if (size >>> PAGE_BITS == pages.length) {
            pages = Arrays.copyOf(pages, pages.length + 1);
            pages[pages.length - 1] = new long[PAGE * width];
        }
    }

    private int hashOf(int node) {
        return hashAt(page(node), row(node) * width);
    }

    private static int emptySlot(int[] slots, int hash) {
        int mask = slots.length - 1;
        int slot = hash & mask;
        while (slots[slot] != 0) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }
}

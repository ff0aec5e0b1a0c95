package life.engine.hash;

import static life.engine.hash.NodeTable.EMPTY;

import org.jspecify.annotations.Nullable;

/**
 * The cells as a flat rectangle of nodes of one level, with no tree above them.
 *
 * <p>Every two by two nodes make a square, whose result is a node of the same level again. So the grid advances by
 * looking up all these overlapping squares, and creates no larger node. That is quicker for a pattern that never
 * repeats as a whole, because its large nodes would be computed, stored, and never seen again.
 */
final class NodeGrid {

    /** A grid starts with at most this many squares. That leaves it room to grow within one {@link LookupBatch}. */
    private static final int MAX_SQUARES = LookupBatch.CAPACITY / 4;

    /** About this many look-ups take as long as computing one node. */
    private static final int LOOKUPS_PER_NODE = 8;

    private final NodeStore store;
    private final int level;

    /** The top-left corner, in halves of a node's side. Each advance moves it by one half. */
    private long left;

    private long top;
    private int width;
    private int height;

    /** The node in column x and row y is at {@code first + y * stride + x}. */
    private int[] nodes;

    private int first;
    private int stride;

    /** The array that the next advance fills. */
    private int[] spare = {};

    /** The root, as a grid of one node. */
    NodeGrid(RootNode root, NodeStore store) {
        this(store, root.level(), -1, -1, 1, 1, new int[] {root.node()});
    }

    private NodeGrid(NodeStore store, int level, long left, long top, int width, int height, int[] nodes) {
        this.store = store;
        this.level = level;
        this.left = left;
        this.top = top;
        this.width = width;
        this.height = height;
        this.nodes = nodes;
        this.stride = width;
    }

    /** The level of the squares, which is one above the nodes'. */
    int squareLevel() {
        return level + 1;
    }

    /** The number of squares that overlap the grid. */
    int squares() {
        return (width + 1) * (height + 1);
    }

    /** How far ahead the result of a square is. */
    long generationsPerAdvance() {
        return 1L << (level - 1);
    }

    /** The same cells in nodes of half the side, or null if there are no such nodes or too many. */
    @Nullable
    NodeGrid split() {
        if (level == store.bottom()) {
            return null;
        }
        BranchTable branches = store.branches(level);
        int[] children = new int[4 * width * height];
        for (int y = 0; y < 2 * height; y++) {
            for (int x = 0; x < 2 * width; x++) {
                children[y * 2 * width + x] = branches.child(at(x / 2, y / 2), x % 2, y % 2);
            }
        }
        NodeGrid finer = new NodeGrid(store, level - 1, 2 * left, 2 * top, 2 * width, 2 * height, children);
        finer.trim();
        return finer.squares() <= MAX_SQUARES ? finer : null;
    }

    /**
     * Takes a step that is longer than the squares' own, or stops sooner if the grid has doubled in size.
     *
     * @return the generations advanced
     */
    long advance(Step step) {
        int maxSquares = 2 * squares();
        long done = 0;
        while (done < step.generations() && squares() <= maxSquares) {
            // After two advances the nodes line up with a tree again.
            advanceOnce(step);
            advanceOnce(step);
            done += 2 * generationsPerAdvance();
        }
        return done;
    }

    /** The tree of these cells. */
    RootNode toRoot() {
        long reach = Math.max(Math.max(-left, left + 2L * width), Math.max(-top, top + 2L * height));
        int levelsAbove = Math.max(RootNode.MIN_LEVEL - level, Long.SIZE - Long.numberOfLeadingZeros(reach));
        long half = 1L << (levelsAbove - 1);
        return new RootNode(level + levelsAbove, join(levelsAbove, -half - left / 2, -half - top / 2)).trimmed(store);
    }

    /** Marks the nodes for the garbage collector. {@code marks} is indexed by level. */
    void mark(MarkBitmap[] marks) {
        for (int i = 0; i < end(); i++) {
            marks[level].add(Math.max(EMPTY, nodes[i])); // A result that is pending is negative.
        }
    }

    void renumber(MarkBitmap[] marks) {
        marks[level].renumber(nodes, end());
    }

    /** The index after the last node. */
    private int end() {
        return first + (height - 1) * stride + width;
    }

    private void advanceOnce(Step step) {
        store.safepoint().pass(1 + squares() / LOOKUPS_PER_NODE);
        int[] results = spare.length < squares() ? new int[2 * squares()] : spare;
        LookupBatch batch = store.emptyBatch();
        for (int y = 0; y <= height; y++) {
            askRow(y, batch, results);
        }
        spare = nodes;
        nodes = results;
        first = 0;
        stride = ++width;
        height++;
        left--;
        top--;
        store.level(squareLevel()).advance(batch, results, step);
        trim();
    }

    /** Lists the squares that cover the rows y - 1 and y. */
    private void askRow(int y, LookupBatch batch, int[] results) {
        long north = EMPTY;
        long south = EMPTY;
        for (int x = 0; x <= width; x++) {
            north = PackedPair.between(north, at(x, y - 1));
            south = PackedPair.between(south, at(x, y));
            batch.ask(north, south, results, y * (width + 1) + x);
        }
    }

    /** The node that lies so many levels above the grid's, and has its top-left corner at a column and a row. */
    private int join(int levelsAbove, long x, long y) {
        long side = 1L << levelsAbove;
        if (x >= width || y >= height || x + side <= 0 || y + side <= 0) {
            return EMPTY;
        }
        if (levelsAbove == 0) {
            return at((int) x, (int) y);
        }
        long half = side / 2;
        return store.branches(level + levelsAbove)
                .join(
                        join(levelsAbove - 1, x, y),
                        join(levelsAbove - 1, x + half, y),
                        join(levelsAbove - 1, x, y + half),
                        join(levelsAbove - 1, x + half, y + half));
    }

    private int at(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height ? nodes[first + y * stride + x] : EMPTY;
    }

    /** Removes the empty rows and columns round the cells. */
    private void trim() {
        while (height > 1 && isEmpty(first + (height - 1) * stride, 1, width)) {
            height--;
        }
        for (; height > 1 && isEmpty(first, 1, width); height--) {
            first += stride;
            top += 2;
        }
        while (width > 1 && isEmpty(first + width - 1, stride, height)) {
            width--;
        }
        for (; width > 1 && isEmpty(first, stride, height); width--) {
            first++;
            left += 2;
        }
    }

    private boolean isEmpty(int from, int distance, int count) {
        int any = EMPTY;
        for (int i = 0; i < count; i++) {
            any |= nodes[from + i * distance];
        }
        return any == EMPTY;
    }
}

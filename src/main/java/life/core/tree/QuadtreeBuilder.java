package life.core.tree;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers cells, in any order, into a {@link Quadtree}. */
public final class QuadtreeBuilder {

    /** Runs of this length and more are built from shared nodes, so that their length costs nothing. */
    private static final long LONG_RUN = 1 << 16;

    /** A node's column and row, counted in nodes of its level. */
    private record NodePosition(long column, long row) {

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof NodePosition place && column == place.column && row == place.row;
        }

        /** A record's default hash has many collisions on a dense grid of positions, so this one multiplies them. */
        @Override
        public int hashCode() {
            return Long.hashCode(column * 0x9E3779B97F4A7C15L + row * 0xC2B2AE3D27D4EB4FL);
        }
    }

    private final Map<NodePosition, long[]> leaves = new HashMap<>();
    private final Map<NodePosition, Node> wholeNodes = new HashMap<>();
    private Quadtree longRuns = Quadtree.EMPTY;
    private @Nullable NodePosition lastPlace;
    private long[] lastRows = {};

    /** Adds {@code length} cells from (x, y) rightwards. */
    public void addRun(long x, long y, long length) {
        if (length <= 0) {
            return;
        }
        long last = x + length - 1;
        Quadtree.levelFor(x, y);
        Quadtree.levelFor(last, y);
        if (length >= LONG_RUN) {
            longRuns = longRuns.union(Quadtree.rectangle(x, y, last, y));
            return;
        }
        for (long from = x; from <= last; from = (from | 63) + 1) {
            rowsAt(from, y)[(int) y & 63] |= Leaf.span((int) from & 63, (int) Math.min(last, from | 63) & 63);
        }
    }

    /** Adds the cell (x + i, y) for each bit i that is set. */
    public void addBits(long x, long y, long bits) {
        if (bits == 0) {
            return;
        }
        Quadtree.levelFor(x + Long.numberOfTrailingZeros(bits), y);
        Quadtree.levelFor(x + 63 - Long.numberOfLeadingZeros(bits), y);
        int offset = (int) x & 63;
        rowsAt(x, y)[(int) y & 63] |= bits << offset;
        if (offset != 0 && bits >>> -offset != 0) {
            rowsAt(x + 64, y)[(int) y & 63] |= bits >>> -offset;
        }
    }

    /** Adds a whole node, whose corner (x, y) is a multiple of its side. All the nodes added must have one level. */
    public void addNode(long x, long y, Node node) {
        if (!node.isEmpty()) {
            Quadtree.levelFor(x + 1, y + 1); // The first row and column are checked when the tree is built.
            wholeNodes.put(new NodePosition(x >> node.level(), y >> node.level()), node);
        }
    }

    /** The cells gathered. The builder is empty afterwards. */
    public Quadtree build() {
        Map<NodePosition, Node> nodes = new HashMap<>();
        leaves.forEach((place, rows) -> nodes.put(place, Leaf.owning(rows)));
        Quadtree tree = join(nodes, Leaf.LEVEL).union(longRuns);
        if (!wholeNodes.isEmpty()) {
            tree = tree.union(
                    join(wholeNodes, wholeNodes.values().iterator().next().level()));
        }
        leaves.clear();
        wholeNodes.clear();
        longRuns = Quadtree.EMPTY;
        lastPlace = null;
        return tree;
    }

    private long[] rowsAt(long x, long y) {
        long column = x >> Leaf.LEVEL;
        long row = y >> Leaf.LEVEL;
        if (lastPlace == null || lastPlace.column != column || lastPlace.row != row) {
            lastPlace = new NodePosition(column, row);
            lastRows = leaves.computeIfAbsent(lastPlace, place -> new long[Leaf.SIDE]);
        }
        return lastRows;
    }

    /** Joins nodes into their parents, level by level, until at most the four round the origin are left. */
    private static Quadtree join(Map<NodePosition, Node> nodes, int level) {
        if (nodes.keySet().stream().allMatch(p -> p.column >= -1 && p.column <= 0 && p.row >= -1 && p.row <= 0)) {
            return Quadtree.centred(branch(nodes, level, -1, -1));
        }
        Map<NodePosition, Node> parents = new HashMap<>();
        for (NodePosition place : nodes.keySet()) {
            parents.computeIfAbsent(
                    new NodePosition(place.column >> 1, place.row >> 1),
                    parent -> branch(nodes, level, 2 * parent.column, 2 * parent.row));
        }
        return join(parents, level + 1);
    }

    private static Branch branch(Map<NodePosition, Node> nodes, int level, long left, long top) {
        return Branch.of(
                (column, row) -> nodes.getOrDefault(new NodePosition(left + column, top + row), Node.empty(level)));
    }
}

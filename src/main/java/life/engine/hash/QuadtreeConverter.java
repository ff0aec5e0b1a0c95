package life.engine.hash;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import life.core.tree.Branch;
import life.core.tree.Leaf;
import life.core.tree.Node;

/**
 * Converts between a board's quadtree and node ids. Conversions are cached in both directions, so a shared node is
 * converted once, and a board costs only as much as it differs from earlier ones.
 */
final class QuadtreeConverter {

    /** The cache is cleared when it has this many entries more than twice the id that one board needed. */
    private static final int SLACK = 1 << 14;

    /** The multiplier of the id in a key. It exceeds every level, and is odd so that keys spread over a hash table. */
    private static final int LEVELS = 67;

    private final NodeStore store;
    private final Safepoint safepoint;
    private final long[] words = new long[LeafTable.WORDS];
    private Map<Long, Node> nodes = new HashMap<>();
    private IdentityHashMap<Node, Integer> ids = new IdentityHashMap<>();

    /** Keys in {@link #nodes} not yet entered in {@link #ids}. That is done lazily, since most are never needed. */
    private List<Long> unlisted = new ArrayList<>();

    private int limit;

    QuadtreeConverter(NodeStore store, CancellationPoint cancellation) {
        this.store = store;
        this.safepoint = new Safepoint(cancellation::check);
    }

    RootNode toRoot(Branch branch) {
        clearIfTooLarge();
        for (Long key : unlisted) {
            ids.put(nodes.get(key), (int) (key / LEVELS));
        }
        unlisted.clear();
        RootNode root = new RootNode(branch.level(), toId(branch));
        setLimit();
        return root;
    }

    Branch toBranch(RootNode root) {
        clearIfTooLarge();
        Branch branch = (Branch) toNode(root.level(), root.node());
        setLimit();
        return branch;
    }

    /** Must be called when nodes are renumbered. */
    void clear() {
        nodes = new HashMap<>();
        ids = new IdentityHashMap<>();
        unlisted = new ArrayList<>();
        limit = 0;
    }

    private void clearIfTooLarge() {
        if (limit > 0 && size() > limit) {
            clear();
        }
    }

    private void setLimit() {
        if (limit == 0) {
            limit = 2 * size() + SLACK;
        }
    }

    private int size() {
        return ids.size() + unlisted.size();
    }

    private int toId(Node node) {
        if (node.isEmpty()) {
            return NodeTable.EMPTY;
        }
        Integer known = ids.get(node);
        if (known != null) {
            return known;
        }
        safepoint.pass(1);
        int id = node instanceof Branch branch
                ? store.branches(node.level())
                        .join(
                                toId(branch.child(0, 0)),
                                toId(branch.child(1, 0)),
                                toId(branch.child(0, 1)),
                                toId(branch.child(1, 1)))
                : split((Leaf) node, Leaf.LEVEL, 0, 0);
        nodes.put(key(node.level(), id), node);
        ids.put(node, id);
        return id;
    }

    private Node toNode(int level, int id) {
        if (id == NodeTable.EMPTY) {
            return Node.empty(level);
        }
        Long key = key(level, id);
        Node node = nodes.get(key);
        if (node == null) {
            node = level == Leaf.LEVEL ? toLeaf(id) : toBranch(level, id);
            nodes.put(key, node);
            unlisted.add(key);
        }
        return node;
    }

    private Branch toBranch(int level, int id) {
        BranchTable branches = store.branches(level);
        long north = branches.north(id);
        long south = branches.south(id);
        return Branch.of(
                toNode(level - 1, PackedPair.west(north)),
                toNode(level - 1, PackedPair.east(north)),
                toNode(level - 1, PackedPair.west(south)),
                toNode(level - 1, PackedPair.east(south)));
    }

    private Leaf toLeaf(int id) {
        long[] rows = new long[Leaf.SIDE];
        paste(rows, Leaf.LEVEL, id, 0, 0);
        return Leaf.owning(rows);
    }

    private static long key(int level, int id) {
        return (long) id * LEVELS + level;
    }

    /** The node for the square of a board's leaf whose top-left cell is (x, y). */
    private int split(Leaf leaf, int level, int x, int y) {
        if (level == LeafTable.LEVEL) {
            for (int i = 0; i < LeafTable.WORDS; i++) {
                words[i] = word(leaf, x, y + 4 * i);
            }
            return store.leaves().of(words, 0);
        }
        int half = 1 << (level - 1);
        return store.branches(level)
                .join(
                        split(leaf, level - 1, x, y),
                        split(leaf, level - 1, x + half, y),
                        split(leaf, level - 1, x, y + half),
                        split(leaf, level - 1, x + half, y + half));
    }

    private static long word(Leaf leaf, int x, int top) {
        long word = 0;
        for (int y = 0; y < 4; y++) {
            word |= (leaf.row(top + y) >>> x & 0xFFFF) << LeafTable.shiftOfRow(y);
        }
        return word;
    }

    private void paste(long[] rows, int level, int id, int left, int top) {
        if (id == NodeTable.EMPTY) {
            return;
        }
        if (level == LeafTable.LEVEL) {
            for (int y = 0; y < LeafTable.SIDE; y++) {
                rows[top + y] |= (store.leaves().word(id, y / 4) >>> LeafTable.shiftOfRow(y) & 0xFFFF) << left;
            }
            return;
        }
        int half = 1 << (level - 1);
        for (int i = 0; i < 4; i++) {
            int child = store.branches(level).child(id, i % 2, i / 2);
            paste(rows, level - 1, child, left + i % 2 * half, top + i / 2 * half);
        }
    }
}

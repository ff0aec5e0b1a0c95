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
 * Translates between a board's quadtree and the store's numbers, and remembers each pair that it has met. So a node
 * that stands in many places is translated once, and a board costs only as much as it differs from earlier ones.
 */
final class QuadtreeConverter {

    /** Boards of the past are let go once there are this many pairs more than twice what one board needed. */
    private static final int SLACK = 1 << 14;

    /** More than there are levels, and odd so that keys spread over a hash table. */
    private static final int LEVELS = 67;

    private final NodeStore store;
    private final Safepoint safepoint;
    private final long[] words = new long[LeafTable.WORDS];
    private Map<Long, Node> nodes = new HashMap<>();
    private IdentityHashMap<Node, Integer> numbers = new IdentityHashMap<>();

    /** The keys of nodes that are not yet among the numbers. Most are never asked for, and hashing them takes time. */
    private List<Long> unlisted = new ArrayList<>();

    private int limit;

    QuadtreeConverter(NodeStore store, CancellationPoint cancellation) {
        this.store = store;
        this.safepoint = new Safepoint(cancellation::check);
    }

    RootNode toRoot(Branch branch) {
        forgetIfCrowded();
        for (Long key : unlisted) {
            numbers.put(nodes.get(key), (int) (key / LEVELS));
        }
        unlisted.clear();
        RootNode root = new RootNode(branch.level(), toNumber(branch));
        noteSize();
        return root;
    }

    Branch toBranch(RootNode root) {
        forgetIfCrowded();
        Branch branch = (Branch) toNode(root.level(), root.node());
        noteSize();
        return branch;
    }

    /** Must be called when nodes are renumbered. */
    void forget() {
        nodes = new HashMap<>();
        numbers = new IdentityHashMap<>();
        unlisted = new ArrayList<>();
        limit = 0;
    }

    private void forgetIfCrowded() {
        if (limit > 0 && size() > limit) {
            forget();
        }
    }

    private void noteSize() {
        if (limit == 0) {
            limit = 2 * size() + SLACK;
        }
    }

    private int size() {
        return numbers.size() + unlisted.size();
    }

    private int toNumber(Node node) {
        if (node.isEmpty()) {
            return NodeTable.EMPTY;
        }
        Integer known = numbers.get(node);
        if (known != null) {
            return known;
        }
        safepoint.pass(1);
        int number = node instanceof Branch branch
                ? store.branches(node.level())
                        .join(
                                toNumber(branch.child(0, 0)),
                                toNumber(branch.child(1, 0)),
                                toNumber(branch.child(0, 1)),
                                toNumber(branch.child(1, 1)))
                : cut((Leaf) node, Leaf.LEVEL, 0, 0);
        nodes.put(key(node.level(), number), node);
        numbers.put(node, number);
        return number;
    }

    private Node toNode(int level, int number) {
        if (number == NodeTable.EMPTY) {
            return Node.empty(level);
        }
        Long key = key(level, number);
        Node node = nodes.get(key);
        if (node == null) {
            node = level == Leaf.LEVEL ? toLeaf(number) : toBranch(level, number);
            nodes.put(key, node);
            unlisted.add(key);
        }
        return node;
    }

    private Branch toBranch(int level, int number) {
        BranchTable branches = store.branches(level);
        long north = branches.north(number);
        long south = branches.south(number);
        return Branch.of(
                toNode(level - 1, PackedPair.west(north)),
                toNode(level - 1, PackedPair.east(north)),
                toNode(level - 1, PackedPair.west(south)),
                toNode(level - 1, PackedPair.east(south)));
    }

    private Leaf toLeaf(int number) {
        long[] rows = new long[Leaf.SIDE];
        paste(rows, Leaf.LEVEL, number, 0, 0);
        return Leaf.owning(rows);
    }

    private static long key(int level, int number) {
        return (long) number * LEVELS + level;
    }

    /** The node for the square of a board's leaf whose top-left cell is (x, y). */
    private int cut(Leaf leaf, int level, int x, int y) {
        if (level == LeafTable.LEVEL) {
            for (int i = 0; i < LeafTable.WORDS; i++) {
                words[i] = word(leaf, x, y + 4 * i);
            }
            return store.leaves().of(words, 0);
        }
        int half = 1 << (level - 1);
        return store.branches(level)
                .join(
                        cut(leaf, level - 1, x, y),
                        cut(leaf, level - 1, x + half, y),
                        cut(leaf, level - 1, x, y + half),
                        cut(leaf, level - 1, x + half, y + half));
    }

    private static long word(Leaf leaf, int x, int top) {
        long word = 0;
        for (int y = 0; y < 4; y++) {
            word |= (leaf.row(top + y) >>> x & 0xFFFF) << LeafTable.shiftOfRow(y);
        }
        return word;
    }

    private void paste(long[] rows, int level, int number, int left, int top) {
        if (number == NodeTable.EMPTY) {
            return;
        }
        if (level == LeafTable.LEVEL) {
            for (int y = 0; y < LeafTable.SIDE; y++) {
                rows[top + y] |= (store.leaves().word(number, y / 4) >>> LeafTable.shiftOfRow(y) & 0xFFFF) << left;
            }
            return;
        }
        int half = 1 << (level - 1);
        for (int i = 0; i < 4; i++) {
            int child = store.branches(level).child(number, i % 2, i / 2);
            paste(rows, level - 1, child, left + i % 2 * half, top + i / 2 * half);
        }
    }
}

package life.core.tree;

import java.util.HashSet;
import java.util.Set;

/** Estimates what it costs to keep a tree in memory. */
public final class TreeMemory {

    private static final long BRANCH_BYTES = 48;

    private final Set<Node> counted = new HashSet<>();

    private TreeMemory() {}

    /** The bytes in the nodes of a tree that another, which is kept anyway, does not have in the same place. */
    public static long of(Quadtree tree, Quadtree kept) {
        int level = Math.max(tree.root().level(), kept.root().level());
        return new TreeMemory().bytes(tree.root(level), kept.root(level));
    }

    private long bytes(Node node, Node kept) {
        if (node == kept || node.isEmpty() || !counted.add(node)) {
            return 0;
        }
        if (node instanceof Branch branch) {
            long bytes = BRANCH_BYTES;
            for (int i = 0; i < 4; i++) {
                bytes += bytes(branch.child(i % 2, i / 2), ((Branch) kept).child(i % 2, i / 2));
            }
            return bytes;
        }
        return Leaf.BYTES;
    }
}

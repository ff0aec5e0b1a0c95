package life.core.tree;

/** A 64-bit hash of a tree's cells and their positions. A shared node is hashed once, so huge regular trees are quick. */
final class TreeHash {

    private final Memo<Node, Long> hashes = new Memo<>();

    long of(Node node) {
        return node.isEmpty() ? 0 : hashes.get(node, () -> compute(node));
    }

    private long compute(Node node) {
        long hash = node.level();
        if (node instanceof Leaf leaf) {
            for (int y = 0; y < Leaf.SIDE; y++) {
                hash = mix(hash, leaf.row(y));
            }
        } else {
            for (Node child : ((Branch) node).children()) {
                hash = mix(hash, of(child));
            }
        }
        return hash;
    }

    private static long mix(long hash, long value) {
        long mixed = (hash + value + 1) * 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ mixed >>> 32) * 0xC2B2AE3D27D4EB4FL;
        return mixed ^ mixed >>> 29;
    }
}

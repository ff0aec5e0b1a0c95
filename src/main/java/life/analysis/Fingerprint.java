package life.analysis;

import life.core.Board;
import life.core.tree.Branch;
import life.core.tree.Leaf;
import life.core.tree.Memo;
import life.core.tree.Node;

/** A 64-bit hash of a board's cells and background. It visits a shared node once, so a huge regular board is quick. */
final class Fingerprint {

    private Fingerprint() {}

    static long of(Board board) {
        return mix(of(board.tree().root(), new Memo<>()), board.isBackgroundAlive() ? 1 : 0);
    }

    private static long of(Node node, Memo<Node, Long> memo) {
        return node.isEmpty() ? 0 : memo.get(node, () -> ofParts(node, memo));
    }

    private static long ofParts(Node node, Memo<Node, Long> memo) {
        long hash = node.level();
        if (node instanceof Leaf leaf) {
            for (int y = 0; y < Leaf.SIDE; y++) {
                hash = mix(hash, leaf.row(y));
            }
        } else {
            for (Node child : ((Branch) node).children()) {
                hash = mix(hash, of(child, memo));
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

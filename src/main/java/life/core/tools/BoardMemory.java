package life.core.tools;

import java.util.HashSet;
import java.util.Set;
import life.core.Board;
import life.core.tree.BitPlanes;
import life.core.tree.Branch;
import life.core.tree.Leaf;
import life.core.tree.Node;
import life.core.tree.Quadtree;

/** Estimates what it costs to keep a board in memory. */
public final class BoardMemory {

    private static final long BRANCH_BYTES = 48;

    private BoardMemory() {}

    /** About how many bytes a board's cells take. */
    public static long bytes(Board board) {
        return bytesBeyond(board, board.cleared());
    }

    /** About how many more bytes a board takes if another is kept anyway. Boards share their unchanged parts. */
    public static long bytesBeyond(Board board, Board kept) {
        BitPlanes planes = board.planes();
        long bytes = planes.count() > 1 ? of(planes.occupied(), kept.planes().occupied()) : 0;
        for (int bit = 0; bit < planes.count(); bit++) {
            bytes += of(planes.plane(bit), kept.planes().plane(bit));
        }
        return bytes;
    }

    /** The bytes in the nodes of a tree that another, which is kept anyway, does not have in the same place. */
    private static long of(Quadtree tree, Quadtree kept) {
        int level = Math.max(tree.root().level(), kept.root().level());
        return bytes(tree.root(level), kept.root(level), new HashSet<>());
    }

    private static long bytes(Node node, Node kept, Set<Node> counted) {
        if (node == kept || node.isEmpty() || !counted.add(node)) {
            return 0;
        }
        if (node instanceof Branch branch) {
            long bytes = BRANCH_BYTES;
            for (int i = 0; i < 4; i++) {
                bytes += bytes(branch.child(i % 2, i / 2), ((Branch) kept).child(i % 2, i / 2), counted);
            }
            return bytes;
        }
        return Leaf.BYTES;
    }
}

package life.engine.tile;

import java.util.ArrayList;
import java.util.List;
import life.core.tree.Branch;
import life.core.tree.Leaf;
import life.core.tree.Memo;
import life.core.tree.Node;
import life.core.tree.Quadtree;

/** A new leaf for one tile position. A list of them is the difference between two quadtrees. */
record LeafDiff(TileCoord coord, Leaf leaf) {

    /** The nodes at the same position in two trees. */
    private record NodePair(Node before, Node after, long column) {

        void addChildIfDifferent(int i, int j, List<NodePair> children) {
            Node old = ((Branch) before).child(i, j);
            Node child = ((Branch) after).child(i, j);
            if (old != child) {
                children.add(new NodePair(old, child, column + i * halfInTiles(after.level())));
            }
        }
    }

    /** An upper bound on the tiles that have cells only in the second tree. It is quick even for astronomic numbers. */
    static long newTileCount(Quadtree before, Quadtree after) {
        int level = Math.max(before.root().level(), after.root().level());
        return newTileCount(before.root(level), after.root(level), new Memo<>());
    }

    /** The differences that turn one tree into the other, in reading order. Shared subtrees are not visited. */
    static List<LeafDiff> between(Quadtree before, Quadtree after) {
        int level = Math.max(before.root().level(), after.root().level());
        List<LeafDiff> diffs = new ArrayList<>();
        long corner = -halfInTiles(level);
        compare(List.of(new NodePair(before.root(level), after.root(level), corner)), corner, diffs);
        return diffs;
    }

    /** The tree with the differences applied. Unchanged subtrees are shared. */
    static Quadtree apply(List<LeafDiff> diffs, Quadtree tree) {
        int level = tree.root().level();
        for (LeafDiff diff : diffs) {
            while (!diff.isUnderRoot(level)) {
                level++;
            }
        }
        long corner = -halfInTiles(level);
        return diffs.isEmpty() ? tree : Quadtree.centred((Branch) apply(diffs, tree.root(level), corner, corner));
    }

    private static long newTileCount(Node before, Node after, Memo<Node, Long> memo) {
        if (before == after || after.isEmpty()) {
            return 0;
        }
        if (!(after instanceof Branch branch)) {
            return before.isEmpty() ? 1 : 0;
        }
        return before.isEmpty()
                ? memo.get(after, () -> newTileCountInChildren((Branch) before, branch, memo))
                : newTileCountInChildren((Branch) before, branch, memo);
    }

    private static long newTileCountInChildren(Branch before, Branch after, Memo<Node, Long> memo) {
        long sum = 0;
        for (int i = 0; i < 4; i++) {
            sum += newTileCount(before.child(i % 2, i / 2), after.child(i % 2, i / 2), memo);
        }
        return Math.min(sum, Long.MAX_VALUE / 4);
    }

    /** Compares the nodes of one level that stand in one row: first all their upper halves, and then the lower. */
    private static void compare(List<NodePair> pairs, long row, List<LeafDiff> diffs) {
        if (pairs.isEmpty()) {
            return;
        }
        int level = pairs.get(0).after.level();
        if (level == Leaf.LEVEL) {
            for (NodePair pair : pairs) {
                diffs.add(new LeafDiff(new TileCoord(pair.column, row), (Leaf) pair.after));
            }
            return;
        }
        for (int j = 0; j < 2; j++) {
            List<NodePair> children = new ArrayList<>();
            for (NodePair pair : pairs) {
                pair.addChildIfDifferent(0, j, children);
                pair.addChildIfDifferent(1, j, children);
            }
            compare(children, row + j * halfInTiles(level), diffs);
        }
    }

    private static Node apply(List<LeafDiff> diffs, Node node, long column, long row) {
        if (diffs.isEmpty()) {
            return node;
        }
        if (!(node instanceof Branch branch)) {
            return diffs.get(0).leaf;
        }
        long half = halfInTiles(branch.level());
        List<List<LeafDiff>> quarters =
                List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (LeafDiff diff : diffs) {
            int quarter = (diff.coord.column() < column + half ? 0 : 1) + (diff.coord.row() < row + half ? 0 : 2);
            quarters.get(quarter).add(diff);
        }
        return Branch.of(
                (i, j) -> apply(quarters.get(i + 2 * j), branch.child(i, j), column + i * half, row + j * half));
    }

    private boolean isUnderRoot(int level) {
        long half = halfInTiles(level);
        return Math.min(coord.column(), coord.row()) >= -half && Math.max(coord.column(), coord.row()) < half;
    }

    private static long halfInTiles(int level) {
        return 1L << (level - 1 - Leaf.LEVEL);
    }
}

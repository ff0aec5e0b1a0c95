package life.engine.tile;

import java.util.ArrayList;
import java.util.List;
import life.core.tree.Branch;
import life.core.tree.Leaf;
import life.core.tree.Node;
import life.core.tree.Quadtree;

/** A new leaf for one tile position. A list of them is the difference between two quadtrees. */
record LeafDiff(TileCoord coord, Leaf leaf) {

    /** The positions at which two trees have different leaf objects. Shared subtrees are not visited. */
    static List<TileCoord> positionsBetween(Quadtree before, Quadtree after) {
        int level = Math.max(before.root().level(), after.root().level());
        List<TileCoord> positions = new ArrayList<>();
        long corner = -halfInTiles(level);
        compare(before.root(level), after.root(level), corner, corner, positions);
        return positions;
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

    private static void compare(Node before, Node after, long column, long row, List<TileCoord> positions) {
        if (before == after) {
            return;
        }
        if (before instanceof Branch old && after instanceof Branch branch) {
            long half = halfInTiles(branch.level());
            for (int i = 0; i < 4; i++) {
                int x = i % 2;
                int y = i / 2;
                compare(old.child(x, y), branch.child(x, y), column + x * half, row + y * half, positions);
            }
        } else {
            positions.add(new TileCoord(column, row));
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

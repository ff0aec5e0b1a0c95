package life.engine.tile;

import java.util.ArrayList;
import java.util.Collections;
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

    /** The tree with the differences applied. Unchanged subtrees are shared. The list is reordered. */
    static Quadtree apply(List<LeafDiff> diffs, Quadtree tree) {
        int level = tree.root().level();
        for (LeafDiff diff : diffs) {
            while (!diff.isUnderRoot(level)) {
                level++;
            }
        }
        long corner = -halfInTiles(level);
        return diffs.isEmpty()
                ? tree
                : Quadtree.centred((Branch) apply(diffs, 0, diffs.size(), tree.root(level), corner, corner));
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

    /** Applies the differences from index {@code from} up to {@code to}, which are all in the node. */
    private static Node apply(List<LeafDiff> diffs, int from, int to, Node node, long column, long row) {
        if (from == to || !(node instanceof Branch branch)) {
            return from == to ? node : diffs.get(from).leaf;
        }
        long half = halfInTiles(branch.level());
        int south = partition(diffs, from, to, Long.MAX_VALUE, row + half);
        int northEast = partition(diffs, from, south, column + half, Long.MAX_VALUE);
        int southEast = partition(diffs, south, to, column + half, Long.MAX_VALUE);
        return Branch.of(
                apply(diffs, from, northEast, branch.child(0, 0), column, row),
                apply(diffs, northEast, south, branch.child(1, 0), column + half, row),
                apply(diffs, south, southEast, branch.child(0, 1), column, row + half),
                apply(diffs, southEast, to, branch.child(1, 1), column + half, row + half));
    }

    /** Moves the differences that are before both a column and a row to the front. Returns the index of the rest. */
    private static int partition(List<LeafDiff> diffs, int from, int to, long column, long row) {
        int rest = from;
        for (int i = from; i < to; i++) {
            if (diffs.get(i).coord.column() < column && diffs.get(i).coord.row() < row) {
                Collections.swap(diffs, i, rest++);
            }
        }
        return rest;
    }

    private boolean isUnderRoot(int level) {
        long half = halfInTiles(level);
        return Math.min(coord.column(), coord.row()) >= -half && Math.max(coord.column(), coord.row()) < half;
    }

    private static long halfInTiles(int level) {
        return 1L << (level - 1 - Leaf.LEVEL);
    }
}

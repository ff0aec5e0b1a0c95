package life.engine.tile;

import java.util.ArrayList;
import java.util.List;
import life.core.tree.Branch;
import life.core.tree.Leaf;
import life.core.tree.Memo;
import life.core.tree.Node;
import life.core.tree.Quadtree;

/** A leaf that is to stand at a place. A list of them is the difference between two quadtrees. */
record Patch(Place place, Leaf leaf) {

    /** The nodes at one place in two trees. */
    private record Pair(Node before, Node after, long column) {

        void addChildIfDifferent(int i, int j, List<Pair> children) {
            Node old = ((Branch) before).child(i, j);
            Node child = ((Branch) after).child(i, j);
            if (old != child) {
                children.add(new Pair(old, child, column + i * halfInTiles(after.level())));
            }
        }
    }

    /**
     * At most how many places hold cells in the second tree alone. It is quick even if they are far too many to list.
     */
    static long newPlaces(Quadtree before, Quadtree after) {
        int level = Math.max(before.root().level(), after.root().level());
        return newPlaces(before.root(level), after.root(level), new Memo<>());
    }

    /** What turns one tree into another, in reading order. Subtrees that they share are not visited. */
    static List<Patch> between(Quadtree before, Quadtree after) {
        int level = Math.max(before.root().level(), after.root().level());
        List<Patch> patches = new ArrayList<>();
        long corner = -halfInTiles(level);
        compare(List.of(new Pair(before.root(level), after.root(level), corner)), corner, patches);
        return patches;
    }

    /** The tree with these patches, which shares every subtree that has none. */
    static Quadtree apply(List<Patch> patches, Quadtree tree) {
        int level = tree.root().level();
        for (Patch patch : patches) {
            while (!patch.isUnderRoot(level)) {
                level++;
            }
        }
        long corner = -halfInTiles(level);
        return patches.isEmpty() ? tree : Quadtree.centred((Branch) apply(patches, tree.root(level), corner, corner));
    }

    private static long newPlaces(Node before, Node after, Memo<Node, Long> memo) {
        if (before == after || after.isEmpty()) {
            return 0;
        }
        if (!(after instanceof Branch branch)) {
            return before.isEmpty() ? 1 : 0;
        }
        return before.isEmpty()
                ? memo.get(after, () -> newPlacesInChildren((Branch) before, branch, memo))
                : newPlacesInChildren((Branch) before, branch, memo);
    }

    private static long newPlacesInChildren(Branch before, Branch after, Memo<Node, Long> memo) {
        long sum = 0;
        for (int i = 0; i < 4; i++) {
            sum += newPlaces(before.child(i % 2, i / 2), after.child(i % 2, i / 2), memo);
        }
        return Math.min(sum, Long.MAX_VALUE / 4);
    }

    /** Compares the nodes of one level that stand in one row: first all their upper halves, and then the lower. */
    private static void compare(List<Pair> pairs, long row, List<Patch> patches) {
        if (pairs.isEmpty()) {
            return;
        }
        int level = pairs.get(0).after.level();
        if (level == Leaf.LEVEL) {
            for (Pair pair : pairs) {
                patches.add(new Patch(new Place(pair.column, row), (Leaf) pair.after));
            }
            return;
        }
        for (int j = 0; j < 2; j++) {
            List<Pair> children = new ArrayList<>();
            for (Pair pair : pairs) {
                pair.addChildIfDifferent(0, j, children);
                pair.addChildIfDifferent(1, j, children);
            }
            compare(children, row + j * halfInTiles(level), patches);
        }
    }

    private static Node apply(List<Patch> patches, Node node, long column, long row) {
        if (patches.isEmpty()) {
            return node;
        }
        if (!(node instanceof Branch branch)) {
            return patches.get(0).leaf;
        }
        long half = halfInTiles(branch.level());
        List<List<Patch>> quarters =
                List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (Patch patch : patches) {
            int quarter = (patch.place.column() < column + half ? 0 : 1) + (patch.place.row() < row + half ? 0 : 2);
            quarters.get(quarter).add(patch);
        }
        return Branch.of(
                (i, j) -> apply(quarters.get(i + 2 * j), branch.child(i, j), column + i * half, row + j * half));
    }

    private boolean isUnderRoot(int level) {
        long half = halfInTiles(level);
        return Math.min(place.column(), place.row()) >= -half && Math.max(place.column(), place.row()) < half;
    }

    private static long halfInTiles(int level) {
        return 1L << (level - 1 - Leaf.LEVEL);
    }
}

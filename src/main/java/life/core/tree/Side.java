package life.core.tree;

import java.util.HashSet;
import java.util.Set;

/** A side of the box round a tree's cells. Finding it visits only the nodes along that side. */
enum Side {
    LEFT(true, 0),
    RIGHT(true, 1),
    TOP(false, 0),
    BOTTOM(false, 1);

    private final boolean alongX;
    private final int outerHalf;

    Side(boolean alongX, int outerHalf) {
        this.alongX = alongX;
        this.outerHalf = outerHalf;
    }

    /** The coordinate of the outermost cell under a root that is not empty. */
    long of(Branch root) {
        Set<Node> frontier = Set.of(root);
        long start = -root.half();
        for (int level = root.level(); level > Leaf.LEVEL; level--) {
            Set<Node> outer = occupiedChildren(frontier, outerHalf);
            long half = outer.isEmpty() ? 1 - outerHalf : outerHalf;
            frontier = outer.isEmpty() ? occupiedChildren(frontier, 1 - outerHalf) : outer;
            start += half << (level - 1);
        }
        long occupied = 0;
        for (Node leaf : frontier) {
            occupied |= alongX ? ((Leaf) leaf).occupiedColumns() : ((Leaf) leaf).occupiedRows();
        }
        return start
                + (outerHalf == 0 ? Long.numberOfTrailingZeros(occupied) : 63 - Long.numberOfLeadingZeros(occupied));
    }

    private Set<Node> occupiedChildren(Set<Node> branches, int half) {
        Set<Node> children = new HashSet<>();
        for (Node branch : branches) {
            for (int across = 0; across < 2; across++) {
                Node child = ((Branch) branch).child(alongX ? half : across, alongX ? across : half);
                if (!child.isEmpty()) {
                    children.add(child);
                }
            }
        }
        return children;
    }
}

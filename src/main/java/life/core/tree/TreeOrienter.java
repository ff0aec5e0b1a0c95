package life.core.tree;

import life.core.Orientation;
import life.core.Point;

/** Rotates or reflects a node about its own centre. A node that occurs several times is done once. */
final class TreeOrienter {

    private final Orientation inverse;
    private final boolean reversesColumns;
    private final boolean reversesRows;
    private final Memo<Node, Node> memo = new Memo<>();

    TreeOrienter(Orientation orientation) {
        Point signs = orientation.apply(new Point(1, 1));
        this.inverse = orientation.inverse();
        this.reversesColumns = signs.x() < 0;
        this.reversesRows = signs.y() < 0;
    }

    Node of(Node node) {
        if (node.isEmpty()) {
            return node;
        }
        return memo.get(
                node,
                () -> node instanceof Branch branch
                        ? Branch.of((column, row) -> of(childMovedTo(branch, column, row)))
                        : Leaf.of(y -> rowMovedTo((Leaf) node, y)));
    }

    private Node childMovedTo(Branch branch, int column, int row) {
        Point from = inverse.apply(new Point(column == 0 ? -1 : 1, row == 0 ? -1 : 1));
        return branch.child(from.x() < 0 ? 0 : 1, from.y() < 0 ? 0 : 1);
    }

    private long rowMovedTo(Leaf leaf, int y) {
        int line = reversesRows ? Leaf.SIDE - 1 - y : y;
        long cells = inverse.swapsAxes() ? column(leaf, line) : leaf.row(line);
        return reversesColumns ? Long.reverse(cells) : cells;
    }

    private static long column(Leaf leaf, int x) {
        long column = 0;
        for (int y = 0; y < Leaf.SIDE; y++) {
            column |= (leaf.row(y) >>> x & 1) << y;
        }
        return column;
    }
}

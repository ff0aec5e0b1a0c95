package life.core.tree;

/**
 * The reflections that map every node onto a node, and so need no translation. Combined, they give the rotations too.
 */
public enum Reflection {
    /** Takes (x, y) to (-1 - x, y). */
    LEFT_RIGHT,
    /** Takes (x, y) to (x, -1 - y). */
    TOP_BOTTOM,
    /** Takes (x, y) to (y, x). */
    DIAGONAL;

    Node of(Node node, Memo<Node, Node> memo) {
        if (node.isEmpty()) {
            return node;
        }
        return memo.get(
                node,
                () -> node instanceof Branch branch
                        ? Branch.of((column, row) -> of(source(branch, column, row), memo))
                        : Leaf.of(y -> source((Leaf) node, y)));
    }

    private Node source(Branch branch, int i, int j) {
        return switch (this) {
            case LEFT_RIGHT -> branch.child(1 - i, j);
            case TOP_BOTTOM -> branch.child(i, 1 - j);
            case DIAGONAL -> branch.child(j, i);
        };
    }

    private long source(Leaf leaf, int y) {
        return switch (this) {
            case LEFT_RIGHT -> Long.reverse(leaf.row(y));
            case TOP_BOTTOM -> leaf.row(Leaf.SIDE - 1 - y);
            case DIAGONAL -> column(leaf, y);
        };
    }

    private static long column(Leaf leaf, int x) {
        long column = 0;
        for (int y = 0; y < Leaf.SIDE; y++) {
            column |= (leaf.row(y) >>> x & 1) << y;
        }
        return column;
    }
}

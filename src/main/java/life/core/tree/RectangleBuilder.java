package life.core.tree;

/** Builds the tree of a filled rectangle, from (left, top) to (right, bottom) inclusive. Any size needs few nodes. */
record RectangleBuilder(long left, long top, long right, long bottom) {

    private record ClippedToNode(int level, RectangleBuilder cells) {}

    /** The rectangle under a root of this level, which is centred on the origin. */
    Branch toRoot(int level) {
        long half = 1L << (level - 1);
        Memo<ClippedToNode, Node> memo = new Memo<>();
        return Branch.of((column, row) -> node(level - 1, (column - 1) * half, (row - 1) * half, memo));
    }

    private Node node(int level, long x, long y, Memo<ClippedToNode, Node> memo) {
        long last = (1L << level) - 1;
        if (right < x || bottom < y || left > x + last || top > y + last) {
            return Node.empty(level);
        }
        RectangleBuilder part = new RectangleBuilder(
                Math.max(left, x) - x,
                Math.max(top, y) - y,
                Math.min(right, x + last) - x,
                Math.min(bottom, y + last) - y);
        if (part.left == 0 && part.top == 0 && part.right == last && part.bottom == last) {
            return Node.full(level);
        }
        return memo.get(new ClippedToNode(level, part), () -> part.partlyFilled(level, memo));
    }

    private Node partlyFilled(int level, Memo<ClippedToNode, Node> memo) {
        if (level == Leaf.LEVEL) {
            return Leaf.of(y -> y < top || y > bottom ? 0 : Leaf.span((int) left, (int) right));
        }
        long half = 1L << (level - 1);
        return Branch.of((column, row) -> node(level - 1, column * half, row * half, memo));
    }
}

package life.core.tree;

/** Translates a tree. Each new node is cut out of a 2 by 2 block of old nodes, at the same offset everywhere. */
final class TreeTranslator {

    private record Block(Node nw, Node ne, Node sw, Node se) {

        Node at(int column, int row) {
            return row == 0 ? (column == 0 ? nw : ne) : (column == 0 ? sw : se);
        }

        /** One of the sixteen children of the four nodes. */
        Node child(int column, int row) {
            return ((Branch) at(column / 2, row / 2)).child(column % 2, row % 2);
        }
    }

    private final long offsetX;
    private final long offsetY;
    private final Memo<Block, Node> memo = new Memo<>();

    /** The offset is taken modulo the side of the nodes at each level. */
    TreeTranslator(long offsetX, long offsetY) {
        this.offsetX = offsetX;
        this.offsetY = offsetY;
    }

    Node cut(Branch.Quarters quarters) {
        Node nw = quarters.at(0, 0);
        long mask = (1L << nw.level()) - 1;
        long x = offsetX & mask;
        long y = offsetY & mask;
        if (x == 0 && y == 0) {
            return nw;
        }
        // Old nodes that the new one does not overlap are left out of the memo's key, which gives more hits.
        Node empty = Node.empty(nw.level());
        Block block = new Block(
                nw,
                x == 0 ? empty : quarters.at(1, 0),
                y == 0 ? empty : quarters.at(0, 1),
                x == 0 || y == 0 ? empty : quarters.at(1, 1));
        if (nw.isEmpty() && block.ne.isEmpty() && block.sw.isEmpty() && block.se.isEmpty()) {
            return empty;
        }
        return memo.get(block, () -> nw instanceof Leaf ? cutLeaves(block, (int) x, (int) y) : cutBranches(block));
    }

    private Node cutBranches(Block block) {
        int bit = block.nw.level() - 1;
        int left = (int) (offsetX >> bit) & 1;
        int top = (int) (offsetY >> bit) & 1;
        return Branch.of((column, row) -> cut((i, j) -> block.child(left + column + i, top + row + j)));
    }

    private static Leaf cutLeaves(Block block, int left, int top) {
        return Leaf.of(y -> {
            int row = (top + y) / Leaf.SIDE;
            long west = ((Leaf) block.at(0, row)).row((top + y) % Leaf.SIDE);
            long east = ((Leaf) block.at(1, row)).row((top + y) % Leaf.SIDE);
            return left == 0 ? west : west >>> left | east << (Leaf.SIDE - left);
        });
    }
}

package life.format;

import life.core.tree.Branch;
import life.core.tree.Leaf;
import life.core.tree.Node;
import life.core.tree.Quadtree;
import life.core.tree.QuadtreeBuilder;

/** A node of a Macrocell file. Those smaller than a board's leaf wait in a form of their own to be painted into one. */
sealed interface MacrocellNode {

    /** The side of the square is 2 to this power. */
    int level();

    /** Adds the cells to the rows of a leaf, with the top-left one at (x, y). Only for a square that fits there. */
    void paint(long[] rows, int x, int y);

    static MacrocellNode empty(int level) {
        return level < Leaf.LEVEL ? new Bits(level, 0) : new Tree(Node.empty(level));
    }

    static MacrocellNode of(MacrocellNode nw, MacrocellNode ne, MacrocellNode sw, MacrocellNode se) {
        if (nw instanceof Tree) {
            return new Tree(Branch.of(node(nw), node(ne), node(sw), node(se)));
        }
        MacrocellNode joined = new Quarters(nw.level() + 1, nw, ne, sw, se);
        return joined.level() < Leaf.LEVEL ? joined : new Tree(Leaf.owning(joined.rows()));
    }

    /** The cells, with this square centred on the origin. */
    default Quadtree centred() {
        if (this instanceof Tree tree && tree.node() instanceof Branch root) {
            return Quadtree.centred(root);
        }
        QuadtreeBuilder cells = new QuadtreeBuilder();
        long[] rows = rows();
        int half = 1 << (level() - 1);
        for (int y = 0; y < rows.length; y++) {
            cells.addBits(-half, (long) y - half, rows[y]);
        }
        return cells.build();
    }

    private long[] rows() {
        long[] rows = new long[Leaf.SIDE];
        paint(rows, 0, 0);
        return rows;
    }

    private static Node node(MacrocellNode square) {
        return ((Tree) square).node();
    }

    /** Up to 8 by 8 cells, a byte for each row. */
    record Bits(int level, long cells) implements MacrocellNode {

        @Override
        public void paint(long[] rows, int x, int y) {
            int row = y;
            for (long rest = cells; rest != 0; rest >>>= Byte.SIZE) {
                rows[row++] |= (rest & 0xFF) << x;
            }
        }
    }

    /** Four squares that together are smaller than a leaf. */
    record Quarters(int level, MacrocellNode nw, MacrocellNode ne, MacrocellNode sw, MacrocellNode se)
            implements MacrocellNode {

        @Override
        public void paint(long[] rows, int x, int y) {
            int half = 1 << (level - 1);
            nw.paint(rows, x, y);
            ne.paint(rows, x + half, y);
            sw.paint(rows, x, y + half);
            se.paint(rows, x + half, y + half);
        }
    }

    /** A square as large as a leaf or larger. */
    record Tree(Node node) implements MacrocellNode {

        @Override
        public int level() {
            return node.level();
        }

        @Override
        public void paint(long[] rows, int x, int y) {
            for (int row = 0; row < Leaf.SIDE; row++) {
                rows[row] |= ((Leaf) node).row(row);
            }
        }
    }
}

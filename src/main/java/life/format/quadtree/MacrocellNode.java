package life.format.quadtree;

import life.core.Board;
import life.core.Edges;
import life.core.tree.Branch;
import life.core.tree.Leaf;
import life.core.tree.Node;
import life.core.tree.Quadtree;
import life.core.tree.QuadtreeBuilder;

/**
 * A node of a Macrocell file. A file's leaves are 8 by 8 cells and a board's are 64 by 64, so nodes smaller than a
 * board's leaf are kept as {@link Bits} or {@link Quarters} until they are drawn into one.
 */
public sealed interface MacrocellNode {

    int FILE_LEAF_LEVEL = 3;
    int MAX_LEVEL = Node.MAX_LEVEL;

    /** The side of the square is 2 to this power. */
    int level();

    /** Draws this node into the rows of a 64 by 64 leaf, with its top-left cell at (x, y). It must fit. */
    void draw(long[] rows, int x, int y);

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

    /** The board that has this node as its root. The south-east quarter of a file's root starts at (0, 1). */
    default Board toBoard() {
        return Board.empty(Edges.INFINITE).withTree(centred().translated(0, 1));
    }

    private Quadtree centred() {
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
        draw(rows, 0, 0);
        return rows;
    }

    private static Node node(MacrocellNode square) {
        return ((Tree) square).node();
    }

    /** Up to 8 by 8 cells, a byte for each row. */
    record Bits(int level, long cells) implements MacrocellNode {

        @Override
        public void draw(long[] rows, int x, int y) {
            int row = y;
            for (long rest = cells; rest != 0; rest >>>= Byte.SIZE) {
                rows[row++] |= (rest & 0xFF) << x;
            }
        }
    }

    /** Four nodes that together are smaller than a board's leaf. */
    record Quarters(int level, MacrocellNode nw, MacrocellNode ne, MacrocellNode sw, MacrocellNode se)
            implements MacrocellNode {

        @Override
        public void draw(long[] rows, int x, int y) {
            int half = 1 << (level - 1);
            nw.draw(rows, x, y);
            ne.draw(rows, x + half, y);
            sw.draw(rows, x, y + half);
            se.draw(rows, x + half, y + half);
        }
    }

    /** A node at least as large as a board's leaf. */
    record Tree(Node node) implements MacrocellNode {

        @Override
        public int level() {
            return node.level();
        }

        @Override
        public void draw(long[] rows, int x, int y) {
            for (int row = 0; row < Leaf.SIDE; row++) {
                rows[row] |= ((Leaf) node).row(row);
            }
        }
    }
}

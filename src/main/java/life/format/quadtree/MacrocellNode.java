package life.format.quadtree;

import java.util.List;
import life.core.Board;
import life.core.Edges;
import life.core.tree.Branch;
import life.core.tree.Leaf;
import life.core.tree.Node;
import life.core.tree.Quadtree;
import org.jspecify.annotations.Nullable;

/**
 * A node of a Macrocell file: a square whose side is 2 to the power of its level. A file's leaves are 8 by 8 cells and a
 * board's are 64 by 64, so a node smaller than a board's leaf is kept as cells or quarters until it is drawn into one.
 *
 * @param cells up to 8 by 8 cells, a byte for each row
 * @param tree null if the node is smaller than a board's leaf
 */
public record MacrocellNode(
        int level,
        long cells,
        List<MacrocellNode> quarters,
        @Nullable Node tree) {

    public static final int FILE_LEAF_LEVEL = 3;
    public static final int MAX_LEVEL = Node.MAX_LEVEL;

    /** A node with these cells, which must be 0 above level 3. */
    public static MacrocellNode of(int level, long cells) {
        return new MacrocellNode(level, cells, List.of(), level < Leaf.LEVEL ? null : Node.empty(level));
    }

    public static MacrocellNode of(MacrocellNode nw, MacrocellNode ne, MacrocellNode sw, MacrocellNode se) {
        int level = nw.level + 1;
        if (level > Leaf.LEVEL) {
            return new MacrocellNode(level, 0, List.of(), Branch.of(nw.node(), ne.node(), sw.node(), se.node()));
        }
        MacrocellNode joined = new MacrocellNode(level, 0, List.of(nw, ne, sw, se), null);
        return level < Leaf.LEVEL ? joined : new MacrocellNode(level, 0, List.of(), joined.node());
    }

    /** The board that has this node as its root. The south-east quarter of a file's root starts at (0, 1). */
    public Board toBoard() {
        long shift = tree instanceof Branch ? 0 : -(1L << (level - 1));
        Branch root = tree instanceof Branch branch ? branch : Branch.of(Leaf.EMPTY, Leaf.EMPTY, Leaf.EMPTY, node());
        return Board.empty(Edges.INFINITE).withTree(Quadtree.centred(root).translated(shift, shift + 1));
    }

    /** The tree, or else a board's leaf with this node in its top-left corner. */
    private Node node() {
        return tree != null ? tree : Leaf.owning(draw(new long[Leaf.SIDE], 0, 0));
    }

    private long[] draw(long[] rows, int x, int y) {
        int row = y;
        for (long rest = cells; rest != 0; rest >>>= Byte.SIZE) {
            rows[row++] |= (rest & 0xFF) << x;
        }
        int half = 1 << (level - 1);
        for (int i = 0; i < quarters.size(); i++) {
            quarters.get(i).draw(rows, x + i % 2 * half, y + i / 2 * half);
        }
        return rows;
    }
}

package life.format.quadtree;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import life.core.Board;
import life.core.Edges;
import life.core.rule.Automaton;
import life.core.rule.Rule;
import life.core.tree.BitPlanes;
import life.core.tree.Branch;
import life.core.tree.Leaf;
import life.core.tree.Node;
import life.core.tree.Quadtree;
import org.jspecify.annotations.Nullable;

/**
 * A node of a Macrocell file: a square whose side is 2 to the power of its level. A file's leaves are 8 by 8 cells and a
 * board's are 64 by 64, so a node smaller than a board's leaf is kept as cells or quarters until it is drawn into one.
 *
 * <p>A node holds the lowest bit of each cell's state, and leads to a node of the same level for the higher bits.
 *
 * @param cells up to 8 by 8 cells, a byte for each row
 * @param tree null if the node is smaller than a board's leaf
 * @param higherBits null if no cell has a state above 1
 */
public record MacrocellNode(
        int level,
        long cells,
        List<MacrocellNode> quarters,
        @Nullable Node tree,
        @Nullable MacrocellNode higherBits) {

    /** Starts each line of the rule file that a pattern carries. Golly takes these lines for comments. */
    public static final String RULE_FILE_TAG = "#@";

    public static final int FILE_LEAF_LEVEL = 3;
    public static final int MAX_LEVEL = Node.MAX_LEVEL;

    /** A node with these cells, which must be 0 above level 3. */
    public static MacrocellNode of(int level, long cells) {
        return new MacrocellNode(level, cells, List.of(), level < Leaf.LEVEL ? null : Node.empty(level), null);
    }

    /** A node of level 1, from the states of its four cells in reading order. */
    public static MacrocellNode ofStates(int[] states) {
        long cells = 0;
        int[] higher = new int[4];
        for (int i = 0; i < 4; i++) {
            cells |= (states[i] & 1L) << (i / 2 * Byte.SIZE + i % 2);
            higher[i] = states[i] >> 1;
        }
        boolean hasHigher = (higher[0] | higher[1] | higher[2] | higher[3]) != 0;
        return new MacrocellNode(1, cells, List.of(), null, hasHigher ? ofStates(higher) : null);
    }

    public static MacrocellNode of(MacrocellNode nw, MacrocellNode ne, MacrocellNode sw, MacrocellNode se) {
        int level = nw.level + 1;
        MacrocellNode higher =
                nw.higherBits == null && ne.higherBits == null && sw.higherBits == null && se.higherBits == null
                        ? null
                        : of(nw.higher(), ne.higher(), sw.higher(), se.higher());
        if (level > Leaf.LEVEL) {
            return new MacrocellNode(
                    level, 0, List.of(), Branch.of(nw.node(), ne.node(), sw.node(), se.node()), higher);
        }
        MacrocellNode joined = new MacrocellNode(level, 0, List.of(nw, ne, sw, se), null, higher);
        return level < Leaf.LEVEL ? joined : new MacrocellNode(level, 0, List.of(), joined.node(), higher);
    }

    private MacrocellNode higher() {
        return higherBits == null ? of(level, 0) : higherBits;
    }

    /** The board that has this node as its root. It is under Conway's rule, unless some cell has a state above 1. */
    public Board toBoard(Automaton forHigherStates) {
        List<Quadtree> planes = Stream.iterate(this, Objects::nonNull, MacrocellNode::higherBits)
                .map(MacrocellNode::lowestBits)
                .toList();
        return Board.empty(Edges.INFINITE)
                .withAutomaton(higherBits == null ? Rule.LIFE : forHigherStates)
                .withPlanes(BitPlanes.of(planes));
    }

    /** The south-east quarter of a file's root starts at (0, 1). */
    private Quadtree lowestBits() {
        long shift = tree instanceof Branch ? 0 : -(1L << (level - 1));
        Branch root = tree instanceof Branch branch ? branch : Branch.of(Leaf.EMPTY, Leaf.EMPTY, Leaf.EMPTY, node());
        return Quadtree.centred(root).translated(shift, shift + 1);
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

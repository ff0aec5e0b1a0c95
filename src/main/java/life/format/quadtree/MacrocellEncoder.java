package life.format.quadtree;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import life.core.Board;
import life.core.tree.Branch;
import life.core.tree.Leaf;
import life.core.tree.Node;
import life.format.common.TextOutput;

/** Writes each distinct Macrocell node of a board once, children first. Nodes are numbered from 1, and empty ones are 0. */
public final class MacrocellEncoder {

    /** The numbers of a node's four quarters. */
    private record Children(int nw, int ne, int sw, int se) {}

    private final TextOutput out;
    private final Map<Node, Integer> treeNodes = new HashMap<>();
    private final Map<Long, Integer> leaves = new HashMap<>();
    private final Map<Children, Integer> branches = new HashMap<>();
    private int count;

    private MacrocellEncoder(TextOutput out) {
        this.out = out;
    }

    public static void write(Board board, TextOutput out) throws IOException {
        // The south-east quarter of a file's root starts at (0, 1).
        new MacrocellEncoder(out).number(board.tree().translated(0, -1).root());
    }

    private int number(Node node) throws IOException {
        if (node.isEmpty()) {
            return 0;
        }
        Integer number = treeNodes.get(node);
        if (number == null) {
            number = node instanceof Branch branch
                    ? numberBranch(
                            branch.level(),
                            new Children(
                                    number(branch.child(0, 0)),
                                    number(branch.child(1, 0)),
                                    number(branch.child(0, 1)),
                                    number(branch.child(1, 1))))
                    : numberSquare((Leaf) node, Leaf.LEVEL, 0, 0);
            treeNodes.put(node, number);
        }
        return number;
    }

    /** Numbers the square inside a board's leaf that has this level and this top-left cell. */
    private int numberSquare(Leaf leaf, int level, int x, int y) throws IOException {
        if (level == MacrocellNode.FILE_LEAF_LEVEL) {
            long cells = 0;
            for (int row = 0; row < Byte.SIZE; row++) {
                cells |= (leaf.row(y + row) >>> x & 0xFF) << (row * Byte.SIZE);
            }
            return cells == 0 ? 0 : numberLeaf(cells);
        }
        int half = 1 << (level - 1);
        return numberBranch(
                level,
                new Children(
                        numberSquare(leaf, level - 1, x, y),
                        numberSquare(leaf, level - 1, x + half, y),
                        numberSquare(leaf, level - 1, x, y + half),
                        numberSquare(leaf, level - 1, x + half, y + half)));
    }

    private int numberBranch(int level, Children children) throws IOException {
        if ((children.nw | children.ne | children.sw | children.se) == 0) {
            return 0;
        }
        Integer known = branches.putIfAbsent(children, count + 1);
        if (known != null) {
            return known;
        }
        out.number(level).put(' ').number(children.nw).put(' ').number(children.ne);
        out.put(' ').number(children.sw).put(' ').number(children.se).put('\n');
        return ++count;
    }

    /** The 8 by 8 cells have a byte for each row, and the top-left cell in the lowest bit. */
    private int numberLeaf(long cells) throws IOException {
        Integer known = leaves.putIfAbsent(cells, count + 1);
        if (known != null) {
            return known;
        }
        for (long rows = cells; rows != 0; rows >>>= Byte.SIZE) {
            for (long row = rows & 0xFF; row != 0; row >>>= 1) {
                out.put((row & 1) == 0 ? '.' : '*');
            }
            out.put('$');
        }
        out.put('\n');
        return ++count;
    }
}

package life.format.quadtree;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import life.core.Board;
import life.core.tree.Branch;
import life.core.tree.Leaf;
import life.core.tree.Node;
import org.apache.commons.io.function.IORunnable;

/** Writes each distinct Macrocell node of a board once, children first. Nodes are numbered from 1, and empty ones are 0. */
public final class MacrocellEncoder {

    private final StringBuilder text;
    private final IORunnable endLine;
    private final Map<Node, Integer> treeNodes = new HashMap<>();

    /** The key of a leaf is its cells, and that of a branch is the list of its children's numbers. */
    private final Map<Object, Integer> numbers = new HashMap<>();

    public MacrocellEncoder(StringBuilder text, IORunnable endLine) {
        this.text = text;
        this.endLine = endLine;
    }

    public void write(Board board) throws IOException {
        // The south-east quarter of a file's root starts at (0, 1).
        number(board.tree().translated(0, -1).root());
    }

    private int number(Node node) throws IOException {
        if (node.isEmpty()) {
            return 0;
        }
        Integer number = treeNodes.get(node);
        if (number == null) {
            if (node instanceof Branch branch) {
                List<Integer> children = new ArrayList<>();
                for (Node child : branch.children()) {
                    children.add(number(child));
                }
                number = numberBranch(branch.level(), children);
            } else {
                number = numberSquare((Leaf) node, Leaf.LEVEL, 0, 0);
            }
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
        int nw = numberSquare(leaf, level - 1, x, y);
        int ne = numberSquare(leaf, level - 1, x + half, y);
        int sw = numberSquare(leaf, level - 1, x, y + half);
        int se = numberSquare(leaf, level - 1, x + half, y + half);
        return (nw | ne | sw | se) == 0 ? 0 : numberBranch(level, List.of(nw, ne, sw, se));
    }

    private int numberBranch(int level, List<Integer> children) throws IOException {
        if (numbers.putIfAbsent(children, numbers.size() + 1) == null) {
            text.append(level);
            children.forEach(child -> text.append(' ').append((int) child));
            endLine.run();
        }
        return numbers.get(children);
    }

    /** The 8 by 8 cells have a byte for each row, and the top-left cell in the lowest bit. */
    private int numberLeaf(long cells) throws IOException {
        if (numbers.putIfAbsent(cells, numbers.size() + 1) == null) {
            for (long rows = cells; rows != 0; rows >>>= Byte.SIZE) {
                for (long row = rows & 0xFF; row != 0; row >>>= 1) {
                    text.append((row & 1) == 0 ? '.' : '*');
                }
                text.append('$');
            }
            endLine.run();
        }
        return numbers.get(cells);
    }
}

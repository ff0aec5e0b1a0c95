package life.format.quadtree;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import life.core.Board;
import life.core.rule.Rule;
import life.core.rule.WolframRule;
import life.core.tree.Branch;
import life.core.tree.Leaf;
import life.core.tree.Node;
import life.core.tree.Quadtree;
import org.apache.commons.io.function.IORunnable;

/** Writes each distinct Macrocell node of a board once, children first. Nodes are numbered from 1, and empty ones are 0. */
public final class MacrocellEncoder {

    private record NodeLine(int level, int nw, int ne, int sw, int se) {}

    private final StringBuilder text;
    private final IORunnable endLine;
    private final Map<List<Node>, Integer> treeNodes = new HashMap<>();

    /** The number of each node written so far, by its cells if it is an 8 by 8 leaf, and otherwise by its NodeLine. */
    private final Map<Object, Integer> numbers = new HashMap<>();

    /** 3 for leaves of 8 by 8 dead and live cells, or 1 for leaves of 2 by 2 states. */
    private final int leafLevel;

    private MacrocellEncoder(StringBuilder text, IORunnable endLine, int leafLevel) {
        this.text = text;
        this.endLine = endLine;
        this.leafLevel = leafLevel;
    }

    /** Golly's leaves depend on the family, not on the number of states: only its two-state algorithms have 8 by 8. */
    public static void write(Board board, StringBuilder text, IORunnable endLine) throws IOException {
        boolean hasBitLeaves = board.automaton() instanceof Rule || board.automaton() instanceof WolframRule;
        // The south-east quarter of a file's root starts at (0, 1).
        List<Quadtree> planes = board.planes().toList().stream()
                .map(plane -> plane.translated(0, -1))
                .toList();
        int level =
                planes.stream().mapToInt(plane -> plane.root().level()).max().orElseThrow();
        new MacrocellEncoder(text, endLine, hasBitLeaves ? MacrocellNode.FILE_LEAF_LEVEL : 1)
                .number(planes.stream().<Node>map(plane -> plane.root(level)).toList());
    }

    /** Numbers a square, which is given as its node in each bit plane. */
    private int number(List<Node> planes) throws IOException {
        if (planes.stream().allMatch(Node::isEmpty)) {
            return 0;
        }
        Integer number = treeNodes.get(planes);
        if (number == null) {
            int level = planes.get(0).level();
            number = level == Leaf.LEVEL
                    ? numberSquare(planes.toArray(new Leaf[0]), level, 0, 0)
                    : numberLine(
                            level,
                            number(quarter(planes, 0, 0)),
                            number(quarter(planes, 1, 0)),
                            number(quarter(planes, 0, 1)),
                            number(quarter(planes, 1, 1)));
            treeNodes.put(planes, number);
        }
        return number;
    }

    private static List<Node> quarter(List<Node> planes, int column, int row) {
        return planes.stream().map(plane -> ((Branch) plane).child(column, row)).toList();
    }

    /** Numbers the square inside a board's leaf that has this level and this top-left cell. A single cell gives its state. */
    private int numberSquare(Leaf[] planes, int level, int x, int y) throws IOException {
        if (level == 0) {
            int state = 0;
            for (int bit = 0; bit < planes.length; bit++) {
                state |= (int) (planes[bit].row(y) >>> x & 1) << bit;
            }
            return state;
        }
        if (level == MacrocellNode.FILE_LEAF_LEVEL) {
            long cells = 0;
            for (Leaf plane : planes) {
                for (int row = 0; row < Byte.SIZE; row++) {
                    cells |= (plane.row(y + row) >>> x & 0xFF) << (row * Byte.SIZE);
                }
            }
            if (cells == 0 || level == leafLevel) {
                return cells == 0 ? 0 : numberLeaf(cells);
            }
        }
        int half = 1 << (level - 1);
        int nw = numberSquare(planes, level - 1, x, y);
        int ne = numberSquare(planes, level - 1, x + half, y);
        int sw = numberSquare(planes, level - 1, x, y + half);
        int se = numberSquare(planes, level - 1, x + half, y + half);
        return (nw | ne | sw | se) == 0 ? 0 : numberLine(level, nw, ne, sw, se);
    }

    private int numberLine(int level, int nw, int ne, int sw, int se) throws IOException {
        NodeLine line = new NodeLine(level, nw, ne, sw, se);
        if (numbers.putIfAbsent(line, numbers.size() + 1) == null) {
            text.append(level);
            for (int quarter : new int[] {nw, ne, sw, se}) {
                text.append(' ').append(quarter);
            }
            endLine.run();
        }
        return numbers.get(line);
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

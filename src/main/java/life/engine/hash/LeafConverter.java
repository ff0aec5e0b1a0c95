package life.engine.hash;

import java.util.Arrays;
import java.util.List;
import life.core.tree.Leaf;
import life.core.tree.Node;
import life.engine.hash.leaf.LeafFormat;

/** Converts between a board's leaves of 64 by 64 cells, one for each bit plane, and the node of that size. */
final class LeafConverter {

    private final NodeStore store;
    private final LeafTable leaves;
    private final LeafFormat format;
    private final long[] words;

    /** The rows of each plane of the square that is being split, and of their union. */
    private final long[][] source;

    private final long[] occupied = new long[Leaf.SIDE];

    LeafConverter(NodeStore store) {
        this.store = store;
        this.leaves = store.leaves();
        this.format = leaves.format;
        this.words = new long[leaves.words];
        this.source = new long[format.planes()][Leaf.SIDE];
    }

    int toId(List<Node> planes) {
        Arrays.fill(occupied, 0);
        for (int plane = 0; plane < source.length; plane++) {
            Leaf leaf = (Leaf) planes.get(plane);
            for (int y = 0; y < Leaf.SIDE; y++) {
                source[plane][y] = leaf.row(y);
                occupied[y] |= leaf.row(y);
            }
        }
        return split(Leaf.LEVEL, 0, 0);
    }

    List<Node> toPlanes(int id) {
        long[][] rows = new long[format.planes()][Leaf.SIDE];
        paste(rows, Leaf.LEVEL, id, 0, 0);
        Node[] planes = new Node[rows.length];
        Arrays.setAll(planes, plane -> Leaf.owning(rows[plane]));
        return List.of(planes);
    }

    /** The node for the square whose top-left cell is (x, y). */
    private int split(int level, int x, int y) {
        if (isEmpty(1 << level, x, y)) {
            return NodeTable.EMPTY;
        }
        if (level == leaves.level) {
            return toLeaf(x, y);
        }
        int half = 1 << (level - 1);
        return store.branches(level)
                .join(
                        split(level - 1, x, y),
                        split(level - 1, x + half, y),
                        split(level - 1, x, y + half),
                        split(level - 1, x + half, y + half));
    }

    private boolean isEmpty(int side, int left, int top) {
        long columns = 0;
        for (int y = top; y < top + side; y++) {
            columns |= occupied[y];
        }
        return (columns & Leaf.span(left, left + side - 1)) == 0;
    }

    private int toLeaf(int left, int top) {
        Arrays.fill(words, 0);
        for (int plane = 0; plane < source.length; plane++) {
            for (int y = 0; y < 1 << leaves.level; y++) {
                format.addRow(words, plane, y, source[plane][top + y] >>> left);
            }
        }
        return leaves.of(words, 0);
    }

    private void paste(long[][] rows, int level, int id, int left, int top) {
        if (id == NodeTable.EMPTY) {
            return;
        }
        if (level == leaves.level) {
            pasteLeaf(rows, id, left, top);
            return;
        }
        int half = 1 << (level - 1);
        for (int i = 0; i < 4; i++) {
            int child = store.branches(level).child(id, i % 2, i / 2);
            paste(rows, level - 1, child, left + i % 2 * half, top + i / 2 * half);
        }
    }

    private void pasteLeaf(long[][] rows, int id, int left, int top) {
        leaves.copy(id, words, 0);
        for (int plane = 0; plane < rows.length; plane++) {
            for (int y = 0; y < 1 << leaves.level; y++) {
                rows[plane][top + y] |= format.row(words, plane, y) << left;
            }
        }
    }
}

package life.format;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import life.core.Board;
import life.core.tree.Branch;
import life.core.tree.Leaf;
import life.core.tree.Node;

/** Writes Golly's Macrocell, in which squares that look the same are written once. */
final class MacrocellEncoder implements Encoder {

    /** The text is shorter than the tree that is already in memory, so it is not worth measuring first. */
    @Override
    public boolean mayBeTooLong(Board board) {
        return false;
    }

    @Override
    public void encode(Pattern pattern, PatternOutput out) throws IOException {
        // The south-east quarter of a file's root starts at (0, 1).
        Branch root = pattern.board().tree().translated(0, -1).root();
        out.put("[M2] (Life)\n#R ").put(Rulestring.of(pattern.board())).put('\n');
        if (pattern.moment().generation() != 0) {
            out.put("#G ").number(pattern.moment().generation()).put('\n');
        }
        out.describe(pattern.description(), "#N", "#O", "#C");
        new Numbering(out).of(root);
    }

    /** Gives the number of a square, and first writes it if it is new. An empty square is 0. */
    private static final class Numbering {

        private static final int SMALLEST_LEVEL = 3;

        private record Quarters(int nw, int ne, int sw, int se) {}

        private final PatternOutput out;
        private final Map<Node, Integer> nodes = new HashMap<>();
        private final Map<Long, Integer> smallest = new HashMap<>();
        private final Map<Quarters, Integer> larger = new HashMap<>();
        private int count;

        Numbering(PatternOutput out) {
            this.out = out;
        }

        int of(Node node) throws IOException {
            if (node.isEmpty()) {
                return 0;
            }
            Integer number = nodes.get(node);
            if (number == null) {
                number = node instanceof Branch branch ? ofBranch(branch) : ofPart((Leaf) node, Leaf.LEVEL, 0, 0);
                nodes.put(node, number);
            }
            return number;
        }

        private int ofBranch(Branch branch) throws IOException {
            return ofQuarters(
                    branch.level(),
                    new Quarters(
                            of(branch.child(0, 0)),
                            of(branch.child(1, 0)),
                            of(branch.child(0, 1)),
                            of(branch.child(1, 1))));
        }

        private int ofPart(Leaf leaf, int level, int x, int y) throws IOException {
            if (level == SMALLEST_LEVEL) {
                long cells = 0;
                for (int row = 0; row < Byte.SIZE; row++) {
                    cells |= (leaf.row(y + row) >>> x & 0xFF) << (row * Byte.SIZE);
                }
                return cells == 0 ? 0 : ofCells(cells);
            }
            int half = 1 << (level - 1);
            return ofQuarters(
                    level,
                    new Quarters(
                            ofPart(leaf, level - 1, x, y),
                            ofPart(leaf, level - 1, x + half, y),
                            ofPart(leaf, level - 1, x, y + half),
                            ofPart(leaf, level - 1, x + half, y + half)));
        }

        private int ofQuarters(int level, Quarters quarters) throws IOException {
            if ((quarters.nw | quarters.ne | quarters.sw | quarters.se) == 0) {
                return 0;
            }
            Integer known = larger.putIfAbsent(quarters, count + 1);
            if (known != null) {
                return known;
            }
            out.number(level).put(' ').number(quarters.nw).put(' ').number(quarters.ne);
            out.put(' ').number(quarters.sw).put(' ').number(quarters.se).put('\n');
            return ++count;
        }

        private int ofCells(long cells) throws IOException {
            Integer known = smallest.putIfAbsent(cells, count + 1);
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
}

package life.format.quadtree;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.tree.Branch;
import life.core.tree.Leaf;
import life.core.tree.Node;
import life.core.tree.Quadtree;

/**
 * Visits a board's horizontal runs of cells in one state other than 0, in reading order.
 *
 * <p>A band is a list of non-empty quadtree nodes of one level that lie side by side. Each band is split into its upper
 * and lower half, down to the leaves. So memory is one band for each level, and empty space costs no time.
 */
public final class RunScanner {

    /** Receives the first cell, the length and the state of each run. */
    @FunctionalInterface
    public interface Visitor {
        void visit(long x, long y, long length, int state) throws IOException;
    }

    /** A node of the tree of all cells whose state is not 0, and the x of its left edge. */
    private record Placed(long left, Node node) {}

    /** Empty if every cell has state 1. */
    private final List<Quadtree> planes;

    private final Visitor visitor;

    private RunScanner(List<Quadtree> planes, Visitor visitor) {
        this.planes = planes;
        this.visitor = visitor;
    }

    public static void forEach(Board board, Visitor visitor) throws IOException {
        Branch root = board.planes().occupied().root();
        List<Quadtree> planes = board.planes().toList();
        new RunScanner(planes.size() == 1 ? List.of() : planes, visitor)
                .visitBand(List.of(new Placed(-root.half(), root)), -root.half());
    }

    private void visitBand(List<Placed> band, long top) throws IOException {
        if (band.isEmpty()) {
            return;
        }
        CancellationToken.threadInterrupt().throwIfCancelled();
        if (band.get(0).node() instanceof Branch first) {
            visitBand(half(band, 0), top);
            visitBand(half(band, 1), top + first.half());
        } else {
            Leaf[][] bits = new Leaf[band.size()][planes.size()];
            for (int i = 0; i < bits.length; i++) {
                long left = band.get(i).left();
                Arrays.setAll(bits[i], bit -> planes.get(bit).leafAt(left, top));
            }
            for (int y = 0; y < Leaf.SIDE; y++) {
                visitRow(band, bits, top, y);
            }
        }
    }

    private static List<Placed> half(List<Placed> band, int row) {
        List<Placed> half = new ArrayList<>();
        for (Placed placed : band) {
            Branch branch = (Branch) placed.node();
            for (int column = 0; column < 2; column++) {
                if (!branch.child(column, row).isEmpty()) {
                    half.add(new Placed(placed.left() + column * branch.half(), branch.child(column, row)));
                }
            }
        }
        return half;
    }

    /** {@code bits} has, for each of the leaves, the leaf at the same place in each plane. */
    private void visitRow(List<Placed> leaves, Leaf[][] bits, long top, int y) throws IOException {
        long start = 0;
        long length = 0;
        int runState = 0;
        for (int i = 0; i < bits.length; i++) {
            long left = leaves.get(i).left();
            long row = ((Leaf) leaves.get(i).node()).row(y);
            while (row != 0) {
                int first = Long.numberOfTrailingZeros(row);
                int state = planes.isEmpty() ? 1 : 0;
                long sameState = row;
                for (int bit = 0; bit < bits[i].length; bit++) {
                    long plane = bits[i][bit].row(y);
                    boolean isSet = (plane >>> first & 1) != 0;
                    state |= isSet ? 1 << bit : 0;
                    sameState &= isSet ? plane : ~plane;
                }
                if (length > 0 && (start + length != left + first || state != runState)) {
                    visitor.visit(start, top + y, length, runState);
                    length = 0;
                }
                start = length == 0 ? left + first : start;
                length += Long.numberOfTrailingZeros(~(sameState >>> first));
                runState = state;
                // Clear the run from the row. Adding the run's lowest bit to sameState carries through it and zeroes
                // it.
                row &= ~sameState | (sameState + Long.lowestOneBit(row));
            }
        }
        if (length > 0) {
            visitor.visit(start, top + y, length, runState);
        }
    }
}

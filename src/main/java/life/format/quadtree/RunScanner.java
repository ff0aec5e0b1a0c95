package life.format.quadtree;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.tree.Branch;
import life.core.tree.Leaf;
import life.core.tree.Node;

/**
 * Visits a board's horizontal runs of live cells in reading order.
 *
 * <p>A band is a list of non-empty quadtree nodes of one level that lie side by side. Each band is split into its upper
 * and lower half, down to the leaves. So memory is one band for each level, and empty space costs no time.
 */
public final class RunScanner {

    /** Receives the first cell and the length of each run. */
    @FunctionalInterface
    public interface Visitor {
        void visit(long x, long y, long length) throws IOException;
    }

    private record Placed(long left, Node node) {}

    private RunScanner() {}

    public static void forEach(Board board, Visitor visitor) throws IOException {
        Branch root = board.tree().root();
        visitBand(List.of(new Placed(-root.half(), root)), -root.half(), visitor);
    }

    private static void visitBand(List<Placed> band, long top, Visitor visitor) throws IOException {
        if (band.isEmpty()) {
            return;
        }
        CancellationToken.threadInterrupt().throwIfCancelled();
        if (band.get(0).node() instanceof Branch first) {
            visitBand(half(band, 0), top, visitor);
            visitBand(half(band, 1), top + first.half(), visitor);
        } else {
            for (int y = 0; y < Leaf.SIDE; y++) {
                visitRow(band, top, y, visitor);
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

    private static void visitRow(List<Placed> leaves, long top, int y, Visitor visitor) throws IOException {
        long start = 0;
        long length = 0;
        for (Placed placed : leaves) {
            long row = ((Leaf) placed.node()).row(y);
            while (row != 0) {
                int first = Long.numberOfTrailingZeros(row);
                if (length > 0 && start + length != placed.left() + first) {
                    visitor.visit(start, top + y, length);
                    length = 0;
                }
                start = length == 0 ? placed.left() + first : start;
                length += Long.numberOfTrailingZeros(~(row >>> first));
                // Adding its lowest bit carries through the run and clears it.
                row &= row + Long.lowestOneBit(row);
            }
        }
        if (length > 0) {
            visitor.visit(start, top + y, length);
        }
    }
}

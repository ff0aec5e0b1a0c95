package life.engine.ltl;

import java.util.Arrays;
import java.util.List;
import life.core.Box;
import life.core.Edges;
import life.core.Point;
import life.core.tree.Leaf;
import life.core.tree.Quadtree;
import life.engine.ltl.CountingPlan.Source;
import life.engine.ltl.Stencil.Tap;

/**
 * Counts the neighbours of the cells in one square block, and finds where the count allows birth or survival. Each thread
 * reuses one counter. Local coordinates start a margin above and to the left of the block, so they are never negative.
 */
final class BlockCounter {

    /** Counts are summed in runs of this many cells, whose outcomes fill a long. */
    private static final int RUN = 32;

    private static final long EVEN_BITS = 0x5555555555555555L;

    private final CountingPlan plan;
    private final Edges edges;
    private final int range;
    private final int side;
    private final int margin;
    private final int size;
    private final boolean hasDiagonals;

    /** The cells of each of the plan's sources that are within range of the block. */
    private final CellRows[] cells;

    /** For each row, a bit for each run of the block whose counts those cells can affect. */
    private final long[] affectedRuns;

    /** The differences of the current row for each slope. Cell (x, y) is at index {@code size + x - slope * y}. */
    private final int[][] differences;

    private final int[] combined;
    private final long[] leafRows = new long[Leaf.SIDE];

    /** For each run of the block, in reading order: a birth bit for each, above a survival bit for each. */
    private final long[] outcomes;

    BlockCounter(CountingPlan plan, Edges edges, int range, int side) {
        this.plan = plan;
        this.edges = edges;
        this.range = range;
        this.side = side;
        this.margin = 2 * range;
        this.size = side + 2 * margin + 2;
        this.hasDiagonals =
                plan.sources().stream().anyMatch(source -> source.stencil().hasDiagonals());
        this.cells = plan.sources().stream().map(source -> new CellRows(size)).toArray(CellRows[]::new);
        this.affectedRuns = new long[size];
        this.differences = new int[3][3 * size];
        this.combined = new int[2 * size];
        this.outcomes = new long[side * side / RUN];
    }

    /**
     * Counts a block.
     *
     * @param shifts the offsets at which the board's cells appear: one for the plane, and nine for a torus
     */
    void count(Quadtree[] planes, Box block, List<Point> shifts) {
        Arrays.stream(cells).forEach(CellRows::clear);
        Arrays.fill(affectedRuns, 0);
        Box inRange = new Box(block.x() - range, block.y() - range, side + 2L * range, side + 2L * range);
        for (Point shift : shifts) {
            Point origin = new Point(block.x() - margin - shift.x(), block.y() - margin - shift.y());
            inRange.translated(-shift.x(), -shift.y())
                    .intersection(edges.box())
                    .ifPresent(area -> gather(planes, area, origin));
        }
        spreadAffectedRuns();
        boolean survivesAlone = (plan.outcomes()[plan.emptyCount()] & CountingPlan.SURVIVAL) != 0;
        Arrays.fill(outcomes, survivesAlone ? 0xFFFFFFFFL : 0);
        Arrays.stream(differences).forEach(row -> Arrays.fill(row, 0));
        for (int y = 0; y < margin + side; y++) {
            // An edge ends one row below the last that it affects.
            if (affectedRuns[y] != 0 || (y > 0 && affectedRuns[y - 1] != 0)) {
                applyTaps(y);
            }
            if (y >= margin && affectedRuns[y] != 0) {
                sumRow(y);
            }
        }
    }

    /**
     * Copies the outcomes for the leaf whose corner is (x, y), counted from the block's corner.
     *
     * @return whether any count in the leaf allows birth
     */
    boolean copyOutcomes(int x, int y, long[] births, long[] survivals) {
        long anyBirths = 0;
        for (int row = 0; row < Leaf.SIDE; row++) {
            int index = ((y + row) * side + x) / RUN;
            long left = outcomes[index];
            long right = outcomes[index + 1];
            births[row] = (left >>> RUN) | (right >>> RUN << RUN);
            survivals[row] = (left & 0xFFFFFFFFL) | (right << RUN);
            anyBirths |= births[row];
        }
        return anyBirths != 0;
    }

    private void gather(Quadtree[] planes, Box area, Point origin) {
        for (long top = area.y() & -Leaf.SIDE; top <= area.bottom(); top += Leaf.SIDE) {
            for (long left = area.x() & -Leaf.SIDE; left <= area.right(); left += Leaf.SIDE) {
                StateLeaf leaf = StateLeaf.at(planes, left, top);
                for (int source = 0; source < cells.length && !leaf.isEmpty(); source++) {
                    gather(source, leaf, area, origin);
                }
            }
        }
    }

    private void gather(int source, StateLeaf leaf, Box area, Point origin) {
        int x = (int) (leaf.left() - origin.x());
        leaf.findCellsIn(plan.sources().get(source).state(), leafRows);
        leaf.clip(leafRows, area);
        for (int row = 0; row < Leaf.SIDE; row++) {
            long bits = leafRows[row];
            if (bits != 0) {
                int y = (int) (leaf.top() + row - origin.y());
                cells[source].addBits(x, y, bits & parityMask(source, x, y));
                int first = Math.max(0, x + Long.numberOfTrailingZeros(bits) - range - margin);
                int last = Math.min(side - 1, x + 63 - Long.numberOfLeadingZeros(bits) + range - margin);
                affectedRuns[y] |= Leaf.span(first / RUN, last / RUN);
            }
        }
    }

    /** Which of the 64 cells from (x, y) a source takes in. Local coordinates have the same parity as the board's. */
    private long parityMask(int source, int x, int y) {
        long evenCells = (x + y + edges.width() / 2 + edges.height() / 2) % 2 == 0 ? EVEN_BITS : ~EVEN_BITS;
        return switch (plan.sources().get(source).parity()) {
            case ANY -> -1L;
            case EVEN -> evenCells;
            case ODD -> ~evenCells;
        };
    }

    /** Extends each row's affected runs to those of the rows within range, by steps of 1, 2, 4 and so on. */
    private void spreadAffectedRuns() {
        for (int done = 0; done < range; done = 2 * done + 1) {
            int step = Math.min(done + 1, range - done);
            for (int y = 0; y + step < size; y++) {
                affectedRuns[y] |= affectedRuns[y + step];
            }
            for (int y = size - 1; y >= step; y--) {
                affectedRuns[y] |= affectedRuns[y - step];
            }
        }
    }

    private void applyTaps(int y) {
        for (int index = 0; index < cells.length; index++) {
            Source source = plan.sources().get(index);
            for (Tap tap : source.stencil().taps()) {
                int offset = size + tap.dx() - tap.slope() * y;
                cells[index].addTo(differences[tap.slope() + 1], y - tap.dy(), offset, tap.weight());
            }
        }
    }

    private void sumRow(int y) {
        int[] row = hasDiagonals ? combine(y) : differences[1];
        int count = plan.emptyCount();
        if ((affectedRuns[y] & 1) != 0) {
            for (int x = 0; x < margin; x++) {
                count += row[size + x];
            }
        }
        long[] table = plan.outcomes();
        for (long runs = affectedRuns[y]; runs != 0; runs &= runs - 1) {
            int run = Long.numberOfTrailingZeros(runs);
            int start = size + margin + run * RUN;
            long bits = 0;
            for (int i = start; i < start + RUN; i += 2) {
                int between = count + row[i];
                count = between + row[i + 1];
                bits = 4 * bits + (2 * table[between] + table[count]);
            }
            outcomes[(y - margin) * side / RUN + run] = Long.reverse(bits);
            count = (runs >>> run & 2) != 0 ? count : plan.emptyCount();
        }
    }

    private int[] combine(int y) {
        for (int index = size; index < size + margin + side; index++) {
            combined[index] = differences[0][index + y] + differences[1][index] + differences[2][index - y];
        }
        return combined;
    }
}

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

    private static final int HALF_WORD = 32;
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

    /** For each row, the first and last column whose counts those cells can affect. */
    private final int[] firstColumn;

    private final int[] lastColumn;

    /** The differences of the current row for each slope. Cell (x, y) is at index {@code size + x - slope * y}. */
    private final int[][] differences;

    private final int[] combined;

    /** For each 32 cells of the block, in reading order: a birth bit for each, above a survival bit for each. */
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
        this.firstColumn = new int[size];
        this.lastColumn = new int[size];
        this.differences = new int[3][3 * size];
        this.combined = new int[2 * size];
        this.outcomes = new long[side * side / HALF_WORD];
    }

    /**
     * Counts a block.
     *
     * @param shifts the offsets at which the board's cells appear: one for the plane, and nine for a torus
     */
    void count(Quadtree[] planes, Box block, List<Point> shifts) {
        Arrays.stream(cells).forEach(CellRows::clear);
        Arrays.fill(firstColumn, size);
        Arrays.fill(lastColumn, -1);
        Box inRange = new Box(block.x() - range, block.y() - range, side + 2L * range, side + 2L * range);
        for (Point shift : shifts) {
            Point origin = new Point(block.x() - margin - shift.x(), block.y() - margin - shift.y());
            inRange.translated(-shift.x(), -shift.y())
                    .intersection(edges.box())
                    .ifPresent(area -> gather(planes, area, origin));
        }
        spreadColumns();
        boolean survivesAlone = (plan.outcomes()[plan.emptyCount()] & CountingPlan.SURVIVAL) != 0;
        Arrays.fill(outcomes, survivesAlone ? 0xFFFFFFFFL : 0);
        Arrays.stream(differences).forEach(row -> Arrays.fill(row, 0));
        for (int y = 0; y < margin + side; y++) {
            // An edge ends one row below the last that it affects.
            if (lastColumn[y] >= 0 || (y > 0 && lastColumn[y - 1] >= 0)) {
                applyTaps(y);
            }
            if (y >= margin && lastColumn[y] >= 0) {
                sumRow(y);
            }
        }
    }

    /** The 64 cells from (x, y), counted from the block's corner, whose counts allow birth. x is a multiple of 64. */
    long births(int x, int y) {
        int index = (y * side + x) / HALF_WORD;
        return (outcomes[index] >>> HALF_WORD) | (outcomes[index + 1] >>> HALF_WORD << HALF_WORD);
    }

    /** Like {@link #births}, for survival. */
    long survivals(int x, int y) {
        int index = (y * side + x) / HALF_WORD;
        return (outcomes[index] & 0xFFFFFFFFL) | (outcomes[index + 1] << HALF_WORD);
    }

    /** Whether {@link #births} has any in the 64 rows from y down. */
    boolean hasBirthsInLeaf(int x, int y) {
        long any = 0;
        for (int row = y; row < y + Leaf.SIDE; row++) {
            any |= births(x, row);
        }
        return any != 0;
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
        int state = plan.sources().get(source).state();
        int x = (int) (leaf.left() - origin.x());
        long columns = leaf.columnsIn(area);
        for (int row = leaf.firstRowIn(area), last = leaf.lastRowIn(area); row <= last; row++) {
            long bits = leaf.cellsIn(state, row) & columns;
            if (bits != 0) {
                int y = (int) (leaf.top() + row - origin.y());
                cells[source].addBits(x, y, bits & parityMask(source, x, y));
                firstColumn[y] = Math.min(firstColumn[y], x + Long.numberOfTrailingZeros(bits) - range);
                lastColumn[y] = Math.max(lastColumn[y], x + 63 - Long.numberOfLeadingZeros(bits) + range);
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

    /** Extends each row's columns to those of the rows within range, by steps of 1, 2, 4 and so on. */
    private void spreadColumns() {
        for (int done = 0; done < range; done = 2 * done + 1) {
            int step = Math.min(done + 1, range - done);
            for (int y = 0; y + step < size; y++) {
                includeColumns(y, y + step);
            }
            for (int y = size - 1; y >= step; y--) {
                includeColumns(y, y - step);
            }
        }
    }

    private void includeColumns(int y, int otherY) {
        firstColumn[y] = Math.min(firstColumn[y], firstColumn[otherY]);
        lastColumn[y] = Math.max(lastColumn[y], lastColumn[otherY]);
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
        int first = Math.max(0, firstColumn[y] - margin) / HALF_WORD;
        int last = Math.floorDiv(Math.min(side - 1, lastColumn[y] - margin), HALF_WORD);
        int count = plan.emptyCount();
        for (int x = firstColumn[y]; x < margin; x++) {
            count += row[size + x];
        }
        long[] table = plan.outcomes();
        for (int part = first; part <= last; part++) {
            int start = size + margin + part * HALF_WORD;
            long bits = 0;
            for (int i = 0; i < HALF_WORD; i++) {
                count += row[start + i];
                bits = 2 * bits + table[count];
            }
            outcomes[(y - margin) * side / HALF_WORD + part] = Long.reverse(bits);
        }
    }

    private int[] combine(int y) {
        for (int index = size; index < size + margin + side; index++) {
            combined[index] = differences[0][index + y] + differences[1][index] + differences[2][index - y];
        }
        return combined;
    }
}

package life.engine.ltl;

import java.util.Arrays;
import life.core.Box;
import life.core.Edges;
import life.core.tree.Leaf;

/**
 * The counter for any rule: it applies each cell's {@link Stencil}. Its own coordinates start a margin above and to the
 * left of the block, so they are never negative.
 */
final class StencilCounter implements BlockCounter {

    /** Counts are summed in segments of this many cells, whose outcomes fill a long. */
    private static final int SEGMENT = 32;

    private final CountingPlan plan;
    private final int range;
    private final int side;
    private final int margin;
    private final int size;
    private final boolean hasDiagonals;

    /** The cells of each of the plan's sources that are within range of the block. */
    private final SourceRuns[] cells;

    /** For each row, a bit for each segment of the block whose counts those cells can affect. */
    private final long[] affectedSegments;

    /** The differences of the current row for each slope. Cell (x, y) is at index {@code size + x - slope * y}. */
    private final int[][] differences;

    private final int[] combined;
    private final long[] leafRows = new long[Leaf.SIDE];

    /** For each segment of the block, in reading order: its 32 birth bits in the high half, and survival bits in the low. */
    private final long[] outcomes;

    StencilCounter(CountingPlan plan, Edges edges, int range, int side) {
        this.plan = plan;
        this.range = range;
        this.side = side;
        this.margin = 2 * range;
        this.size = side + 2 * margin + 2;
        this.hasDiagonals =
                plan.sources().stream().anyMatch(source -> source.stencil().hasDiagonals());
        this.cells = plan.sources().stream()
                .map(source -> new SourceRuns(source, edges, size))
                .toArray(SourceRuns[]::new);
        this.affectedSegments = new long[size];
        this.differences = new int[3][3 * size];
        this.combined = new int[2 * size];
        this.outcomes = new long[side * side / SEGMENT];
    }

    @Override
    public void clear() {
        Arrays.stream(cells).forEach(SourceRuns::clear);
        Arrays.fill(affectedSegments, 0);
    }

    @Override
    public void add(StateLeaf leaf, Box part, int x, int y) {
        for (SourceRuns source : cells) {
            leaf.findCellsIn(source.state(), part, leafRows);
            for (int row = (int) part.y(), lastRow = (int) part.bottom(); row <= lastRow; row++) {
                long bits = leafRows[row];
                if (bits != 0) {
                    source.addBits(margin + x, margin + y + row, bits);
                    int first = Math.max(0, x + Long.numberOfTrailingZeros(bits) - range);
                    int last = Math.min(side - 1, x + 63 - Long.numberOfLeadingZeros(bits) + range);
                    affectedSegments[margin + y + row] |= Leaf.span(first / SEGMENT, last / SEGMENT);
                }
            }
        }
    }

    @Override
    public void count() {
        spreadAffectedSegments();
        boolean survivesAlone = (plan.outcomes()[plan.emptyCount()] & CountingPlan.SURVIVAL) != 0;
        Arrays.fill(outcomes, survivesAlone ? 0xFFFFFFFFL : 0);
        Arrays.stream(differences).forEach(row -> Arrays.fill(row, 0));
        for (int y = 0; y < margin + side; y++) {
            // An edge ends one row below the last that it affects.
            if (affectedSegments[y] != 0 || (y > 0 && affectedSegments[y - 1] != 0)) {
                for (SourceRuns source : cells) {
                    source.applyTaps(y, differences, size);
                }
            }
            if (y >= margin && affectedSegments[y] != 0) {
                sumRow(y);
            }
        }
    }

    @Override
    public boolean findOutcomes(int x, int y, long[] births, long[] survivals) {
        long anyBirths = 0;
        for (int row = 0; row < Leaf.SIDE; row++) {
            int index = ((y + row) * side + x) / SEGMENT;
            long left = outcomes[index];
            long right = outcomes[index + 1];
            births[row] = (left >>> SEGMENT) | (right >>> SEGMENT << SEGMENT);
            survivals[row] = (left & 0xFFFFFFFFL) | (right << SEGMENT);
            anyBirths |= births[row];
        }
        return anyBirths != 0;
    }

    /** Extends each row's affected segments to those of the rows within range, by steps of 1, 2, 4 and so on. */
    private void spreadAffectedSegments() {
        for (int done = 0; done < range; done = 2 * done + 1) {
            int step = Math.min(done + 1, range - done);
            for (int y = 0; y + step < size; y++) {
                affectedSegments[y] |= affectedSegments[y + step];
            }
            for (int y = size - 1; y >= step; y--) {
                affectedSegments[y] |= affectedSegments[y - step];
            }
        }
    }

    private void sumRow(int y) {
        int[] row = hasDiagonals ? combine(y) : differences[1];
        int count = plan.emptyCount();
        int change = 0;
        if ((affectedSegments[y] & 1) != 0) {
            for (int x = 0; x < margin; x++) {
                change += row[size + x];
                count += change;
            }
        }
        long[] table = plan.outcomes();
        for (long segments = affectedSegments[y]; segments != 0; segments &= segments - 1) {
            int segment = Long.numberOfTrailingZeros(segments);
            int start = size + margin + segment * SEGMENT;
            long bits = 0;
            for (int i = start; i < start + SEGMENT; i += 2) {
                change += row[i];
                count += change;
                bits = 2 * bits + table[count];
                change += row[i + 1];
                count += change;
                bits = 2 * bits + table[count];
            }
            outcomes[(y - margin) * side / SEGMENT + segment] = Long.reverse(bits);
            if ((segments >>> segment & 2) == 0) {
                count = plan.emptyCount();
                change = 0;
            }
        }
    }

    private int[] combine(int y) {
        for (int index = size; index < size + margin + side; index++) {
            combined[index] = differences[0][index + y] + differences[1][index] + differences[2][index - y];
        }
        return combined;
    }
}

package life.engine.ltl;

import java.util.Arrays;
import java.util.List;
import life.core.Box;
import life.core.Edges;
import life.core.Point;
import life.core.tree.Leaf;
import life.core.tree.Quadtree;

/**
 * Counts the neighbours of the cells in one square block, and finds where the count allows birth or survival. Each thread
 * reuses one counter. Local coordinates start a margin above and to the left of the block, so they are never negative.
 */
final class BlockCounter {

    /** Counts are summed in segments of this many cells, whose outcomes fill a long. */
    private static final int SEGMENT = 32;

    private final CountingPlan plan;
    private final Edges edges;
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

    /** For each segment of the block, in reading order: a birth bit for each, above a survival bit for each. */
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
        this.cells = plan.sources().stream()
                .map(source -> new SourceRuns(source, edges, size))
                .toArray(SourceRuns[]::new);
        this.affectedSegments = new long[size];
        this.differences = new int[3][3 * size];
        this.combined = new int[2 * size];
        this.outcomes = new long[side * side / SEGMENT];
    }

    /**
     * Counts a block.
     *
     * @param shifts the offsets at which the board's cells appear: one for the plane, and nine for a torus
     */
    void count(Quadtree[] planes, Box block, List<Point> shifts) {
        Arrays.stream(cells).forEach(SourceRuns::clear);
        Arrays.fill(affectedSegments, 0);
        Box inRange = new Box(block.x() - range, block.y() - range, side + 2L * range, side + 2L * range);
        for (Point shift : shifts) {
            Point origin = new Point(block.x() - margin - shift.x(), block.y() - margin - shift.y());
            inRange.translated(-shift.x(), -shift.y())
                    .intersection(edges.box())
                    .ifPresent(area -> gather(planes, area, origin));
        }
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

    /**
     * Copies the outcomes for the leaf whose corner is (x, y), counted from the block's corner.
     *
     * @return whether any count in the leaf allows birth
     */
    boolean copyOutcomes(int x, int y, long[] births, long[] survivals) {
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

    private void gather(Quadtree[] planes, Box area, Point origin) {
        for (long top = area.y() & -Leaf.SIDE; top <= area.bottom(); top += Leaf.SIDE) {
            for (long left = area.x() & -Leaf.SIDE; left <= area.right(); left += Leaf.SIDE) {
                StateLeaf leaf = StateLeaf.at(planes, left, top);
                for (int source = 0; source < cells.length && !leaf.isEmpty(); source++) {
                    gather(cells[source], leaf, area, origin);
                }
            }
        }
    }

    private void gather(SourceRuns source, StateLeaf leaf, Box area, Point origin) {
        int x = (int) (leaf.left() - origin.x());
        leaf.findCellsIn(source.state(), leafRows);
        leaf.clip(leafRows, area);
        for (int row = 0; row < Leaf.SIDE; row++) {
            long bits = leafRows[row];
            if (bits != 0) {
                int y = (int) (leaf.top() + row - origin.y());
                source.addBits(x, y, bits);
                int first = Math.max(0, x + Long.numberOfTrailingZeros(bits) - range - margin);
                int last = Math.min(side - 1, x + 63 - Long.numberOfLeadingZeros(bits) + range - margin);
                affectedSegments[y] |= Leaf.span(first / SEGMENT, last / SEGMENT);
            }
        }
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

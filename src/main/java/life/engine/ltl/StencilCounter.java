package life.engine.ltl;

import java.util.Arrays;
import life.core.Box;
import life.core.tree.Leaf;

/**
 * The counter for any rule: it applies each cell's {@link Stencil}. Its own coordinates start a margin above and to the
 * left of the area, so they are never negative.
 */
final class StencilCounter implements BlockCounter {

    /** Counts are summed in segments of this many cells, whose outcomes fill a long. */
    private static final int SEGMENT = 32;

    private final CountingPlan plan;
    private final int range;
    private final int margin;
    private final int size;
    private final boolean hasDiagonals;

    /** The cells of each of the plan's sources that are within range of the area. */
    private final SourceRuns[] cells;

    /** For each row, a bit for each segment of the area whose counts those cells can affect. */
    private final long[] affectedSegments;

    /** The differences of the current row for each slope. Cell (x, y) is at index {@code size + x - slope * y}. */
    private final int[][] differences;

    private final int[] combined;

    StencilCounter(CountingPlan plan, int side) {
        this.plan = plan;
        this.range = plan.range();
        this.margin = 2 * range;
        this.size = side + 2 * margin + 2 + Long.SIZE;
        this.hasDiagonals =
                plan.sources().stream().anyMatch(source -> source.stencil().hasDiagonals());
        this.cells = plan.sources().stream()
                .map(source -> new SourceRuns(source, size))
                .toArray(SourceRuns[]::new);
        this.affectedSegments = new long[size];
        this.differences = new int[3][3 * size];
        this.combined = new int[2 * size];
    }

    @Override
    public int extraColumns() {
        return 0;
    }

    @Override
    public void count(Bitmap[] sources, Box area, Bitmap odd, Bitmap outcomes) {
        int rows = (int) area.height() + 2 * margin;
        Arrays.fill(affectedSegments, 0);
        for (int i = 0; i < sources.length; i++) {
            findRuns(sources[i], cells[i], (int) area.width());
        }
        spreadAffectedSegments(rows);
        if ((plan.outcomes()[plan.emptyCount()] & CountingPlan.SURVIVAL) != 0) {
            outcomes.add(odd, 0, 0);
        }
        for (int[] row : differences) {
            Arrays.fill(row, 0);
        }
        for (int y = 0; y < rows - margin; y++) {
            // A line ends one row below the last that it affects.
            if (affectedSegments[y] != 0 || (y > 0 && affectedSegments[y - 1] != 0)) {
                for (SourceRuns source : cells) {
                    source.applyLines(y, differences, size);
                }
            }
            if (y >= margin && affectedSegments[y] != 0) {
                sumRow(y, odd, outcomes);
            }
        }
    }

    /** Reads a source's cells, and marks the segments that they affect in their own rows. */
    private void findRuns(Bitmap source, SourceRuns runs, int width) {
        runs.clear();
        for (int strip = 0; strip < source.strips; strip++) {
            int x = strip * Long.SIZE - range;
            for (int row = 0; row < source.height; row++) {
                long bits = source.words[strip * source.height + row];
                int first = Math.max(0, x + Long.numberOfTrailingZeros(bits) - range);
                if (bits != 0 && first < width) {
                    runs.addBits(margin + x, range + row, bits);
                    int last = Math.min(width - 1, x + 63 - Long.numberOfLeadingZeros(bits) + range);
                    affectedSegments[range + row] |= Leaf.span(first / SEGMENT, last / SEGMENT);
                }
            }
        }
    }

    /** Extends each row's affected segments to those of the rows within range, by steps of 1, 2, 4 and so on. */
    private void spreadAffectedSegments(int rows) {
        for (int done = 0; done < range; done = 2 * done + 1) {
            int step = Math.min(done + 1, range - done);
            for (int y = 0; y + step < rows; y++) {
                affectedSegments[y] |= affectedSegments[y + step];
            }
            for (int y = rows - 1; y >= step; y--) {
                affectedSegments[y] |= affectedSegments[y - step];
            }
        }
    }

    private void sumRow(int y, Bitmap odd, Bitmap outcomes) {
        int[] row = hasDiagonals ? combine(y, odd.strips * Long.SIZE) : differences[1];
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
            bits = Long.reverse(bits); // Births are now in the high half, and survivals in the low.
            int word = segment / 2 * odd.height + y - margin;
            int shift = segment % 2 * SEGMENT;
            long surviving = odd.words[word] >>> shift;
            long alive = (~surviving & bits >>> SEGMENT) | (surviving & bits);
            outcomes.words[word] ^= ((outcomes.words[word] >>> shift ^ alive) & 0xFFFFFFFFL) << shift;
            if ((segments >>> segment & 2) == 0) {
                count = plan.emptyCount();
                change = 0;
            }
        }
    }

    private int[] combine(int y, int width) {
        for (int index = size; index < size + margin + width; index++) {
            combined[index] = differences[0][index + y] + differences[1][index] + differences[2][index - y];
        }
        return combined;
    }
}

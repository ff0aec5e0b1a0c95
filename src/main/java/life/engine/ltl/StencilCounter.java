package life.engine.ltl;

import java.util.Arrays;

/** The counter for any rule: it applies the {@link Stencil} of each run of cells, and sums the differences row by row. */
final class StencilCounter implements BlockCounter {

    /** Counts are summed in segments of this many cells, whose outcomes fill a long. */
    private static final int SEGMENT = 32;

    private static final int[] ZEROS = new int[SEGMENT];

    private final CountingPlan plan;
    private final int size;
    private final SourceRuns[] runs;

    /** For each count, the lowest bit if it allows birth, and the lowest of the high half if it allows survival. */
    private final long[] table;

    /** The differences of the current row for each slope. Cell (x, y) is at index {@code size + x - slope * y}. */
    private final int[][] differences;

    private final int[] combined;

    StencilCounter(CountingPlan plan, int side) {
        this.plan = plan;
        size = side + 4 * plan.range() + 2 + Long.SIZE;
        runs = plan.sources().stream()
                .map(source -> new SourceRuns(source, size))
                .toArray(SourceRuns[]::new);
        differences = new int[3][3 * size];
        combined = new int[size];
        table = new long[plan.counts()];
        mark(plan.birthLimits(), 1);
        mark(plan.survivalLimits(), 1L << SEGMENT);
    }

    private void mark(int[] limits, long outcome) {
        for (int i = 0; i < limits.length; i += 2) {
            for (int count = limits[i]; count < limits[i + 1]; count++) {
                table[count] |= outcome;
            }
        }
    }

    @Override
    public void count(BlockPlane[] sources, BlockPlane odd, BlockPlane outcomes) {
        for (int i = 0; i < sources.length; i++) {
            runs[i].read(sources[i], plan.range());
        }
        for (int[] row : differences) {
            Arrays.fill(row, 0);
        }
        for (int y = 0, margin = 2 * plan.range(); y < margin + odd.height; y++) {
            for (SourceRuns source : runs) {
                source.applyLines(y, differences, size);
            }
            if (y >= margin) {
                for (int x = 0, i = size, width = odd.strips * Long.SIZE; x < width; x++, i++) {
                    combined[x] = differences[0][i + y] + differences[1][i] + differences[2][i - y];
                }
                sumRow(y - margin, odd, outcomes);
            }
        }
    }

    private void sumRow(int y, BlockPlane odd, BlockPlane outcomes) {
        int count = plan.emptyCount();
        int change = 0;
        for (int x = 0; x < odd.strips * Long.SIZE; x += SEGMENT) {
            long bits = table[count] * 0xFFFFFFFFL;
            if (change != 0 || !Arrays.equals(combined, x, x + SEGMENT, ZEROS, 0, SEGMENT)) {
                bits = 0;
                for (int i = x; i < x + SEGMENT; i++) {
                    change += combined[i];
                    count += change;
                    bits = 2 * bits + table[count];
                }
            }
            bits = Long.reverse(bits); // Births are now in the high half, and survivals in the low.
            int word = x / Long.SIZE * odd.height + y;
            long surviving = odd.words[word] >>> x;
            outcomes.words[word] |= (((~surviving & bits >>> SEGMENT) | (surviving & bits)) & 0xFFFFFFFFL) << x;
        }
    }
}

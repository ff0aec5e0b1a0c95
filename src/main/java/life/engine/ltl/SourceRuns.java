package life.engine.ltl;

import java.util.Arrays;
import life.core.Edges;
import life.core.Point;
import life.engine.ltl.CountingPlan.Source;
import life.engine.ltl.Stencil.Tap;

/**
 * The cells of one {@link Source} in and round a block, as horizontal runs. A run is applied only at its two ends, and a
 * second running sum along the row fills it in, so a solid blob costs no more than its outline.
 */
final class SourceRuns {

    private static final long EVEN_BITS = 0x5555555555555555L;

    private final int state;
    private final Tap[] taps;

    /** Two masks of the cells that the source includes: for 64 cells that start at an even x + y, and at an odd one. */
    private final long[] parityMasks;

    /** For each row, the first column of a run and the column after it, then those of the next run, and so on. */
    private final int[][] ends;

    private final int[] sizes;

    SourceRuns(Source source, Edges edges, int height) {
        state = source.state();
        taps = source.stencil().taps().toArray(Tap[]::new);
        long evenCells = edges.isOddCell(new Point(0, 0)) ? ~EVEN_BITS : EVEN_BITS;
        parityMasks = switch (source.parity()) {
            case ANY -> new long[] {-1L, -1L};
            case EVEN -> new long[] {evenCells, ~evenCells};
            case ODD -> new long[] {~evenCells, evenCells};
        };
        ends = new int[height][0];
        sizes = new int[height];
    }

    int state() {
        return state;
    }

    void clear() {
        Arrays.fill(sizes, 0);
    }

    /** Adds the cell (x + i, y) for each bit i that is set. The coordinates must have the same parity as the board's. */
    void addBits(int x, int y, long bits) {
        int size = sizes[y];
        if (size + Long.SIZE > ends[y].length) {
            ends[y] = Arrays.copyOf(ends[y], 2 * size + Long.SIZE);
        }
        int[] row = ends[y];
        long cells = bits & parityMasks[(x + y) & 1];
        for (long changes = cells ^ (cells << 1); changes != 0; changes &= changes - 1) {
            row[size++] = x + Long.numberOfTrailingZeros(changes);
            changes &= changes - 1;
            row[size++] = x + Long.numberOfTrailingZeros(changes); // It is 64 if the run reaches the last bit.
        }
        sizes[y] = size;
    }

    /**
     * Applies the taps that fall in a row.
     *
     * @param differences a row for each slope from -1 to 1, with column x at index {@code origin + x - slope * y}
     */
    void applyTaps(int y, int[][] differences, int origin) {
        for (Tap tap : taps) {
            int from = y - tap.dy();
            if (from >= 0 && sizes[from] > 0) {
                int[] row = ends[from];
                int[] sums = differences[tap.slope() + 1];
                int offset = origin + tap.dx() - tap.slope() * y;
                for (int i = 0, size = sizes[from]; i < size; i += 2) {
                    sums[row[i] + offset] += tap.weight();
                    sums[row[i + 1] + offset] -= tap.weight();
                }
            }
        }
    }
}

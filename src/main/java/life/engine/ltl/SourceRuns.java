package life.engine.ltl;

import java.util.Arrays;
import life.engine.ltl.CountingPlan.Source;
import life.engine.ltl.Stencil.StencilLine;

/**
 * The cells of one {@link Source} in and round a block, as horizontal runs. A run is applied only at its two ends, and a
 * second running sum along the row fills it in, so a solid blob costs no more than its outline.
 */
final class SourceRuns {

    private final StencilLine[] lines;

    /** For each row, the first column of a run and the column after it, then those of the next run, and so on. */
    private final int[][] ends;

    private final int[] sizes;

    SourceRuns(Source source, int height) {
        lines = source.stencil().lines().toArray(StencilLine[]::new);
        ends = new int[height][0];
        sizes = new int[height];
    }

    /** Replaces the runs with those of a bitmap, whose first cell becomes (offset, offset). */
    void read(BlockPlane cells, int offset) {
        Arrays.fill(sizes, 0);
        for (int i = 0; i < cells.size(); i++) {
            if (cells.words[i] != 0) {
                addBits(offset + i / cells.height * Long.SIZE, offset + i % cells.height, cells.words[i]);
            }
        }
    }

    private void addBits(int x, int y, long cells) {
        int size = sizes[y];
        if (size + Long.SIZE > ends[y].length) {
            ends[y] = Arrays.copyOf(ends[y], 2 * size + Long.SIZE);
        }
        int[] row = ends[y];
        for (long changes = cells ^ (cells << 1); changes != 0; changes &= changes - 1) {
            row[size++] = x + Long.numberOfTrailingZeros(changes);
            changes &= changes - 1;
            row[size++] = x + Long.numberOfTrailingZeros(changes); // It is 64 if the run reaches the last bit.
        }
        sizes[y] = size;
    }

    /**
     * Starts and ends the lines that do so in a row.
     *
     * @param differences a row for each slope from -1 to 1, with column x at index {@code origin + x - slope * y}
     */
    void applyLines(int y, int[][] differences, int origin) {
        for (StencilLine line : lines) {
            int[] sums = differences[line.slope() + 1];
            int start = origin + line.dx() - line.slope() * y;
            apply(y - line.dy(), sums, start, line.weight());
            apply(y - line.dy() - line.length(), sums, start + line.slope() * line.length(), -line.weight());
        }
    }

    private void apply(int y, int[] sums, int offset, int weight) {
        if (y >= 0 && sizes[y] > 0) {
            int[] row = ends[y];
            for (int i = 0, size = sizes[y]; i < size; i += 2) {
                sums[row[i] + offset] += weight;
                sums[row[i + 1] + offset] -= weight;
            }
        }
    }
}

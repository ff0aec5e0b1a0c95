package life.engine.ltl;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;

/**
 * What one live cell adds to the counts of the cells round it, in a form that takes a few additions at any range.
 *
 * <p>Along a row, the cell's contribution changes only at the edges of the neighbourhood. So only those differences are
 * stored, and a running sum along the row restores the counts. The edges, in turn, are mostly straight lines. A row of
 * differences is therefore carried down to the next row, either straight or shifted by one cell, and a whole {@link StencilLine}
 * takes two additions: one starts it, and one ends it. A square has 2 lines, a diamond 4, and a circle of radius r about 2r.
 */
record Stencil(List<StencilLine> lines) {

    /** A diagonal edge is used from this length on. Shorter ones do not repay their separate rows of differences. */
    private static final int SHORTEST_DIAGONAL = 4;

    /**
     * An addition to the differences that starts at an offset from the live cell, and holds for {@code length} rows.
     *
     * @param slope how far it moves right with each row: -1, 0 or 1
     */
    record StencilLine(int dx, int dy, int slope, int length, int weight) {}

    /** The stencil for a contribution that is given for each offset within the range. */
    static Stencil of(int range, IntBinaryOperator contribution) {
        int side = 2 * range + 1;
        int[][] differences = new int[side][side + 1];
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                int weight = contribution.applyAsInt(x - range, y - range);
                differences[y][x] += weight;
                differences[y][x + 1] -= weight;
            }
        }
        List<StencilLine> lines = new ArrayList<>();
        for (int y = 0; y < side; y++) {
            for (int x = 0; x <= side; x++) {
                int weight = differences[y][x];
                if (weight != 0) {
                    int slope = bestSlope(differences, x, y);
                    int length = edgeLength(differences, x, y, slope);
                    for (int i = 0; i < length; i++) {
                        differences[y + i][x + slope * i] = 0;
                    }
                    lines.add(new StencilLine(x - range, y - range, slope, length, weight));
                }
            }
        }
        return new Stencil(List.copyOf(lines));
    }

    /** The lines, with each diagonal one replaced by a vertical line for each of its rows. */
    List<StencilLine> verticalLines() {
        List<StencilLine> vertical = new ArrayList<>();
        for (StencilLine line : lines) {
            int length = line.slope == 0 ? line.length : 1;
            for (int i = 0; i < line.length; i += length) {
                vertical.add(new StencilLine(line.dx + line.slope * i, line.dy + i, 0, length, line.weight));
            }
        }
        return vertical;
    }

    private static int bestSlope(int[][] differences, int x, int y) {
        int best = 0;
        int longest = Math.max(SHORTEST_DIAGONAL - 1, edgeLength(differences, x, y, 0));
        for (int slope = -1; slope <= 1; slope += 2) {
            int length = edgeLength(differences, x, y, slope);
            if (length > longest) {
                best = slope;
                longest = length;
            }
        }
        return best;
    }

    /** The number of equal differences on a line that goes down from (x, y). */
    private static int edgeLength(int[][] differences, int x, int y, int slope) {
        int length = 0;
        for (int row = y, column = x; row < differences.length; row++, column += slope) {
            if (column < 0 || column >= differences[row].length || differences[row][column] != differences[y][x]) {
                break;
            }
            length++;
        }
        return length;
    }
}

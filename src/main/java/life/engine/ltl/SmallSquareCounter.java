package life.engine.ltl;

import java.util.Arrays;
import life.core.Box;
import life.core.rule.CountSet;
import life.core.rule.LargerThanLifeRule;
import life.core.tree.Leaf;

/**
 * The counter for the commonest rules, such as Bosco's: a square of range 5 at most, with one interval for birth and one
 * for survival. Such a count fits in 7 bits, so a long holds eight of them, one in each byte, and the eighth bit takes
 * the carry of a comparison.
 *
 * <p>A row of 64 cells needs eight longs. Byte j of long i is for column 8j + i, so shifting the row right by i brings
 * all eight cells to the lowest bits of their bytes. The counts are running sums: first along the row, from one long to
 * the next, and then down the rows.
 */
final class SmallSquareCounter implements BlockCounter {

    private static final int MAX_RANGE = 5;
    private static final long LOW_BITS = 0x0101010101010101L;
    private static final long HIGH_BITS = 0x8080808080808080L;

    /** An interval of counts, as what must be added to a count to set its high bit on reaching it, and on passing it. */
    private record Thresholds(long reached, long passed) {

        static Thresholds of(CountSet counts, int offset) {
            return counts.intervals().stream()
                    .map(interval -> new Thresholds(
                            (128 - offset - interval.first()) * LOW_BITS, (127 - offset - interval.last()) * LOW_BITS))
                    .findAny()
                    .orElse(new Thresholds(0, 0));
        }
    }

    private final int range;
    private final Thresholds birth;
    private final Thresholds survival;

    /** The cells in state 1, in strips 64 cells wide. Each side of the block has one extra strip, or {@code range} extra rows. */
    private final long[][] columns;

    private final long[] leafRows = new long[Leaf.SIDE];

    /** The sums along each of the last 2 × range + 1 rows, in a ring, and their total. */
    private final long[][] rowSums;

    private final long[] counts = new long[Byte.SIZE];

    SmallSquareCounter(LargerThanLifeRule rule, int side) {
        range = rule.range();
        birth = Thresholds.of(rule.birth(), 0);
        survival = Thresholds.of(rule.survival(), rule.neighbourhood().countsCentre() ? 0 : 1);
        columns = new long[side / Leaf.SIDE + 2][side + 2 * range];
        rowSums = new long[2 * range + 1][Byte.SIZE];
    }

    static boolean canCount(LargerThanLifeRule rule) {
        return rule.neighbourhood().shape().equals("M")
                && rule.range() <= MAX_RANGE
                && rule.birth().intervals().size() <= 1
                && rule.survival().intervals().size() <= 1;
    }

    @Override
    public void clear() {
        for (long[] column : columns) {
            Arrays.fill(column, 0);
        }
    }

    @Override
    public void add(StateLeaf leaf, Box part, int x, int y) {
        leaf.findCellsIn(1, part, leafRows);
        int column = (x >> Leaf.LEVEL) + 1;
        int shift = x & 63;
        if (column >= 0) {
            for (int row = (int) part.y(), last = (int) part.bottom(); row <= last; row++) {
                columns[column][range + y + row] |= leafRows[row] << shift;
            }
        }
        // Across the edge of a torus, a leaf may straddle two columns.
        if (shift != 0 && column + 1 < columns.length) {
            for (int row = (int) part.y(), last = (int) part.bottom(); row <= last; row++) {
                columns[column + 1][range + y + row] |= leafRows[row] >>> -shift;
            }
        }
    }

    @Override
    public boolean findOutcomes(int x, int y, long[] births, long[] survivals) {
        long[] west = columns[x / Leaf.SIDE];
        long[] middle = columns[x / Leaf.SIDE + 1];
        long[] east = columns[x / Leaf.SIDE + 2];
        Arrays.fill(counts, 0);
        for (long[] sums : rowSums) {
            Arrays.fill(sums, 0);
        }
        long anyBirths = 0;
        int oldest = 0;
        int emptyRows = rowSums.length;
        for (int row = 0; row < Leaf.SIDE + 2 * range; row++) {
            long cells = middle[y + row];
            long leaving = (cells << range) | (west[y + row] >>> -range);
            long entering = (cells >>> (range + 1)) | (east[y + row] << -(range + 1));
            emptyRows = (cells | leaving | entering) == 0 ? emptyRows + 1 : 0;
            // The row that is range rows up now has all its neighbours. The first rows' outcomes are overwritten.
            int done = Math.max(0, row - 2 * range);
            if (emptyRows > rowSums.length) {
                births[done] = 0;
                survivals[done] = 0;
            } else {
                long first = countBits(leaving, range) + countBits(cells, range + 1);
                addRow(first, leaving, entering, rowSums[oldest], births, survivals, done);
                oldest = oldest == 2 * range ? 0 : oldest + 1;
                anyBirths |= births[done];
            }
        }
        return anyBirths != 0;
    }

    /** Replaces the oldest row's sums with a new row's, given its first sum and the cells that change it along the row. */
    private void addRow(
            long first, long leaving, long entering, long[] sums, long[] births, long[] survivals, int done) {
        long sum = first;
        long born = 0;
        long surviving = 0;
        for (int i = 0; i < Byte.SIZE; i++) {
            long count = counts[i] + sum - sums[i];
            counts[i] = count;
            sums[i] = sum;
            born = (born >>> 1) | ((count + birth.reached) & ~(count + birth.passed) & HIGH_BITS);
            surviving = (surviving >>> 1) | ((count + survival.reached) & ~(count + survival.passed) & HIGH_BITS);
            sum += (entering >>> i & LOW_BITS) - (leaving >>> i & LOW_BITS);
        }
        births[done] = born;
        survivals[done] = surviving;
    }

    /** For each byte, how many of its lowest bits are set. */
    private static long countBits(long bytes, int lowest) {
        long bits = bytes & ((1L << lowest) - 1) * LOW_BITS;
        long pairs = bits - (bits >>> 1 & 0x55 * LOW_BITS);
        long nibbles = (pairs & 0x33 * LOW_BITS) + (pairs >>> 2 & 0x33 * LOW_BITS);
        return (nibbles + (nibbles >>> 4)) & 0x0F * LOW_BITS;
    }
}

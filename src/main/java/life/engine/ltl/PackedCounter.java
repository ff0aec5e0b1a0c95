package life.engine.ltl;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import life.engine.ltl.Stencil.StencilLine;

/**
 * The counter for a neighbourhood with few {@linkplain Stencil lines}, such as a square of any range or any small shape.
 * It packs several counts into a long, in <em>lanes</em> of 8, 16 or 32 bits, and so takes the same time however the cells
 * are arranged.
 *
 * <p>With lanes of n bits, a row of a strip needs n longs. Lane j of long i is for column nj + i, so shifting the row
 * right by i brings its cells to the lowest bits of their lanes. A lane may borrow from the next while a sum is
 * incomplete, which does no harm because every complete count fits.
 */
final class PackedCounter implements BlockCounter {

    /** With more terms and intervals than this, a {@link StencilCounter} is faster. */
    private static final int MOST_TERMS = 36;

    /** The changes from one row to the next are first summed in lanes of 4 bits, which hold this many either way. */
    private static final int TERMS_PER_SUM = 7;

    private static final long EVERY_FOURTH_BIT = 0x1111111111111111L;

    /**
     * A vertical line of weight 1 or -1 in a source's stencil. In row y, it adds row {@code y + plus} of its cells to the
     * differences between adjacent counts, and subtracts row {@code y + minus}.
     *
     * @param cells the source's cells whose line is in the present strip
     */
    private record LineTerm(int source, StencilLine line, int plus, int minus, BlockPlane cells) {}

    private final CountingPlan plan;
    private final int margin;
    private final int bits;
    private final long lowBits;
    private final LineTerm[] terms;

    /** The present row's counts, less that of the column before their lane. */
    private final long[] counts;

    /** For each row, the count in the column before the present strip. */
    private final int[] countsBefore;

    /** For each row of the present strip, 0 if no term changes it. */
    private final long[] changes;

    PackedCounter(CountingPlan plan, int side) {
        this.plan = plan;
        margin = 2 * plan.range();
        // A lane must hold the difference between any count and any limit, with its sign.
        int farthest = IntStream.concat(IntStream.of(plan.birthLimits()), IntStream.of(plan.survivalLimits()))
                .map(limit -> Math.max(limit, plan.counts() - limit))
                .reduce(plan.counts() / 2 + 1, Math::max);
        bits = farthest <= 1 << 7 ? 8 : farthest <= 1 << 15 ? 16 : 32;
        lowBits = Long.divideUnsigned(-1L, (1L << bits) - 1);
        terms = terms(plan);
        counts = new long[bits];
        countsBefore = new int[side + margin];
        changes = new long[side + margin];
    }

    static boolean suits(CountingPlan plan) {
        long terms = plan.sources().stream()
                .flatMap(source -> source.stencil().verticalLines().stream())
                .mapToLong(line -> Math.abs(line.weight()))
                .sum();
        return terms + (plan.birthLimits().length + plan.survivalLimits().length) / 2 <= MOST_TERMS;
    }

    private static LineTerm[] terms(CountingPlan plan) {
        List<LineTerm> terms = new ArrayList<>();
        for (int source = 0; source < plan.sources().size(); source++) {
            for (StencilLine line : plan.sources().get(source).stencil().verticalLines()) {
                int plus = line.weight() > 0 ? line.length() : 0;
                for (int i = 0; i < Math.abs(line.weight()); i++) {
                    terms.add(new LineTerm(source, line, plus, line.length() - plus, new BlockPlane()));
                }
            }
        }
        return terms.toArray(LineTerm[]::new);
    }

    @Override
    public void count(BlockPlane[] sources, BlockPlane odd, BlockPlane outcomes) {
        int rows = odd.height + margin;
        Arrays.fill(countsBefore, 0, rows, plan.emptyCount());
        for (int strip = 0; strip < odd.strips; strip++) {
            Arrays.fill(changes, 0, rows, 0);
            for (LineTerm term : terms) {
                load(term, sources[term.source], odd.left + (long) strip * Long.SIZE, odd.top - margin, rows);
            }
            int firstWanted = (strip + 1) * Long.SIZE > margin ? margin : rows;
            countStrip(rows, firstWanted, odd.words, outcomes.words, strip * odd.height - margin);
        }
    }

    /** Reads a term's cells for the strip that starts at (left, top), and marks the rows that they change. */
    private void load(LineTerm term, BlockPlane source, long left, long top, int rows) {
        int length = term.line.length();
        term.cells.reset(left - term.line.dx(), top - term.line.dy() - length, Long.SIZE, rows + length);
        term.cells.add(source, 0, 0);
        long[] cells = term.cells.words;
        for (int y = 0; y < rows; y++) {
            changes[y] |= cells[y] ^ cells[y + length];
        }
    }

    /** Counts down a strip. From row {@code firstWanted} on, it finds the outcomes of row y, at index {@code offset + y}. */
    private void countStrip(int rows, int firstWanted, long[] odd, long[] outcomes, int offset) {
        Arrays.fill(counts, 0);
        int before = -1;
        int after = 0;
        long starts = 0;
        for (int y = 0; y < rows; y++) {
            boolean changed = changes[y] != 0 || countsBefore[y] != before;
            if (changed) {
                moveDownTo(y);
                before = countsBefore[y];
                // The product adds each lane's total to all the lanes after it.
                starts = ((counts[bits - 1] << bits) + before) * lowBits;
                after = (int) ((starts + counts[bits - 1]) >>> -bits);
            }
            countsBefore[y] = after;
            if (y >= firstWanted) {
                int i = offset + y;
                outcomes[i] = changed || y == firstWanted || odd[i] != odd[i - 1]
                        ? within(plan.birthLimits(), starts, ~odd[i]) | within(plan.survivalLimits(), starts, odd[i])
                        : outcomes[i - 1];
            }
        }
    }

    /** Updates the counts from those of the row above. */
    private void moveDownTo(int y) {
        for (int next = 0; next < terms.length; ) {
            long sum0 = 0;
            long sum1 = 0;
            long sum2 = 0;
            long sum3 = 0;
            for (int end = Math.min(terms.length, next + TERMS_PER_SUM); next < end; next++) {
                LineTerm term = terms[next];
                long plus = term.cells.words[y + term.plus];
                long minus = term.cells.words[y + term.minus];
                if (plus != minus) {
                    sum0 += (plus & EVERY_FOURTH_BIT) - (minus & EVERY_FOURTH_BIT);
                    sum1 += (plus >>> 1 & EVERY_FOURTH_BIT) - (minus >>> 1 & EVERY_FOURTH_BIT);
                    sum2 += (plus >>> 2 & EVERY_FOURTH_BIT) - (minus >>> 2 & EVERY_FOURTH_BIT);
                    sum3 += (plus >>> 3 & EVERY_FOURTH_BIT) - (minus >>> 3 & EVERY_FOURTH_BIT);
                }
            }
            if ((sum0 | sum1 | sum2 | sum3) != 0) {
                long bias = TERMS_PER_SUM * EVERY_FOURTH_BIT;
                addDifferences(sum0 + bias, sum1 + bias, sum2 + bias, sum3 + bias);
            }
        }
    }

    /** Adds the running sums of some differences. Those in {@code sum1}, for example, are for columns 1, 5, 9 and so on. */
    private void addDifferences(long sum0, long sum1, long sum2, long sum3) {
        long[] row = counts;
        long mask = 15 * lowBits;
        long bias = TERMS_PER_SUM * lowBits;
        long sum = 0;
        for (int i = 0; i < row.length; i += 4) {
            sum += (sum0 >>> i & mask) - bias;
            row[i] += sum;
            sum += (sum1 >>> i & mask) - bias;
            row[i + 1] += sum;
            sum += (sum2 >>> i & mask) - bias;
            row[i + 2] += sum;
            sum += (sum3 >>> i & mask) - bias;
            row[i + 3] += sum;
        }
    }

    /** Those of some cells whose count is in one of some intervals, given the count before each lane. */
    private long within(int[] limits, long starts, long cells) {
        long[] row = counts;
        long high = lowBits << (bits - 1);
        long found = 0;
        for (int limit = 0; cells != 0 && limit < limits.length; limit += 2) {
            long reached = starts + high - limits[limit] * lowBits; // A count from the limit up sets the high bit.
            long passed = starts + high - limits[limit + 1] * lowBits;
            long inside = 0;
            for (int i = 0; i < row.length; i += 4) {
                inside = inside >>> 4
                        | (((row[i] + reached) ^ (row[i] + passed)) & high) >>> 3
                        | (((row[i + 1] + reached) ^ (row[i + 1] + passed)) & high) >>> 2
                        | (((row[i + 2] + reached) ^ (row[i + 2] + passed)) & high) >>> 1
                        | (((row[i + 3] + reached) ^ (row[i + 3] + passed)) & high);
            }
            found |= inside;
        }
        return found & cells;
    }
}

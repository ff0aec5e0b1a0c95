package life.engine.ltl;

import java.util.ArrayList;
import java.util.List;
import life.core.rule.CountSet;
import life.core.rule.LargerThanLifeRule;
import life.core.rule.WideNeighbourhood;

/**
 * A rule, prepared for counting: which cells add to the counts, and what each count leads to.
 *
 * @param emptyCount the count in empty space. All counts are raised by a constant, so that none is negative.
 * @param outcomes for each count, {@link #BIRTH} and {@link #SURVIVAL} if it leads to them
 * @param growth how many cells outside its bounding box a pattern can give birth
 */
@SuppressWarnings("ArrayRecordComponent") // The table is read in the innermost loop, and never compared.
record CountingPlan(int range, int states, List<Source> sources, int emptyCount, long[] outcomes, int growth) {

    static final long BIRTH = 1;
    static final long SURVIVAL = 1L << 32;

    /** Which cells a source takes in. Only triangles need to tell odd cells from even ones. */
    enum Parity {
        ANY,
        EVEN,
        ODD
    }

    /** The cells in one state, and what each of them adds to the counts. */
    record Source(int state, Parity parity, Stencil stencil) {}

    static CountingPlan of(LargerThanLifeRule rule) {
        WideNeighbourhood shape = rule.neighbourhood();
        List<Integer> stateWeights = rule.stateWeights();
        int range = rule.range();
        List<Source> sources = new ArrayList<>();
        for (int state = 1; state < rule.states(); state++) {
            int factor = stateWeights.get(state) - stateWeights.get(0);
            for (Parity parity : shape.isTriangular() ? List.of(Parity.EVEN, Parity.ODD) : List.of(Parity.ANY)) {
                if (factor != 0) {
                    Stencil stencil = Stencil.of(range, (x, y) -> factor * weightFor(shape, parity, x, y));
                    sources.add(new Source(state, parity, stencil));
                }
            }
        }
        int positive = 0;
        int negative = 0;
        int largest = 1;
        for (int y = -range; y <= range; y++) {
            for (int x = -range; x <= range; x++) {
                int weight = weightFor(shape, Parity.ANY, x, y);
                positive += Math.max(0, weight);
                negative += Math.max(0, -weight);
                largest = Math.max(largest, Math.abs(weight));
            }
        }
        int heaviest = stateWeights.stream().reduce(0, Math::max);
        int zero = heaviest * negative;
        int extraCentre = weightFor(shape, Parity.ANY, 0, 0) - shape.weight(0, 0);
        long[] outcomes = new long[heaviest * (positive + negative) + 1];
        mark(outcomes, rule.birth(), zero + extraCentre * stateWeights.get(0), BIRTH);
        mark(outcomes, rule.survival(), zero + extraCentre * stateWeights.get(1), SURVIVAL);
        int emptyCount = zero + stateWeights.get(0) * (positive - negative);
        // A cell that is d columns outside a pattern sees range + 1 - d of its columns, which must be enough for a
        // birth.
        int mostPerColumn = (2 * range + 1) * largest * Math.max(1, heaviest);
        int columnsNeeded = (distanceToBirth(outcomes, emptyCount) - 1) / mostPerColumn + 1;
        int growth = Math.max(0, range + 1 - columnsNeeded);
        return new CountingPlan(range, rule.states(), sources, emptyCount, outcomes, growth);
    }

    /** How far a count is from the nearest that leads to birth. */
    private static int distanceToBirth(long[] outcomes, int from) {
        int distance = outcomes.length;
        for (int count = 0; count < outcomes.length; count++) {
            if ((outcomes[count] & BIRTH) != 0) {
                distance = Math.min(distance, Math.abs(count - from));
            }
        }
        return distance;
    }

    /**
     * The weight that a cell has for the one at an offset from it. The centre is given its neighbour's weight, because a
     * hole there would need two more {@linkplain Stencil lines}. The outcomes subtract that weight again.
     */
    private static int weightFor(WideNeighbourhood shape, Parity parity, int x, int y) {
        boolean upsideDown = parity != Parity.ANY && (parity == Parity.ODD) == ((x + y) % 2 == 0);
        return x == 0 && y == 0 ? shape.weight(1, 0) : shape.weight(-x, upsideDown ? y : -y);
    }

    private static void mark(long[] outcomes, CountSet counts, int offset, long outcome) {
        for (CountSet.Interval interval : counts.intervals()) {
            long last = Math.min(outcomes.length - 1, offset + interval.last());
            for (long count = Math.max(0, offset + interval.first()); count <= last; count++) {
                outcomes[(int) count] |= outcome;
            }
        }
    }
}

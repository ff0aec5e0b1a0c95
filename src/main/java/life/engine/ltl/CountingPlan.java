package life.engine.ltl;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import life.core.rule.CountSet;
import life.core.rule.LargerThanLifeRule;
import life.core.rule.WideNeighbourhood;

/**
 * A rule, prepared for counting: which cells add to the counts, and what each count leads to.
 *
 * @param emptyCount the count in empty space. All counts are raised by a constant, so that none is negative.
 * @param counts the number of possible counts
 * @param birthLimits the first count of an interval that allows birth and the count after its last, then the next interval
 * @param growth how far outside its bounding box a pattern can give birth
 */
@SuppressWarnings("ArrayRecordComponent") // Plans are never compared.
record CountingPlan(
        int range,
        List<Source> sources,
        int emptyCount,
        int counts,
        int[] birthLimits,
        int[] survivalLimits,
        int growth) {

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
        int counts = heaviest * (positive + negative) + 1;
        int emptyCount = zero + stateWeights.get(0) * (positive - negative);
        int[] births = limits(rule.birth(), zero + extraCentre * stateWeights.get(0), counts);
        int[] survivals = limits(rule.survival(), zero + extraCentre * stateWeights.get(1), counts);
        // A cell that is d columns outside a pattern sees range + 1 - d of its columns, and each adds only so much.
        int shortfall = births.length == 0 ? counts : Math.max(1, births[0] - emptyCount);
        int growth = Math.max(0, range - (shortfall - 1) / ((2 * range + 1) * largest * Math.max(1, heaviest)));
        return new CountingPlan(range, sources, emptyCount, counts, births, survivals, growth);
    }

    /**
     * The weight that a cell has for the one at an offset from it. The centre is given its neighbour's weight, because a
     * hole there would need two more {@linkplain Stencil lines}. The outcomes subtract that weight again.
     */
    private static int weightFor(WideNeighbourhood shape, Parity parity, int x, int y) {
        boolean upsideDown = parity != Parity.ANY && (parity == Parity.ODD) == ((x + y) % 2 == 0);
        return x == 0 && y == 0 ? shape.weight(1, 0) : shape.weight(-x, upsideDown ? y : -y);
    }

    private static int[] limits(CountSet set, int offset, int counts) {
        return set.intervals().stream()
                .flatMap(interval -> Stream.of(interval.first(), interval.last() + 1))
                .mapToInt(limit -> (int) Math.max(0, Math.min(counts, offset + limit)))
                .toArray();
    }
}

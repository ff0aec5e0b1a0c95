package life.engine.tile.kernel;

import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A function of some bits. A case is a number whose highest bit is the first input. A case that is neither true nor
 * false cannot happen, and a circuit may give what suits it.
 */
record TruthTable(int inputs, BitSet trueCases, BitSet falseCases) {

    /** The function of the other inputs, when the first has this value. */
    TruthTable given(boolean first) {
        int half = 1 << (inputs - 1);
        int from = first ? half : 0;
        return new TruthTable(inputs - 1, trueCases.get(from, from + half), falseCases.get(from, from + half));
    }

    TruthTable negated() {
        return new TruthTable(inputs, /* trueCases= */ falseCases, /* falseCases= */ trueCases);
    }

    boolean isNeverTrue() {
        return trueCases.isEmpty();
    }

    boolean isNeverFalse() {
        return falseCases.isEmpty();
    }

    /** Whether one function can serve for both. */
    boolean agreesWith(TruthTable other) {
        return !trueCases.intersects(other.falseCases) && !falseCases.intersects(other.trueCases);
    }

    /** The function that serves for two which agree. */
    TruthTable mergedWith(TruthTable other) {
        return new TruthTable(inputs, union(trueCases, other.trueCases), union(falseCases, other.falseCases));
    }

    private static BitSet union(BitSet a, BitSet b) {
        BitSet union = (BitSet) a.clone();
        union.or(b);
        return union;
    }

    // Written out, because linking a record's own equals and hashCode takes longer than building a whole kernel.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TruthTable table
                && inputs == table.inputs
                && trueCases.equals(table.trueCases)
                && falseCases.equals(table.falseCases);
    }

    @Override
    public int hashCode() {
        return Objects.hash(inputs, trueCases, falseCases);
    }
}

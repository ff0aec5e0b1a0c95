package life.engine.tile.kernel;

import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A Boolean function of some inputs. A case is a number whose highest bit is the first input. A case in neither set
 * cannot occur, and is a don't-care.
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

    /** Whether no case is true in one table and false in the other. */
    boolean agreesWith(TruthTable other) {
        return !trueCases.intersects(other.falseCases) && !falseCases.intersects(other.trueCases);
    }

    /** The function that satisfies two tables which agree. */
    TruthTable mergedWith(TruthTable other) {
        return new TruthTable(inputs, union(trueCases, other.trueCases), union(falseCases, other.falseCases));
    }

    private static BitSet union(BitSet a, BitSet b) {
        BitSet union = (BitSet) a.clone();
        union.or(b);
        return union;
    }

    // Written by hand, because bootstrapping a record's generated equals and hashCode takes longer than building a
    // kernel.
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

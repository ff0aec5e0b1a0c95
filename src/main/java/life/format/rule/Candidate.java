package life.format.rule;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The part of a transition that is still to be matched: a set of states for each unread input, and the output. {@link
 * TableCompiler} keeps one object for each distinct candidate, so that lists of them can be compared by identity.
 */
final class Candidate {

    /** The inputs are indices into the compiler's list of state sets. Those in any order are sorted. */
    record Key(List<Integer> inputs, int output) {

        /** What is left after the input at this index has matched. */
        Key without(int index) {
            List<Integer> rest = new ArrayList<>(inputs);
            rest.remove(index);
            return new Key(rest, output);
        }

        /** Whether every input is set 0, which holds all states. */
        boolean matchesAnything() {
            return Collections.frequency(inputs, 0) == inputs.size();
        }
    }

    /** If the next cell is in one of the states, {@code rest} is what is left to match. */
    record Step(BitSet states, Candidate rest) {}

    final int id;
    final Key key;
    final boolean matchesAnything;

    /** Null until the compiler first needs them. */
    @Nullable
    List<Step> steps;

    /** The number of the last list that this was added to, which keeps it from being added twice. */
    long lastList;

    Candidate(int id, Key key) {
        this.id = id;
        this.key = key;
        matchesAnything = key.matchesAnything();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    /** Lists of small consecutive numbers would have equal hashes, so the bits are spread. */
    @Override
    public int hashCode() {
        return Integer.reverse(id * 0x9E3779B9) * 0x85EBCA6B;
    }
}

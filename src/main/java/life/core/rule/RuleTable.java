package life.core.rule;

import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import life.core.Point;
import life.core.rule.Automaton.Neighbours;
import org.jspecify.annotations.Nullable;

/**
 * The transitions of a rule file, as a table. The first transition that matches a cell gives its next state, and a cell
 * that none matches stays as it is.
 *
 * <p>The table is run as it is written. Neither its variables nor its symmetries are expanded, so its memory is in
 * proportion to its length. A {@link TableMatcher} rules out most transitions, 64 at a time.
 */
public final class RuleTable implements RuleFile.Transitions {

    private static final int NO_MATCH = -1;

    /** For each state, the set that holds only that state. */
    private static final BitSet[] ONLY = IntStream.range(0, Automaton.MAX_STATES)
            .mapToObj(state -> Term.of("", List.of(state)).states)
            .toArray(BitSet[]::new);

    /**
     * A variable, or a state, which is its own name. A name that is used twice in a transition has the same value in
     * both places.
     *
     * @param values in the order in which they were listed
     * @param states the same values, as a set
     */
    public record Term(String name, List<Integer> values, BitSet states) {
        public static Term of(String name, List<Integer> values) {
            BitSet states = new BitSet();
            values.forEach(states::set);
            return new Term(name, values, states);
        }
    }

    /** A variable with several values that a transition uses more than once, and the indices of those terms. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Variable(List<Integer> values, int[] uses) {}

    /**
     * @param sets the states of each input, and then of the output
     * @param variables in alphabetical order
     * @param isCertain whether the matcher offers it only for cells that it matches
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Transition(BitSet[] sets, List<Variable> variables, boolean isCertain) {}

    private final int states;
    private final Point[] order;
    private final Set<Point> inputs;
    private final String symmetry;
    private final List<List<Term>> written;
    private final TableMatcher matcher;
    private final Transition[] transitions;

    /** Each transition has a term for each of the neighbourhood's inputs, and then one for the output. */
    public RuleTable(int states, TableNeighbourhood neighbourhood, String symmetry, List<List<Term>> written) {
        this.states = states;
        this.order = neighbourhood.inputs().toArray(Point[]::new);
        this.inputs = Set.of(order);
        this.symmetry = symmetry;
        this.written = List.copyOf(written);
        List<BitSet[]> sets = written.stream()
                .map(terms -> terms.stream().map(Term::states).toArray(BitSet[]::new))
                .toList();
        this.matcher = symmetry.equals("permute")
                ? new TableMatcher.AnyOrder(states, inputs.size(), sets)
                : new TableMatcher.ListedOrders(states, neighbourhood.forms(symmetry), sets);
        this.transitions = new Transition[written.size()];
        for (int i = 0; i < transitions.length; i++) {
            List<Variable> variables = repeatedVariables(written.get(i));
            transitions[i] =
                    new Transition(sets.get(i), variables, variables.isEmpty() && matcher.isExactFor(sets.get(i)));
        }
    }

    private static List<Variable> repeatedVariables(List<Term> terms) {
        return terms.stream()
                .filter(term -> term.values.size() > 1)
                .map(Term::name)
                .distinct()
                .sorted()
                .map(name -> IntStream.range(0, terms.size())
                        .filter(i -> terms.get(i).name.equals(name))
                        .toArray())
                .filter(uses -> uses.length > 1)
                .map(uses -> new Variable(terms.get(uses[0]).values, uses))
                .toList();
    }

    @Override
    public int states() {
        return states;
    }

    @Override
    public Set<Point> inputs() {
        return inputs;
    }

    @Override
    public int nextState(Neighbours neighbours) {
        int[] cells = new int[order.length];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = neighbours.stateAt((int) order[i].x(), (int) order[i].y());
        }
        IntToLongFunction candidates = matcher.candidates(cells);
        for (int word = 0; word * Long.SIZE < transitions.length; word++) {
            for (long bits = candidates.applyAsLong(word); bits != 0; bits &= bits - 1) {
                Transition transition = transitions[word * Long.SIZE + Long.numberOfTrailingZeros(bits)];
                int output = transition.isCertain
                        ? transition.sets[cells.length].nextSetBit(0)
                        : output(transition.sets.clone(), transition.variables, transition.variables.size(), cells);
                if (output != NO_MATCH) {
                    return output;
                }
            }
        }
        return cells[0];
    }

    /**
     * Tries the values of the first {@code unbound} variables, and gives the output of the first choice that matches.
     * As in Golly, values go in their listed order, and the first variable changes fastest.
     */
    private int output(BitSet[] sets, List<Variable> variables, int unbound, int[] cells) {
        if (unbound == 0) {
            return matcher.matches(sets, cells) ? sets[cells.length].nextSetBit(0) : NO_MATCH;
        }
        Variable variable = variables.get(unbound - 1);
        int inputUses = variable.uses.length - (variable.uses[variable.uses.length - 1] == cells.length ? 1 : 0);
        for (int value : variable.values) {
            if (count(cells, value) >= inputUses) {
                for (int use : variable.uses) {
                    sets[use] = ONLY[value];
                }
                int output = output(sets, variables, unbound - 1, cells);
                if (output != NO_MATCH) {
                    return output;
                }
            }
        }
        return NO_MATCH;
    }

    private static int count(int[] cells, int state) {
        int count = 0;
        for (int cell : cells) {
            count += cell == state ? 1 : 0;
        }
        return count;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RuleTable table
                && states == table.states
                && inputs.equals(table.inputs)
                && symmetry.equals(table.symmetry)
                && written.equals(table.written);
    }

    @Override
    public int hashCode() {
        return written.size();
    }
}

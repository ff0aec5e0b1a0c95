package life.format.rule;

import java.util.BitSet;
import java.util.List;

/** An {@code @TABLE} section as it is written. The first transition that matches a cell gives its next state. */
record RuleTable(int states, TableNeighbourhood neighbourhood, String symmetry, List<Transition> transitions) {

    /** {@code terms} has the inputs, and then the output. */
    record Transition(RuleLine line, List<Term> terms) {

        /** The variables with several values that are used more than once, in alphabetical order. */
        List<Term> repeatedVariables() {
            List<String> names = terms.stream().map(Term::name).toList();
            return names.stream()
                    .filter(name -> names.indexOf(name) != names.lastIndexOf(name))
                    .distinct()
                    .sorted()
                    .map(name -> terms.get(names.indexOf(name)))
                    .filter(term -> term.values().size() > 1)
                    .toList();
        }
    }

    /**
     * A variable, or a state, which is its own name. A name that is used twice in a transition has the same value in
     * both places.
     *
     * @param values in the order in which they were listed
     * @param states the same values, as a set
     */
    record Term(String name, List<Integer> values, BitSet states) {

        static Term of(String name, List<Integer> values) {
            BitSet states = new BitSet();
            values.forEach(states::set);
            return new Term(name, values, states);
        }
    }
}

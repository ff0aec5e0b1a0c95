package life.format.rule;

import static life.format.rule.ExpansionBudget.KEY_ENTRIES;
import static life.format.rule.ExpansionBudget.LOOKUP_STEPS;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Point;
import life.core.automaton.RuleTree;
import life.core.error.RefusalException;
import life.format.rule.RuleTable.Term;
import life.format.rule.RuleTable.Transition;

/**
 * Compiles a rule table into a decision diagram that reads the centre, and then the ring of neighbours.
 *
 * <p>A node stands for the list of {@link Candidates} that the states read so far still allow, in the table's order.
 * Nodes are memoised by that list, so the work grows with the size of the diagram and not with the number of
 * neighbourhoods.
 *
 * <p>A cell that no transition matches keeps its state, so every state of the centre needs a diagram of its own. With
 * many states that is too large, and the diagram instead ends by reading the centre again.
 */
final class TableCompiler {

    /** With more states than this, the centre is read again. */
    private static final int FEW_STATES = 64;

    /** The output that stands for the centre's own state. */
    private static final int UNCHANGED = Board.MAX_STATES;

    private final int states;
    private final int inputs;
    private final List<int[]> forms;
    private final ExpansionBudget budget = new ExpansionBudget();
    private final Candidates candidates;
    private final Map<IntBuffer, Integer> nodesByCandidates = new HashMap<>();
    private final Map<Integer, Integer> secondReadings = new HashMap<>();

    /** Each distinct node's children, and the index at which they start in the finished tree. */
    private final Map<IntBuffer, Integer> nodes = new LinkedHashMap<>();

    private TableCompiler(RuleTable table) {
        states = table.states();
        inputs = table.neighbourhood().inputs().size();
        forms = table.neighbourhood().forms(table.symmetry());
        candidates = new Candidates(table, budget);
    }

    static RuleTree compile(String name, RuleTable table) {
        TableCompiler compiler = new TableCompiler(table);
        compiler.node(compiler.expand(table.transitions()), 0);
        List<Point> inputs = new ArrayList<>(table.neighbourhood().inputs());
        if (table.states() > FEW_STATES) {
            inputs.add(new Point(0, 0));
        }
        return new RuleTree(name, table.states(), inputs, compiler.children());
    }

    /** Every form of every transition, followed by the default that a cell keeps its state. */
    private int[] expand(List<Transition> transitions) {
        IntStream.Builder all = IntStream.builder();
        for (Transition transition : transitions) {
            try {
                List<Term> repeated = transition.repeatedVariables();
                // The steps are spent beforehand, so that a line with too many bindings is refused at once.
                long bindings = repeated.stream()
                        .mapToLong(term -> term.values().size())
                        .reduce(1, (a, b) -> a * b);
                budget.spendSteps(bindings * forms.size() * LOOKUP_STEPS);
                addBindings(transition.terms(), repeated, all);
            } catch (RefusalException tooLarge) {
                throw transition.line().error(String.valueOf(tooLarge.getMessage()));
            }
        }
        for (int state = 0; state < states; state++) {
            int[] centreOnly = new int[inputs];
            centreOnly[0] = candidates.indexOfSet(range(state, state + 1));
            all.add(candidates.ofTransition(centreOnly, states > FEW_STATES ? UNCHANGED : state));
        }
        return all.build().toArray();
    }

    /** Gives each repeated variable each of its values. As in Golly, the first in alphabetical order changes fastest. */
    private void addBindings(List<Term> terms, List<Term> unbound, IntConsumer all) {
        if (unbound.isEmpty()) {
            addForms(terms, all);
            return;
        }
        Term last = unbound.get(unbound.size() - 1);
        for (int value : last.values()) {
            Term bound = Term.of(last.name(), List.of(value));
            List<Term> withValue = terms.stream()
                    .map(term -> term.name().equals(last.name()) ? bound : term)
                    .toList();
            addBindings(withValue, unbound.subList(0, unbound.size() - 1), all);
        }
    }

    private void addForms(List<Term> terms, IntConsumer all) {
        int[] written = new int[inputs];
        Arrays.setAll(written, input -> candidates.indexOfSet(terms.get(input).states()));
        int output = terms.get(inputs).values().get(0);
        for (int[] form : forms) {
            int[] ordered = new int[inputs];
            Arrays.setAll(ordered, input -> written[form[input]]);
            all.accept(candidates.ofTransition(ordered, output));
            budget.spendEntries(2);
        }
    }

    private static BitSet range(int first, int end) {
        BitSet set = new BitSet();
        set.set(first, end);
        return set;
    }

    /** The index of the node for these candidates or, once every input has been read, the next state. */
    private int node(int[] list, int inputsRead) {
        if (inputsRead == inputs) {
            int output = Candidates.output(list[0]);
            return states > FEW_STATES ? secondReading(output) : output;
        }
        Integer known = nodesByCandidates.get(IntBuffer.wrap(list));
        if (known != null) {
            return known;
        }
        CancellationToken.threadInterrupt().throwIfCancelled();
        int[] children = new int[states];
        BitSet unknown = range(0, states);
        while (!unknown.isEmpty()) {
            BitSet alike = (BitSet) unknown.clone();
            int child = node(candidates.remaining(list, unknown.nextSetBit(0), alike), inputsRead + 1);
            for (int state = alike.nextSetBit(0); state >= 0; state = alike.nextSetBit(state + 1)) {
                children[state] = child;
            }
            unknown.andNot(alike);
        }
        int index = indexOfNode(children);
        budget.spendEntries(KEY_ENTRIES + list.length);
        nodesByCandidates.put(IntBuffer.wrap(list), index);
        return index;
    }

    /** The node that reads the centre again, and gives this output. */
    private int secondReading(int output) {
        return secondReadings.computeIfAbsent(
                output,
                added -> indexOfNode(IntStream.range(0, states)
                        .map(state -> output == UNCHANGED ? state : output)
                        .toArray()));
    }

    private int indexOfNode(int[] children) {
        return nodes.computeIfAbsent(IntBuffer.wrap(children), added -> {
            budget.spendEntries(2 * (KEY_ENTRIES + states));
            return nodes.size() * states;
        });
    }

    private int[] children() {
        IntBuffer all = IntBuffer.allocate(nodes.size() * states);
        nodes.keySet().forEach(node -> all.put(node.array()));
        return all.array();
    }
}

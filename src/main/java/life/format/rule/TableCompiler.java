package life.format.rule;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import life.concurrent.CancellationToken;
import life.core.Point;
import life.core.automaton.RuleTree;
import life.core.error.RefusalException;
import life.format.rule.RuleTable.Term;
import life.format.rule.RuleTable.Transition;
import life.text.Counts;

/**
 * Compiles a rule table into a decision diagram that reads the centre, and then the ring of neighbours.
 *
 * <p>A node stands for the list of {@link Candidate}s that the states read so far still allow, in the table's order.
 * Nodes are memoised by that list, so the work grows with the size of the diagram and not with the number of
 * neighbourhoods. Under {@code permute}, a neighbour may match any input that is left.
 *
 * <p>A cell that no transition matches keeps its state, so every state of the centre needs a diagram of its own. With
 * many states that is too large, and the diagram instead ends by reading the centre again.
 */
final class TableCompiler {

    /** The limit on memory, in entries of 4 bytes. */
    static final int MAX_ENTRIES = 25_000_000;

    /** The limit on time, in candidates that are expanded or tested against a state. */
    private static final long MAX_STEPS = 40_000_000;

    /** About how many entries the objects round a list take, as the key of a map. */
    private static final int KEY_ENTRIES = 24;

    /** About how many steps it takes to look up a candidate. */
    private static final int LOOKUP_STEPS = 30;

    /** With more states than this, the centre is read again. */
    private static final int FEW_STATES = 64;

    /** The output that stands for the centre's own state. */
    private static final int UNCHANGED = -1;

    private final int states;
    private final int inputs;
    private final boolean isPermuted;
    private final List<int[]> forms;
    private final List<BitSet> sets = new ArrayList<>();
    private final Map<BitSet, Integer> setIndices = new HashMap<>();
    private final Map<Candidate.Key, Candidate> candidates = new HashMap<>();
    private final Map<List<Candidate>, Integer> nodesByCandidates = new HashMap<>();
    private final Map<Integer, Integer> secondReadings = new HashMap<>();

    /** Each distinct node's children, and the index at which they start in the finished tree. */
    private final Map<IntBuffer, Integer> nodes = new LinkedHashMap<>();

    private long entries;
    private long steps;
    private long lists;

    private TableCompiler(RuleTable table) {
        states = table.states();
        inputs = table.neighbourhood().inputs().size();
        isPermuted = table.symmetry().equals("permute");
        forms = table.neighbourhood().forms(table.symmetry());
        indexOf(range(0, states));
    }

    static RuleTree compile(String name, RuleTable table) {
        TableCompiler compiler = new TableCompiler(table);
        compiler.node(compiler.expand(table.transitions()));
        List<Point> inputs = new ArrayList<>(table.neighbourhood().inputs());
        if (table.states() > FEW_STATES) {
            inputs.add(new Point(0, 0));
        }
        return new RuleTree(name, table.states(), inputs, compiler.children());
    }

    /** Every form of every transition, followed by the default that a cell keeps its state. */
    private List<Candidate> expand(List<Transition> transitions) {
        List<Candidate> all = new ArrayList<>();
        for (Transition transition : transitions) {
            try {
                List<Term> repeated = transition.repeatedVariables();
                // The steps are spent beforehand, so that a line with too many bindings is refused at once.
                long bindings = repeated.stream()
                        .mapToLong(term -> term.values().size())
                        .reduce(1, (a, b) -> a * b);
                spend(0, bindings * forms.size() * LOOKUP_STEPS);
                addBindings(transition.terms(), repeated, all);
            } catch (RefusalException tooLarge) {
                throw transition.line().error(String.valueOf(tooLarge.getMessage()));
            }
        }
        for (int state = 0; state < states; state++) {
            List<Integer> centreOnly = new ArrayList<>(Collections.nCopies(inputs, 0));
            centreOnly.set(0, indexOf(range(state, state + 1)));
            all.add(candidate(new Candidate.Key(centreOnly, states > FEW_STATES ? UNCHANGED : state)));
        }
        return all;
    }

    /** Gives each repeated variable each of its values. As in Golly, the first in alphabetical order changes fastest. */
    private void addBindings(List<Term> terms, List<Term> unbound, List<Candidate> all) {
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

    private void addForms(List<Term> terms, List<Candidate> all) {
        List<Integer> written =
                terms.stream().map(term -> indexOf(term.states())).toList();
        for (int[] form : forms) {
            List<Integer> ordered = new ArrayList<>(inputs);
            for (int input : form) {
                ordered.add(written.get(input));
            }
            if (isPermuted) {
                Collections.sort(ordered.subList(1, inputs));
            }
            all.add(candidate(
                    new Candidate.Key(ordered, terms.get(inputs).values().get(0))));
            spend(2, 0);
        }
    }

    private static BitSet range(int first, int end) {
        BitSet set = new BitSet();
        set.set(first, end);
        return set;
    }

    private int indexOf(BitSet set) {
        return setIndices.computeIfAbsent(set, added -> {
            sets.add(added);
            return sets.size() - 1;
        });
    }

    private Candidate candidate(Candidate.Key key) {
        return candidates.computeIfAbsent(key, added -> {
            spend(2 * KEY_ENTRIES + inputs, 0);
            return new Candidate(candidates.size(), added);
        });
    }

    /** The index of the node for these candidates or, if no input is left, the next state. */
    private int node(List<Candidate> list) {
        Candidate.Key first = list.get(0).key;
        if (first.inputs().isEmpty()) {
            return states > FEW_STATES ? secondReading(first.output()) : first.output();
        }
        Integer known = nodesByCandidates.get(list);
        if (known != null) {
            return known;
        }
        CancellationToken.threadInterrupt().throwIfCancelled();
        int[] children = new int[states];
        BitSet unknown = range(0, states);
        while (!unknown.isEmpty()) {
            BitSet alike = (BitSet) unknown.clone();
            int child = node(remaining(list, unknown.nextSetBit(0), alike));
            for (int state = alike.nextSetBit(0); state >= 0; state = alike.nextSetBit(state + 1)) {
                children[state] = child;
            }
            unknown.andNot(alike);
        }
        int index = indexOfNode(children);
        spend(KEY_ENTRIES + list.size(), 0);
        nodesByCandidates.put(List.copyOf(list), index);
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
            spend(2 * (KEY_ENTRIES + states), 0);
            return nodes.size() * states;
        });
    }

    /**
     * The candidates that are left if the next cell has this state, up to the first that is certain to match.
     *
     * @param alike is narrowed to the states that leave the same candidates
     */
    private List<Candidate> remaining(List<Candidate> list, int state, BitSet alike) {
        List<Candidate> left = new ArrayList<>();
        lists++;
        for (Candidate candidate : list) {
            List<Candidate.Step> options = stepsOf(candidate);
            spend(0, options.size());
            for (Candidate.Step step : options) {
                if (!step.states().get(state)) {
                    alike.andNot(step.states());
                    continue;
                }
                alike.and(step.states());
                Candidate rest = step.rest();
                if (rest.lastList != lists) {
                    rest.lastList = lists;
                    left.add(rest);
                    if (rest.matchesAnything) {
                        return normalised(left);
                    }
                }
            }
        }
        throw new IllegalStateException("the default transition did not match");
    }

    /** Order does not matter among neighbouring candidates with one output. Sorting them lets more nodes be shared. */
    private static List<Candidate> normalised(List<Candidate> list) {
        int start = 0;
        for (int end = 1; end < list.size(); end++) {
            if (list.get(end).key.output() != list.get(start).key.output()) {
                list.subList(start, end).sort(Comparator.comparingInt(candidate -> candidate.id));
                start = end;
            }
        }
        // The last candidate is certain to match, so those just before it with the same output add nothing.
        list.subList(start, list.size() - 1).clear();
        return list;
    }

    private List<Candidate.Step> stepsOf(Candidate candidate) {
        if (candidate.steps == null) {
            List<Integer> unread = candidate.key.inputs();
            int choices = isPermuted && unread.size() < inputs ? unread.size() : 1;
            candidate.steps = IntStream.range(0, choices)
                    .filter(i -> unread.indexOf(unread.get(i)) == i)
                    .mapToObj(i -> new Candidate.Step(sets.get(unread.get(i)), candidate(candidate.key.without(i))))
                    .toList();
            spend(8 * (1 + candidate.steps.size()), (long) LOOKUP_STEPS * candidate.steps.size());
        }
        return candidate.steps;
    }

    private void spend(int moreEntries, long moreSteps) {
        entries += moreEntries;
        steps += moreSteps;
        if (entries > MAX_ENTRIES || steps > MAX_STEPS) {
            throw new RefusalException("the table expands past the limit of "
                    + (entries > MAX_ENTRIES ? MAX_ENTRIES / 250_000 + " MB" : Counts.grouped(MAX_STEPS) + " steps"));
        }
    }

    private int[] children() {
        IntBuffer all = IntBuffer.allocate(nodes.size() * states);
        nodes.keySet().forEach(node -> all.put(node.array()));
        return all.array();
    }
}

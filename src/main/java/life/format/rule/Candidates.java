package life.format.rule;

import static life.format.rule.ExpansionBudget.KEY_ENTRIES;
import static life.format.rule.ExpansionBudget.LOOKUP_STEPS;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The distinct candidates of one table. A candidate is the part of a transition that is still to be matched: a set of
 * states for each unread input, and the output.
 *
 * <p>Each candidate is an int, so that long lists of them stay in the processor's cache. From the lowest bit up, it has
 * 1 bit for whether it matches anything, 9 bits for its output, and its index.
 */
final class Candidates {

    private static final int INDEX_SHIFT = 10;
    private static final int OUTPUT_MASK = 0x1FF;
    private static final int[] NOT_COMPUTED = {};

    private final int inputs;
    private final boolean isPermuted;
    private final ExpansionBudget budget;
    private final List<BitSet> sets = new ArrayList<>();
    private final Map<BitSet, Integer> setIndices = new HashMap<>();
    private final Map<IntBuffer, Integer> candidatesByTerms = new HashMap<>();

    /** For each candidate, the index of the set of each unread input, and then the output. */
    private final List<int[]> termsByIndex = new ArrayList<>();

    private final List<int[]> choicesByIndex = new ArrayList<>();

    /** The indices of the candidates in the list that is being built. */
    private final BitSet listed = new BitSet();

    Candidates(RuleTable table, ExpansionBudget budget) {
        this.inputs = table.neighbourhood().inputs().size();
        this.isPermuted = table.symmetry().equals("permute");
        this.budget = budget;
        BitSet all = new BitSet();
        all.set(0, table.states());
        indexOfSet(all);
    }

    static int output(int candidate) {
        return candidate >> 1 & OUTPUT_MASK;
    }

    private static boolean matchesAnything(int candidate) {
        return (candidate & 1) != 0;
    }

    /** Set 0 holds all states. */
    int indexOfSet(BitSet states) {
        return setIndices.computeIfAbsent(states, added -> {
            sets.add(added);
            return sets.size() - 1;
        });
    }

    /** The candidate for a whole transition, from the index of each input's set, and the output. */
    int ofTransition(int[] inputSets, int output) {
        int[] terms = Arrays.copyOf(inputSets, inputs + 1);
        terms[inputs] = output;
        if (isPermuted) {
            Arrays.sort(terms, 1, inputs);
        }
        return withTerms(terms);
    }

    /**
     * The candidates that are left if the next cell has this state, up to the first that is certain to match.
     *
     * @param list must end with a candidate that matches the state
     * @param alike is narrowed to the states that leave the same candidates
     */
    int[] remaining(int[] list, int state, BitSet alike) {
        int[] left = new int[list.length];
        int count = 0;
        for (int candidate : list) {
            int[] choices = choicesOf(candidate);
            budget.spendSteps(choices.length / 2);
            for (int i = 0; i < choices.length; i += 2) {
                BitSet states = sets.get(choices[i]);
                int rest = choices[i + 1];
                if (!states.get(state)) {
                    alike.andNot(states);
                    continue;
                }
                alike.and(states);
                if (!listed.get(rest >> INDEX_SHIFT)) {
                    listed.set(rest >> INDEX_SHIFT);
                    left = count < left.length ? left : Arrays.copyOf(left, 2 * count);
                    left[count++] = rest;
                    if (matchesAnything(rest)) {
                        listed.clear();
                        return normalised(left, count);
                    }
                }
            }
        }
        throw new IllegalStateException("the default transition did not match");
    }

    /** Order does not matter among neighbouring candidates with one output. Sorting them lets more nodes be shared. */
    private static int[] normalised(int[] list, int count) {
        int start = 0;
        for (int end = 1; end < count; end++) {
            if (output(list[end]) != output(list[start])) {
                Arrays.sort(list, start, end);
                start = end;
            }
        }
        // The last candidate is certain to match, so those just before it with the same output add nothing.
        list[start] = list[count - 1];
        return Arrays.copyOf(list, start + 1);
    }

    /**
     * A pair for each input that the next cell may match: the index of its set, and the candidate that is then left.
     * Under {@code permute}, a neighbour may match any input that is unread.
     */
    private int[] choicesOf(int candidate) {
        int index = candidate >> INDEX_SHIFT;
        if (choicesByIndex.get(index).length == 0) {
            int[] terms = termsByIndex.get(index);
            int unread = terms.length - 1;
            int count = isPermuted && unread < inputs ? unread : 1;
            IntBuffer choices = IntBuffer.allocate(2 * count);
            for (int i = 0; i < count; i++) {
                if (i == 0 || terms[i] != terms[i - 1]) {
                    int[] rest = Arrays.copyOf(terms, unread);
                    System.arraycopy(terms, i + 1, rest, i, unread - i);
                    choices.put(terms[i]).put(withTerms(rest));
                    budget.spendSteps(LOOKUP_STEPS);
                }
            }
            budget.spendEntries(4 + choices.position());
            choicesByIndex.set(index, Arrays.copyOf(choices.array(), choices.position()));
        }
        return choicesByIndex.get(index);
    }

    private int withTerms(int[] terms) {
        return candidatesByTerms.computeIfAbsent(IntBuffer.wrap(terms), added -> {
            budget.spendEntries(2 * KEY_ENTRIES + inputs);
            int unread = terms.length - 1;
            boolean matchesAnything = Arrays.equals(terms, 0, unread, new int[unread], 0, unread);
            termsByIndex.add(terms);
            choicesByIndex.add(NOT_COMPUTED);
            return (termsByIndex.size() - 1) << INDEX_SHIFT | terms[unread] << 1 | (matchesAnything ? 1 : 0);
        });
    }
}

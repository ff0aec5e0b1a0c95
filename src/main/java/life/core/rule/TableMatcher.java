package life.core.rule;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntToLongFunction;

/**
 * Matches cells to the transitions of a {@link RuleTable}, under its symmetry. Cells are given as the centre's state
 * and then the neighbours', and a transition as a set of states for each. A matcher knows nothing of variables.
 */
sealed interface TableMatcher {

    /** For each group of 64 transitions, a bit for each that may match the cells. */
    IntToLongFunction candidates(int[] cells);

    /** Whether a transition always matches the cells for which it is a candidate. */
    boolean isExactFor(BitSet[] sets);

    boolean matches(BitSet[] sets, int[] cells);

    /** For each state, a bit for each transition that allows it at an input. */
    private static long[][] allowing(int states, int input, List<BitSet[]> transitions) {
        long[][] masks = new long[states][transitions.size() / Long.SIZE + 1];
        for (int i = 0; i < transitions.size(); i++) {
            BitSet set = transitions.get(i)[input];
            for (int state = set.nextSetBit(0); state >= 0; state = set.nextSetBit(state + 1)) {
                masks[state][i / Long.SIZE] |= 1L << i;
            }
        }
        return masks;
    }

    /** For rotations and reflections. It reorders the cells, so the table needs only its written form. */
    final class ListedOrders implements TableMatcher {
        private final int[][] orders;

        /** By input and state, the transitions that allow that state there. */
        private final long[][][] masks;

        ListedOrders(int states, List<int[]> orders, List<BitSet[]> transitions) {
            this.orders = orders.toArray(int[][]::new);
            this.masks = new long[orders.get(0).length][][];
            Arrays.setAll(masks, input -> allowing(states, input, transitions));
        }

        @Override
        public IntToLongFunction candidates(int[] cells) {
            return word -> {
                long centre = masks[0][cells[0]][word];
                long found = 0;
                for (int form = 0; form < orders.length && found != centre; form++) {
                    long bits = centre;
                    for (int input = 1; input < cells.length && bits != 0; input++) {
                        bits &= masks[input][cells[orders[form][input]]][word];
                    }
                    found |= bits;
                }
                return found;
            };
        }

        @Override
        public boolean isExactFor(BitSet[] sets) {
            return true;
        }

        @Override
        public boolean matches(BitSet[] sets, int[] cells) {
            for (int[] order : orders) {
                int input = 0;
                while (input < cells.length && sets[input].get(cells[order[input]])) {
                    input++;
                }
                if (input == cells.length) {
                    return true;
                }
            }
            return false;
        }
    }

    /** For {@code permute}, under which only the number of neighbours in each state matters. */
    final class AnyOrder implements TableMatcher {
        private final int inputs;
        private final long[][] centres;

        /** By state and count, the transitions that allow that many neighbours in that state. */
        private final long[][][] masks;

        AnyOrder(int states, int inputs, List<BitSet[]> transitions) {
            this.inputs = inputs;
            this.centres = allowing(states, 0, transitions);
            this.masks = new long[states][inputs][centres[0].length];
            for (int i = 0; i < transitions.size(); i++) {
                int[] least = new int[states];
                int[] most = new int[states];
                for (BitSet set : Arrays.copyOfRange(transitions.get(i), 1, inputs)) {
                    set.stream().forEach(state -> most[state]++);
                    least[set.nextSetBit(0)] += set.cardinality() == 1 ? 1 : 0;
                }
                for (int state = 0; state < states; state++) {
                    for (int count = least[state]; count <= most[state]; count++) {
                        masks[state][count][i / Long.SIZE] |= 1L << i;
                    }
                }
            }
        }

        @Override
        public IntToLongFunction candidates(int[] cells) {
            byte[] counts = new byte[masks.length];
            for (int input = 1; input < inputs; input++) {
                counts[cells[input]]++;
            }
            return word -> {
                long bits = centres[cells[0]][word];
                for (int state = 0; state < counts.length && bits != 0; state++) {
                    bits &= masks[state][counts[state]][word];
                }
                return bits;
            };
        }

        /** The counts decide if the neighbours that are not fixed all have the same choice of states. */
        @Override
        public boolean isExactFor(BitSet[] sets) {
            return Arrays.stream(sets, 1, inputs)
                            .filter(set -> set.cardinality() > 1)
                            .distinct()
                            .count()
                    <= 1;
        }

        @Override
        public boolean matches(BitSet[] sets, int[] cells) {
            int[] setOfCell = new int[inputs];
            boolean matches = sets[0].get(cells[0]);
            for (int set = 1; set < inputs && matches; set++) {
                matches = assign(set, sets, cells, setOfCell, new boolean[inputs]);
            }
            return matches;
        }

        /**
         * Finds a neighbour for a set, if necessary by finding another for the set that has it: one step of bipartite
         * matching. A free neighbour has set 0.
         */
        private boolean assign(int set, BitSet[] sets, int[] cells, int[] setOfCell, boolean[] tried) {
            for (int cell = 1; cell < inputs; cell++) {
                if (!tried[cell] && sets[set].get(cells[cell])) {
                    tried[cell] = true;
                    if (setOfCell[cell] == 0 || assign(setOfCell[cell], sets, cells, setOfCell, tried)) {
                        setOfCell[cell] = set;
                        return true;
                    }
                }
            }
            return false;
        }
    }
}

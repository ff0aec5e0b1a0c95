package life.core.rule;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import life.core.Point;
import life.core.rule.Automaton.Neighbours;
import org.jspecify.annotations.Nullable;

/**
 * The transitions of a rule file, as a decision tree with shared nodes. Starting at the root, the state of each input
 * cell in turn chooses a child. The last input chooses the next state.
 */
public final class RuleTree implements RuleFile.Transitions {

    /** The inputs of a tree with eight neighbours, in the order in which it reads them. */
    public static final List<Point> MOORE_INPUTS = TableNeighbourhood.offsetsOf("NW NE SW SE N W E S C");

    /** The same for a tree with four neighbours. */
    public static final List<Point> VON_NEUMANN_INPUTS = TableNeighbourhood.offsetsOf("N W E S C");

    private final int states;
    private final List<Point> order;
    private final int[] children;
    private final Set<Point> inputs;

    /**
     * @param order the offsets of the cells that the tree reads, from the root down
     * @param children {@code states} entries for each node, with the root last. An entry is the index at which the
     *     child's entries start or, for the last input, a state. The tree takes ownership of the array.
     */
    public RuleTree(int states, List<Point> order, int[] children) {
        this.states = states;
        this.order = List.copyOf(order);
        this.children = children;
        this.inputs = inputsThatMatter();
    }

    /** The inputs at which some node has two different children. A tree is hexagonal only by ignoring NE and SW. */
    private Set<Point> inputsThatMatter() {
        Set<Point> used = new HashSet<>();
        BitSet level = new BitSet();
        level.set(root());
        for (Point input : order) {
            BitSet below = new BitSet();
            level.stream().forEach(node -> {
                for (int state = 0; state < states; state++) {
                    below.set(children[node + state]);
                    if (children[node + state] != children[node]) {
                        used.add(input);
                    }
                }
            });
            level = below;
        }
        return Set.copyOf(used);
    }

    private int root() {
        return children.length - states;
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
    public int nextState(Neighbours cells) {
        int entry = root();
        for (Point input : order) {
            entry = children[entry + cells.stateAt((int) input.x(), (int) input.y())];
        }
        return entry;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RuleTree tree
                && states == tree.states
                && order.equals(tree.order)
                && Arrays.equals(children, tree.children);
    }

    @Override
    public int hashCode() {
        return children.length;
    }
}

package life.core.automaton;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import life.core.Automaton;
import life.core.Edges;
import life.core.Point;
import life.core.Rule;
import life.core.error.RefusalException;
import org.jspecify.annotations.Nullable;

/**
 * The transitions of a rule file, as a decision tree with shared nodes. Starting at the root, the state of each input
 * cell in turn chooses a child. The last input chooses the next state.
 */
public final class RuleTree implements Automaton {

    /** The inputs of a tree with eight neighbours, in order: NW NE SW SE N W E S C. */
    public static final List<Point> MOORE_INPUTS = List.of(
            new Point(-1, -1),
            new Point(1, -1),
            new Point(-1, 1),
            new Point(1, 1),
            new Point(0, -1),
            new Point(-1, 0),
            new Point(1, 0),
            new Point(0, 1),
            new Point(0, 0));

    /** The inputs of a tree with four neighbours, in order: N W E S C. */
    public static final List<Point> VON_NEUMANN_INPUTS = MOORE_INPUTS.subList(4, 9);

    /**
     * What a rule file holds besides its transitions.
     *
     * @param text the whole file, for a saved pattern to carry; empty if the tree has none
     * @param colours 0xRRGGBB for each state that the file gives a colour
     */
    public record Source(String text, Map<Integer, Integer> colours, Map<Integer, String> stateNames) {

        public Source {
            colours = Map.copyOf(colours);
            stateNames = Map.copyOf(stateNames);
        }
    }

    private final String name;
    private final int states;
    private final List<Point> inputs;
    private final int[] children;
    private final Optional<Rule> baseRule;
    private final boolean isHexagonal;
    private final Source source;

    /**
     * @param inputs the offsets of the cells that the tree reads, from the root down
     * @param children {@code states} entries for each node, with the root last. An entry is the index at which the
     *     child's entries start or, for the last input, a state. The tree takes ownership of the array.
     */
    public RuleTree(String name, int states, List<Point> inputs, int[] children) {
        this(name, states, inputs, children, new Source("", Map.of(), Map.of()));
    }

    private RuleTree(String name, int states, List<Point> inputs, int[] children, Source source) {
        this.source = source;
        this.name = name;
        this.states = states;
        this.inputs = List.copyOf(inputs);
        this.children = children;
        this.baseRule = states == 2 && !fillsEmptySpace()
                ? Optional.of(Rule.of(cells -> nextState((dx, dy) -> cells.isAlive(dx, dy) ? 1 : 0) == 1))
                : Optional.empty();
        // A table names its neighbourhood. An @TREE section can be hexagonal only by ignoring NE and SW.
        Set<Point> used = inputs.equals(MOORE_INPUTS) ? inputsThatMatter() : Set.copyOf(inputs);
        this.isHexagonal = used.containsAll(List.of(new Point(-1, -1), new Point(1, 1)))
                && !used.contains(new Point(1, -1))
                && !used.contains(new Point(-1, 1));
    }

    /** The inputs at which some node has two different children. */
    private Set<Point> inputsThatMatter() {
        Set<Point> used = new HashSet<>();
        BitSet level = new BitSet();
        level.set(root());
        for (Point input : inputs) {
            BitSet below = new BitSet();
            level.stream().forEach(node -> {
                for (int state = 0; state < states; state++) {
                    below.set(child(node, state));
                    if (child(node, state) != child(node, 0)) {
                        used.add(input);
                    }
                }
            });
            level = below;
        }
        return used;
    }

    public RuleTree withSource(Source file) {
        return new RuleTree(name, states, inputs, children, file);
    }

    public Source source() {
        return source;
    }

    /** The colour that the rule file gives a state, as 0xRRGGBB. */
    public OptionalInt colour(int state) {
        Integer rgb = source.colours.get(state);
        return rgb == null ? OptionalInt.empty() : OptionalInt.of(rgb);
    }

    public Optional<String> stateName(int state) {
        return Optional.ofNullable(source.stateNames.get(state));
    }

    @Override
    public boolean isHexagonal() {
        return isHexagonal;
    }

    @Override
    public int states() {
        return states;
    }

    @Override
    public int nextState(Neighbours cells) {
        int entry = root();
        for (Point input : inputs) {
            entry = child(entry, cells.stateAt((int) input.x(), (int) input.y()));
        }
        return entry;
    }

    public List<Point> inputs() {
        return inputs;
    }

    public int root() {
        return children.length - states;
    }

    /** The node that an input's state leads to or, for the last input, the next state. */
    public int child(int node, int state) {
        return children[node + state];
    }

    @Override
    public Optional<Rule> baseRule() {
        return baseRule;
    }

    @Override
    public Edges adjusted(Edges edges) {
        if (!edges.isFinite() && fillsEmptySpace()) {
            throw new RefusalException(name + " changes empty space, so it needs a bounded grid, such as :T100,100");
        }
        return edges;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RuleTree tree
                && name.equals(tree.name)
                && states == tree.states
                && inputs.equals(tree.inputs)
                && Arrays.equals(children, tree.children)
                && source.colours.equals(tree.source.colours)
                && source.stateNames.equals(tree.source.stateNames);
    }

    @Override
    public int hashCode() {
        return 31 * name.hashCode() + children.length;
    }

    @Override
    public String toString() {
        return name;
    }
}

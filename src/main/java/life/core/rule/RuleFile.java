package life.core.rule;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import life.core.Edges;
import life.core.Point;
import life.core.error.RefusalException;
import life.core.rule.Automaton.Neighbours;
import org.jspecify.annotations.Nullable;

/** The automaton that one of Golly's rule files defines, with the file's colours and state names. */
public final class RuleFile implements Automaton {

    /** A file's {@code @TABLE} or {@code @TREE} section. It is immutable, and has value equality. */
    public sealed interface Transitions permits RuleTable, RuleTree {
        int states();

        /** The offsets of the cells that can affect the next state. */
        Set<Point> inputs();

        int nextState(Neighbours cells);
    }

    private final String name;
    private final Transitions transitions;
    private final String text;
    private final Map<Integer, Integer> colours;
    private final Map<Integer, String> stateNames;
    private final Optional<Rule> baseRule;

    public RuleFile(
            String name,
            Transitions transitions,
            String text,
            Map<Integer, Integer> colours,
            Map<Integer, String> stateNames) {
        this.name = name;
        this.transitions = transitions;
        this.text = text;
        this.colours = Map.copyOf(colours);
        this.stateNames = Map.copyOf(stateNames);
        this.baseRule = states() == 2 && !fillsEmptySpace()
                ? Optional.of(Rule.of(cells -> nextState((dx, dy) -> cells.isAlive(dx, dy) ? 1 : 0) == 1))
                : Optional.empty();
    }

    /** The whole file, for a saved pattern to carry. */
    public String text() {
        return text;
    }

    /** The colour that the rule file gives a state, as 0xRRGGBB. */
    public OptionalInt colour(int state) {
        Integer rgb = colours.get(state);
        return rgb == null ? OptionalInt.empty() : OptionalInt.of(rgb);
    }

    public Optional<String> stateName(int state) {
        return Optional.ofNullable(stateNames.get(state));
    }

    /** The offsets of the cells that can affect the next state. */
    public Set<Point> inputs() {
        return transitions.inputs();
    }

    @Override
    public boolean isHexagonal() {
        return inputs().containsAll(List.of(new Point(-1, -1), new Point(1, 1)))
                && !inputs().contains(new Point(1, -1))
                && !inputs().contains(new Point(-1, 1));
    }

    @Override
    public int states() {
        return transitions.states();
    }

    @Override
    public int nextState(Neighbours cells) {
        return transitions.nextState(cells);
    }

    @Override
    public Optional<Rule> baseRule() {
        return baseRule;
    }

    @Override
    public boolean fillsEmptySpace() {
        return nextState((dx, dy) -> 0) != 0;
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
        return this == other
                || (other instanceof RuleFile file
                        && name.equals(file.name)
                        && transitions.equals(file.transitions)
                        && colours.equals(file.colours)
                        && stateNames.equals(file.stateNames));
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}

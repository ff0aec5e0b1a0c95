package life.core.rule;

import java.util.List;
import java.util.Map;
import life.core.Point;

/** Rules with unusual properties, for tests. */
public final class SampleRules {

    /** Each cell goes from state 0 to 1, 2 and 0 again, whatever its neighbours are. It needs a bounded grid. */
    public static final Automaton FILLS_EMPTY_SPACE = tree("Counter", 3, List.of(new Point(0, 0)), new int[] {1, 2, 0});

    private SampleRules() {}

    /** A rule file with only a {@link RuleTree}. */
    public static RuleFile tree(String name, int states, List<Point> inputs, int[] children) {
        return new RuleFile(name, new RuleTree(states, inputs, children), "", Map.of(), Map.of());
    }
}

package life.core.automaton;

import java.util.List;
import life.core.Automaton;
import life.core.Point;

/** Rules with unusual properties, for tests. */
public final class SampleRules {

    /** Each cell goes from state 0 to 1, 2 and 0 again, whatever its neighbours are. It needs a bounded grid. */
    public static final Automaton FILLS_EMPTY_SPACE =
            new RuleTree("Counter", 3, List.of(new Point(0, 0)), new int[] {1, 2, 0});

    private SampleRules() {}
}

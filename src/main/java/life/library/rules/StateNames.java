package life.library.rules;

import java.util.List;
import java.util.Optional;
import life.core.Automaton;
import life.core.automaton.GenerationsRule;
import life.core.automaton.HistoryRule;
import life.core.automaton.LargerThanLifeRule;
import life.core.automaton.RuleTree;

/** Names the states of an automaton for the user. */
public final class StateNames {

    private static final List<String> HISTORY =
            List.of("Empty", "Alive", "Trail", "Marked, alive", "Marked, dead", "Starting cell", "Wall");

    private StateNames() {}

    /** A name such as "Wire" or "Dying 2", or else "State 9". */
    public static String of(Automaton automaton, int state) {
        return known(automaton, state).orElse(state == 0 ? "Empty" : "State " + state);
    }

    private static Optional<String> known(Automaton automaton, int state) {
        if (automaton instanceof RuleTree file) {
            return file.stateName(state);
        }
        if (state <= 1 || (automaton instanceof HistoryRule && state < HISTORY.size())) {
            return Optional.of(HISTORY.get(state));
        }
        if (automaton instanceof GenerationsRule || automaton instanceof LargerThanLifeRule) {
            return Optional.of(automaton.states() == 3 ? "Dying" : "Dying " + (state - 1));
        }
        return Optional.empty();
    }
}

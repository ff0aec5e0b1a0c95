package life.library.rules;

import java.util.List;
import java.util.Optional;
import life.core.rule.Automaton;
import life.core.rule.GenerationsRule;
import life.core.rule.HistoryRule;
import life.core.rule.LargerThanLifeRule;
import life.core.rule.RuleFile;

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
        if (automaton instanceof RuleFile file) {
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

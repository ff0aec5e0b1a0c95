package life.ui.edit;

import life.core.Board;
import life.core.error.RefusalException;
import life.core.rule.Automaton;
import life.core.rule.HistoryRule;
import life.core.rule.Rule;
import life.core.rule.WolframRule;

/** Show Trails, which switches a board between a two-state rule and its History rule. */
public final class Trails {

    private Trails() {}

    public static boolean areShown(Automaton automaton) {
        return automaton instanceof HistoryRule;
    }

    /**
     * The board with trails if it has none, and otherwise its live cells alone.
     *
     * @throws RefusalException with the reason, if the rule cannot have trails
     */
    static Board toggled(Board board) {
        Automaton automaton = board.automaton();
        if (areShown(automaton)) {
            return board.living();
        }
        if (automaton instanceof WolframRule) {
            throw new RefusalException("under a one-dimensional rule no cell dies");
        }
        Rule rule = automaton
                .baseRule()
                .orElseThrow(() -> new RefusalException(
                        automaton.states() > 2
                                ? "they need a rule with two states, and this one has " + automaton.states()
                                : "they need a rule in which a cell sees only the cells beside it"));
        if (rule.flashes()) {
            throw new RefusalException("under this rule the whole background flashes");
        }
        return board.withAutomaton(HistoryRule.of(rule));
    }

    /** Whether it is a History board with any marks or walls, which are the states from 3 up. */
    static boolean hasMarks(Board board) {
        return areShown(board.automaton()) && !board.cellsByState().tailMap(3).isEmpty();
    }
}

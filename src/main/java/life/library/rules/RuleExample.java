package life.library.rules;

import life.core.Board;
import life.core.rule.Automaton;
import life.core.rule.GenerationsRule;
import life.core.rule.LargerThanLifeRule;
import life.core.rule.RuleFile;
import life.core.rule.WolframRule;

/**
 * A named rule, and a board that shows what it does.
 *
 * @param rule its notation, or the name of its rule file
 * @param summary one line; empty for a rule file that Life does not know
 * @param rate the generations a second at which the board is best watched
 */
public record RuleExample(Family family, String title, String rule, String summary, int rate, Start start) {

    /** The groups in which rules are listed. */
    public enum Family {
        TWO_STATE("Two states"),
        GENERATIONS("Generations"),
        LARGER_THAN_LIFE("Larger than Life"),
        ONE_DIMENSIONAL("One-dimensional"),
        RULE_FILE("Rule files");

        private final String title;

        Family(String title) {
            this.title = title;
        }

        public static Family of(Automaton automaton) {
            if (automaton instanceof GenerationsRule) {
                return GENERATIONS;
            }
            if (automaton instanceof LargerThanLifeRule) {
                return LARGER_THAN_LIFE;
            }
            if (automaton instanceof WolframRule) {
                return ONE_DIMENSIONAL;
            }
            return automaton instanceof RuleFile ? RULE_FILE : TWO_STATE;
        }

        @Override
        public String toString() {
            return title;
        }
    }

    /** Makes the board, given the resolved rule. */
    @FunctionalInterface
    public interface Start {
        Board board(Automaton automaton);
    }
}

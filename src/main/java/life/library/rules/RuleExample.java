package life.library.rules;

import java.util.random.RandomGenerator;
import life.core.Automaton;
import life.core.Board;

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
        GENERATIONS("Generations: cells fade"),
        LARGER_THAN_LIFE("Larger than Life: cells see far"),
        ONE_DIMENSIONAL("One-dimensional"),
        RULE_FILE("Rule files");

        private final String title;

        Family(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    /** Makes the board, given the resolved rule. */
    @FunctionalInterface
    public interface Start {
        Board board(Automaton automaton, RandomGenerator random);
    }
}

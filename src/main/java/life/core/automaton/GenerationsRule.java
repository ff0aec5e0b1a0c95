package life.core.automaton;

import java.util.Optional;
import life.core.Automaton;
import life.core.Board;
import life.core.Rule;
import life.core.error.RefusalException;

/**
 * A Generations rule, such as Brian's Brain. Only state 1 is alive. A cell that does not survive passes through each
 * higher state before it is empty, and only an empty cell can be born.
 */
public record GenerationsRule(SpelledRule base, int states) implements Automaton {

    public GenerationsRule {
        if (states < 2 || states > Board.MAX_STATES) {
            throw new RefusalException("a Generations rule has 2 to 256 states, not " + states);
        }
        if (base.rule().backgroundAt(1)) {
            throw new RefusalException("a Generations rule cannot have B0");
        }
    }

    @Override
    public int nextState(Neighbours cells) {
        int state = cells.stateAt(0, 0);
        if (state <= 1 && base.givesLife(cells, neighbour -> neighbour == 1)) {
            return 1;
        }
        return state == 0 ? 0 : (state + 1) % states;
    }

    @Override
    public Optional<Rule> baseRule() {
        return states == 2 ? Optional.of(base.rule()) : Optional.empty();
    }

    @Override
    public boolean isHexagonal() {
        return base.isHexagonal();
    }

    /** Survival, birth and states, as in {@code 345/2/4}, with any V or H last. */
    @Override
    public String toString() {
        String notation = base.notation();
        if (base.isMap()) {
            return notation + "/" + states;
        }
        int slash = notation.indexOf('/');
        int end = notation.length() - (notation.endsWith("V") || notation.endsWith("H") ? 1 : 0);
        return notation.substring(slash + 2, end) + "/" + notation.substring(1, slash) + "/" + states
                + notation.substring(end);
    }
}

package life.core.rule;

import java.util.Optional;
import life.core.error.RefusalException;
import life.core.rule.Automaton.Neighbours;

/**
 * A Generations rule, such as Brian's Brain. Only state 1 counts as a neighbour. A cell that does not survive passes
 * through each higher state before it is empty, and only an empty cell can be born.
 */
public record GenerationsRule(Rule base, int states) implements Automaton {

    public GenerationsRule {
        if (states < 2 || states > Automaton.MAX_STATES) {
            throw new RefusalException("a Generations rule has 2 to 256 states, not " + states);
        }
        if (base.backgroundAt(1)) {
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
        return states == 2 ? base.baseRule() : Optional.empty();
    }

    @Override
    public boolean isHexagonal() {
        return base.neighbourhood() == NeighbourhoodType.HEXAGONAL;
    }

    /** Survival, birth and states, as in {@code 345/2/4}, with any V or H last. */
    @Override
    public String toString() {
        String notation = base.spelling();
        if (notation.startsWith("MAP")) {
            return notation + "/" + states;
        }
        int slash = notation.indexOf('/');
        int end = notation.length() - (notation.endsWith("V") || notation.endsWith("H") ? 1 : 0);
        return notation.substring(slash + 2, end) + "/" + notation.substring(1, slash) + "/" + states
                + notation.substring(end);
    }
}

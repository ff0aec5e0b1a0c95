package life.core.rule;

import static life.core.rule.NeighbourhoodType.setOf;

import life.core.error.RefusalException;
import life.core.rule.Automaton.Neighbours;

/**
 * A two-state rule with 19 more states that never move, and that force, forbid or count as life beside them: Golly's
 * Investigator rules. Four pairs of those states swap at every generation.
 */
public record InvestigatorRule(Rule base) implements Automaton {

    private static final int KILLERS = setOf(2, 3, 6, 7, 14, 16);
    private static final int BIRTH_FORCERS = setOf(8, 9, 12, 13, 14);

    /** These prevent a birth unless a cell in state 1 is adjacent too. */
    private static final int BIRTH_BLOCKERS = setOf(15, 16);

    private static final int ALWAYS_ALIVE = setOf(1, 2, 4, 6, 8, 10, 12, 15, 16);
    private static final int ALIVE_FOR_BIRTH = ALWAYS_ALIVE | setOf(17, 19);
    private static final int ALIVE_FOR_SURVIVAL = ALWAYS_ALIVE | setOf(18, 20);

    public InvestigatorRule {
        if (base.flashes()) {
            throw new RefusalException("an Investigator rule can have B0 only together with S8");
        }
    }

    @Override
    public int states() {
        return 21;
    }

    @Override
    public int nextState(Neighbours cells) {
        int state = cells.stateAt(0, 0);
        return switch (state) {
            case 0 -> isBorn(cells) ? 1 : 0;
            case 1 -> survives(cells) ? 1 : 0;
            case 6, 10, 12, 19 -> state + 1;
            case 7, 11, 13, 20 -> state - 1;
            default -> state;
        };
    }

    private boolean isBorn(Neighbours cells) {
        int beside = base.neighbourhood().statesIn(cells);
        boolean blocked = (beside & BIRTH_BLOCKERS) != 0 && (beside & setOf(1)) == 0;
        return (beside & BIRTH_FORCERS) != 0 || (!blocked && givesLife(cells, ALIVE_FOR_BIRTH));
    }

    private boolean survives(Neighbours cells) {
        return (base.neighbourhood().statesIn(cells) & KILLERS) == 0 && givesLife(cells, ALIVE_FOR_SURVIVAL);
    }

    private boolean givesLife(Neighbours cells, int aliveStates) {
        return base.givesLife(cells, state -> (aliveStates >> state & 1) != 0);
    }

    @Override
    public boolean isHexagonal() {
        return base.neighbourhood() == NeighbourhoodType.HEXAGONAL;
    }

    @Override
    public boolean backgroundAt(long generation) {
        return base.backgroundAt(generation);
    }

    @Override
    public InvestigatorRule against(boolean backgroundAlive) {
        return new InvestigatorRule(base.against(backgroundAlive));
    }

    @Override
    public String toString() {
        return base.prefix() + "Investigator";
    }
}

package life.core.rule;

import static life.core.rule.NeighbourhoodType.setOf;

import java.util.Optional;
import life.core.error.RefusalException;
import life.core.rule.Automaton.Neighbours;

/**
 * A two-state rule with trails, marks and walls: Golly's History rules, and its Super rules, which add 19 states.
 *
 * <p>Odd states are alive. State 2 is a cell that was once alive. States 3 and 4 are a marked cell, alive and dead, and 5
 * is a marked cell that becomes 4 when it dies. State 6 is a wall, which kills the live cells beside it.
 *
 * @param states {@link #HISTORY_STATES} or {@link #SUPER_STATES}
 */
public record HistoryRule(Rule base, int states) implements Automaton {

    public static final int HISTORY_STATES = 7;
    public static final int SUPER_STATES = 26;
    public static final int TRAIL = 2;
    public static final int WALL = 6;

    /** Super's states from this one up leave no trail. */
    private static final int NO_TRAIL = 13;

    private static final int ODD_STATES = 0xAAAAAAAA;
    private static final int NO_TRAIL_STATES = -1 << NO_TRAIL;

    public HistoryRule {
        if (states != HISTORY_STATES && states != SUPER_STATES) {
            throw new IllegalArgumentException("History has 7 states and Super has 26, not " + states);
        }
        if (base.flashes()) {
            throw new RefusalException("History and Super rules can have B0 only together with S8");
        }
    }

    /** The History rule for a two-state rule. */
    public static HistoryRule of(Rule rule) {
        return new HistoryRule(rule, HISTORY_STATES);
    }

    @Override
    public int nextState(Neighbours cells) {
        int state = cells.stateAt(0, 0);
        int beside = base.neighbourhood().statesIn(cells);
        boolean besideWall = (beside & setOf(WALL)) != 0;
        boolean lives = base.givesLife(cells, this::isAlive);
        if (state == WALL) {
            return WALL;
        }
        if (besideWall && (state == 7 || state == 8 || state >= NO_TRAIL)) {
            return 0;
        }
        if (isAlive(state)) {
            return lives && !besideWall ? state : afterDeath(state);
        }
        return lives ? afterBirth(state, beside & ODD_STATES) : whileDead(state, beside);
    }

    private static int afterDeath(int state) {
        return state == 5 ? 4 : state >= NO_TRAIL ? 0 : state + 1;
    }

    /** A marked cell keeps its mark. Under Super, any other cell may inherit the state of its parents. */
    private static int afterBirth(int state, int parents) {
        if (state == 4 || state == 8) {
            return state - 1;
        }
        int highest = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(parents);
        int others = parents & ~setOf(highest);
        if (highest >= 9 && (others == 0 || others == setOf(highest >= NO_TRAIL ? 3 : 7))) {
            return highest;
        }
        return parents != 0 && (parents & ~NO_TRAIL_STATES & ~setOf(7)) == 0 ? NO_TRAIL : 1;
    }

    /** Super's even states from 14 up are labels, which fade or change colour when something touches them. */
    private static int whileDead(int state, int beside) {
        return switch (state) {
            case 14 -> 0;
            case 16 -> (beside & (ODD_STATES | setOf(14))) != 0 ? 14 : state;
            case 18 -> (beside & setOf(22)) != 0 ? 22 : state;
            case 20 -> (beside & setOf(18)) != 0 ? 18 : state;
            case 22 -> (beside & setOf(20)) != 0 ? 20 : state;
            case 24 -> (beside & (ODD_STATES | setOf(14, 18))) != 0 ? 18 : state;
            default -> state;
        };
    }

    @Override
    public boolean isAlive(int state) {
        return state % 2 == 1;
    }

    @Override
    public Optional<Rule> baseRule() {
        return base.baseRule();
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
    public HistoryRule against(boolean backgroundAlive) {
        return new HistoryRule(base.against(backgroundAlive), states);
    }

    @Override
    public String toString() {
        return base.prefix() + (states == HISTORY_STATES ? "History" : "Super");
    }
}

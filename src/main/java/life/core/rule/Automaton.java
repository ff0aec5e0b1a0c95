package life.core.rule;

import java.util.Optional;
import life.core.Edges;

/**
 * A cellular automaton: the states that a cell can have, and how they change. {@link Rule} is the two-state kind that
 * includes Conway's Life. An automaton is immutable and has value equality, and {@code toString()} is its name as
 * Golly writes it. Later releases may add families.
 */
public sealed interface Automaton
        permits Rule, GenerationsRule, HistoryRule, InvestigatorRule, LargerThanLifeRule, RuleFile, WolframRule {

    /** The largest number of states that a rule can have. */
    int MAX_STATES = 256;

    /** The number of states, counting the empty state 0.  */
    int states();

    /** The state that a cell has in the next generation. */
    int nextState(Neighbours cells);

    /** Whether a cell in this state is alive, which means that it is not empty, a trail, a dead mark or a wall. */
    default boolean isAlive(int state) {
        return state != 0;
    }

    /** How far a cell sees, across or down. */
    default int range() {
        return 1;
    }

    /**
     * The {@link Rule} that the live cells follow, if there is one. The odd states are then alive, and any others above
     * 0 are trails, marks and walls.
     */
    default Optional<Rule> baseRule() {
        return Optional.empty();
    }

    /** Whether the cells are hexagons, stored on a slanted square grid: NE and SW are not neighbours. */
    default boolean isHexagonal() {
        return false;
    }

    /** Whether the background is alive at a generation. Only whether the generation is odd may matter. */
    default boolean backgroundAt(long generation) {
        return false;
    }

    /** Whether the background alternates between alive and dead, as under a rule with B0 but without S8. */
    default boolean flashes() {
        return backgroundAt(0) != backgroundAt(1);
    }

    /**
     * The automaton that a board's cells follow for one generation. It is this one, except under a rule with B0: a board
     * holds the cells that differ from the background, so what they do depends on whether the background is alive.
     */
    default Automaton against(boolean backgroundAlive) {
        return this;
    }

    /** Whether an empty cell with empty neighbours changes, as under a few rule files. That needs a finite board. */
    default boolean fillsEmptySpace() {
        return false;
    }

    /**
     * The edges that a board gets when these are asked for.
     *
     * @throws IllegalArgumentException with a message for the user, if the automaton cannot run within such edges
     */
    default Edges adjusted(Edges edges) {
        return edges;
    }

    /** The cells that one cell can see. */
    @FunctionalInterface
    interface Neighbours {

        /** The state of the cell at this offset. (0, 0) is the cell itself, and y increases downwards. */
        int stateAt(int dx, int dy);

        /** See {@link Edges#isOddCell}. */
        default boolean isOddCell() {
            return false;
        }
    }
}

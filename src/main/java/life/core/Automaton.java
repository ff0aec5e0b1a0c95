package life.core;

import java.util.Optional;

/**
 * A cellular automaton: the states that a cell can have, and how they change. {@link Rule} is the two-state kind that
 * includes Conway's Life. An automaton is immutable and has value equality, and {@code toString()} is its name as
 * Golly writes it. Any method added in a later release will have a default.
 */
public interface Automaton {

    /** The number of states, counting the empty state 0. It is at most {@link Board#MAX_STATES}. */
    int states();

    /** The state that a cell has in the next generation. */
    int nextState(Neighbours cells);

    /** How far a cell sees, across or down. */
    default int range() {
        return 1;
    }

    /**
     * The two-state rule that the cells in odd states follow, if there is one. Any other states are then trails, marks
     * and walls.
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

    /** The automaton that the stored cells, which are those that differ from the background, follow for one generation. */
    default Automaton against(boolean backgroundAlive) {
        return this;
    }

    /** Whether stored cells appear far from any others, as they do under a few rule files. That takes a finite board. */
    default boolean fillsEmptySpace() {
        return against(backgroundAt(0)).nextState((dx, dy) -> 0) != 0;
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

        /** Whether x + y is odd, counted from the top-left cell of a finite board. Triangular cells depend on it. */
        default boolean isOddCell() {
            return false;
        }
    }
}

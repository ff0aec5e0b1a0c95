package life.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import life.core.error.RefusalException;
import life.core.rule.Automaton;
import life.core.rule.Rule;
import life.core.tree.BitPlanes;
import life.core.tree.QuadtreeBuilder;

/** Collects cells into a board, in any order. Adding a cell twice in the same state does no harm. */
public final class BoardBuilder {

    /** A builder for each bit of the states that have been added. */
    private final List<QuadtreeBuilder> planes = new ArrayList<>(List.of(new QuadtreeBuilder()));

    public BoardBuilder add(long x, long y) {
        return addRun(x, y, 1);
    }

    public BoardBuilder add(long x, long y, int state) {
        return addRun(x, y, 1, state);
    }

    /** Adds {@code length} cells, from (x, y) rightwards. */
    public BoardBuilder addRun(long x, long y, long length) {
        planes.get(0).addRun(x, y, length);
        return this;
    }

    /** Adds {@code length} cells in a state, from (x, y) rightwards. State 0 adds nothing. */
    public BoardBuilder addRun(long x, long y, long length, int state) {
        Objects.checkIndex(state, Automaton.MAX_STATES);
        for (int bit = 0; bit < BitPlanes.bitsIn(state); bit++) {
            if (bit == planes.size()) {
                planes.add(new QuadtreeBuilder());
            }
            if ((state >> bit & 1) != 0) {
                planes.get(bit).addRun(x, y, length);
            }
        }
        return this;
    }

    /** Adds the cell (x + i, y) for each bit i that is set. */
    public BoardBuilder addBits(long x, long y, long bits) {
        planes.get(0).addBits(x, y, bits);
        return this;
    }

    /** The cells, which must all be in state 1, as an infinite board under Conway's rule. The builder is empty afterwards. */
    public Board build() {
        return build(Rule.LIFE, Edges.INFINITE);
    }

    /**
     * The cells that are within the edges, as a board under an automaton. The builder is empty afterwards.
     *
     * @throws IllegalArgumentException if a cell is in a state that the automaton lacks
     */
    public Board build(Automaton automaton, Edges edges) {
        BitPlanes cells = buildPlanes();
        if (cells.count() > 1 && !cells.atLeast(automaton.states()).isEmpty()) {
            throw new RefusalException("a cell is in a state that " + automaton + " does not have");
        }
        return Board.empty(edges).withAutomaton(automaton).withPlanes(cells);
    }

    BitPlanes buildPlanes() {
        return BitPlanes.of(planes.size(), bit -> planes.get(bit).build());
    }
}

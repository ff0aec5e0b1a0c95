package life.core.rule;

import java.util.List;
import life.core.Edges;
import life.core.error.RefusalException;
import life.core.rule.Automaton.Neighbours;

/**
 * A Larger than Life rule, such as Bosco's: a cell is born or survives by a weighted count of the live cells in a wide
 * neighbourhood. With more than two states, a cell that does not survive decays as in a {@link GenerationsRule}.
 *
 * @param stateWeights what a cell in each state adds to the count, before its place's weight. It is usually 1 for state 1
 *     and otherwise 0.
 */
public record LargerThanLifeRule(
        String notation, WideNeighbourhood neighbourhood, List<Integer> stateWeights, CountSet birth, CountSet survival)
        implements Automaton {

    private static final long MAX_CELLS = 1_000_000_000;

    @Override
    public int states() {
        return stateWeights.size();
    }

    @Override
    public int range() {
        return neighbourhood.range();
    }

    @Override
    public int nextState(Neighbours cells) {
        int down = neighbourhood.isTriangular() && cells.isOddCell() ? -1 : 1;
        long count = 0;
        for (int y = -range(); y <= range(); y++) {
            for (int x = -range(); x <= range(); x++) {
                count += (long) neighbourhood.weight(x, y) * stateWeights.get(cells.stateAt(x, down * y));
            }
        }
        int state = cells.stateAt(0, 0);
        if (state == 0) {
            return birth.contains(count) ? 1 : 0;
        }
        return state == 1 && survival.contains(count) ? 1 : (state + 1) % states();
    }

    @Override
    public boolean isHexagonal() {
        return neighbourhood.isHexagonal();
    }

    @Override
    public boolean backgroundAt(long generation) {
        return backgroundAfter(false) && (generation % 2 != 0 || backgroundAfter(true));
    }

    @Override
    public LargerThanLifeRule against(boolean backgroundAlive) {
        if (!backgroundAfter(false)) {
            return this;
        }
        long total = neighbourhood.totalWeight();
        CountSet born = backgroundAlive ? survival.subtractedFrom(total) : birth;
        CountSet surviving = backgroundAlive ? birth.subtractedFrom(total) : survival;
        return backgroundAfter(backgroundAlive)
                ? new LargerThanLifeRule(
                        notation, neighbourhood, stateWeights, born.complement(total), surviving.complement(total))
                : new LargerThanLifeRule(notation, neighbourhood, stateWeights, born, surviving);
    }

    private boolean backgroundAfter(boolean backgroundAlive) {
        return backgroundAlive ? survival.contains(neighbourhood.totalWeight()) : birth.contains(0);
    }

    /** As in Golly, a grid is a plain torus or has walls, and each side is raised to twice the range. */
    @Override
    public Edges adjusted(Edges edges) {
        if (edges.isInfinite()) {
            return edges;
        }
        if (edges.surface() != Edges.Surface.WALLS && !edges.isPlainTorus()) {
            throw new RefusalException("a Larger than Life grid must have walls (:P) or be a plain torus (:T)");
        }
        Edges raised = edges.resized(Math.max(edges.width(), 2 * range()), Math.max(edges.height(), 2 * range()));
        if ((long) raised.width() * raised.height() > MAX_CELLS) {
            throw new RefusalException("a Larger than Life grid has a limit of 1,000,000,000 cells");
        }
        return raised;
    }

    @Override
    public String toString() {
        return notation;
    }
}

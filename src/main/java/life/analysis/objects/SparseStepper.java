package life.analysis.objects;

import java.util.List;
import java.util.Optional;
import life.core.Board;
import life.core.Edges;
import life.core.Moment;
import life.core.MooreNeighbourhood;
import life.core.Point;
import life.core.rule.Rule;

/**
 * Advances a set of cells by one generation, for a given rule and topology. The analysis steps thousands of separate
 * objects of a few cells each, and for those this is much faster than loading an engine.
 */
public final class SparseStepper {

    private final Rule rule;
    private final Topology topology;

    /** The next state for each 3 × 3 neighbourhood, at even and odd generations. These differ only under B0. */
    private final boolean[][] tables;

    public SparseStepper(Rule rule, Edges edges) {
        this.rule = rule;
        this.topology = new Topology(edges);
        this.tables = new boolean[][] {table(rule, 0), table(rule, 1)};
    }

    /** 2 if the background flashes under the rule, and otherwise 1. Every period is a multiple of it. */
    public int backgroundPeriod() {
        return rule.flashes() ? 2 : 1;
    }

    public Topology topology() {
        return topology;
    }

    /** A stepper for the same rule on the infinite plane. */
    public SparseStepper plane() {
        return new SparseStepper(rule, Edges.INFINITE);
    }

    /** The cells as an infinite board, with this stepper's rule and the background of a generation. */
    public Board onPlane(PointIndex cells, long generation) {
        return new Moment(cells.toBoard().withAutomaton(rule), generation & 1).board();
    }

    public boolean givesLife(int neighbourhood, long generation) {
        return tables[(int) generation & 1][neighbourhood];
    }

    /** The next generation of the live cells. */
    public PointIndex next(PointIndex live, long generation, WorkBudget budget) {
        NeighbourMap around = new NeighbourMap(live, cell -> 0, topology, budget);
        PointIndex next = new PointIndex(live.size());
        for (int place = 0; place < around.places().size(); place++) {
            if (givesLife(around.bits(place), generation)) {
                next.add(around.places().get(place));
            }
        }
        return next;
    }

    /** The next generation of a pattern, or empty if it dies. */
    public Optional<CellList> next(CellList pattern, long generation, WorkBudget budget) {
        List<Point> cells = next(pattern.toIndex(), generation, budget).toList();
        return cells.isEmpty() ? Optional.empty() : Optional.of(CellList.of(cells));
    }

    private static boolean[] table(Rule rule, long generation) {
        Rule visible = rule.against(rule.backgroundAt(generation));
        boolean[] table = new boolean[1 << NeighbourMap.CELLS];
        MooreNeighbourhood.all().forEach(cells -> table[cells.bits()] = visible.givesLife(cells));
        return table;
    }
}

package life.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import life.core.Board;
import life.core.Edges;
import life.core.Moment;
import life.core.MooreNeighbourhood;
import life.core.Point;
import life.core.Rule;
import life.core.tree.Quadtree;

/** A rule on a surface. It runs loose cells one by one, which for a small object is quicker than an engine. */
final class SparseStepper {

    private final Rule rule;
    private final Topology topology;

    /** For even and for odd generations, which neighbourhoods give life. They differ if the background flashes. */
    private final boolean[][] tables;

    SparseStepper(Rule rule, Edges edges) {
        this.rule = rule;
        this.topology = new Topology(edges);
        this.tables = new boolean[][] {table(rule, 0), table(rule, 1)};
    }

    static SparseStepper of(Board board) {
        return new SparseStepper(board.rule(), board.edges());
    }

    /** Every period under a rule is a multiple of this: 2 if the background flashes, and otherwise 1. */
    static int backgroundPeriod(Rule rule) {
        return rule.backgroundAt(0) == rule.backgroundAt(1) ? 1 : 2;
    }

    Rule rule() {
        return rule;
    }

    Topology topology() {
        return topology;
    }

    /** The same rule with no edges. */
    SparseStepper plane() {
        return new SparseStepper(rule, Edges.INFINITE);
    }

    /** Cells of one generation as a board with no edges. */
    Board onPlane(Quadtree cells, long generation) {
        return new Moment(Board.empty(Edges.INFINITE).withRule(rule).withTree(cells), generation & 1).board();
    }

    boolean givesLife(int neighbourhood, long generation) {
        return tables[(int) generation & 1][neighbourhood];
    }

    /** What the cells of one generation become in the next. */
    PointIndex next(PointIndex live, long generation, WorkBudget budget) {
        NeighbourMap around = new NeighbourMap(live, cell -> 0, topology, budget);
        PointIndex next = new PointIndex(live.size());
        for (int place = 0; place < around.size(); place++) {
            if (givesLife(around.bits(place), generation)) {
                next.add(around.x(place), around.y(place));
            }
        }
        return next;
    }

    /** What a figure becomes in the next generation, unless it dies. */
    Optional<CellList> next(CellList pattern, long generation, WorkBudget budget) {
        PointIndex next = next(pattern.toIndex(), generation, budget);
        List<Point> cells = new ArrayList<>(next.size());
        for (int cell = 0; cell < next.size(); cell++) {
            cells.add(next.get(cell));
        }
        return cells.isEmpty() ? Optional.empty() : Optional.of(CellList.of(cells));
    }

    /** The cells on which some bodies stand at a generation. Those past a wall are left out. */
    PointIndex cellsOf(List<PlacedObject> objects, long generation) {
        PointIndex cells = new PointIndex(objects.size());
        for (PlacedObject object : objects) {
            CellList pattern = object.at(generation);
            for (int i = 0; i < pattern.population(); i++) {
                topology.fold(pattern.cell(i)).ifPresent(cell -> cells.add(cell.x(), cell.y()));
            }
        }
        return cells;
    }

    /** Whether some bodies, run together here for some generations, do just what each does on its own. */
    boolean evolveIndependently(List<PlacedObject> objects, long from, long generations, WorkBudget budget) {
        PointIndex cells = cellsOf(objects, from);
        for (long done = 0; done < generations; done++) {
            if (budget.isExhausted() || cells.size() != PlacedObject.population(objects, from + done)) {
                return false;
            }
            cells = next(cells, from + done, budget);
            if (!cells.hasSamePoints(cellsOf(objects, from + done + 1))) {
                return false;
            }
        }
        return true;
    }

    private static boolean[] table(Rule rule, long generation) {
        Rule visible = rule.against(rule.backgroundAt(generation));
        boolean[] table = new boolean[1 << NeighbourMap.CELLS];
        MooreNeighbourhood.all().forEach(cells -> table[cells.bits()] = visible.givesLife(cells));
        return table;
    }
}

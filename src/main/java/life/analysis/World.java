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
final class World {

    private final Rule rule;
    private final Surface surface;

    /** For even and for odd generations, which neighbourhoods give life. They differ if the background flashes. */
    private final boolean[][] tables;

    World(Rule rule, Edges edges) {
        this.rule = rule;
        this.surface = new Surface(edges);
        this.tables = new boolean[][] {table(rule, 0), table(rule, 1)};
    }

    static World of(Board board) {
        return new World(board.rule(), board.edges());
    }

    /** Every period under a rule is a multiple of this: 2 if the background flashes, and otherwise 1. */
    static int beat(Rule rule) {
        return rule.backgroundAt(0) == rule.backgroundAt(1) ? 1 : 2;
    }

    Rule rule() {
        return rule;
    }

    Surface surface() {
        return surface;
    }

    /** The same rule with no edges. */
    World plane() {
        return new World(rule, Edges.INFINITE);
    }

    /** Cells of one generation as a board with no edges. */
    Board onPlane(Quadtree cells, long generation) {
        return new Moment(Board.empty(Edges.INFINITE).withRule(rule).withTree(cells), generation & 1).board();
    }

    boolean givesLife(int neighbourhood, long generation) {
        return tables[(int) generation & 1][neighbourhood];
    }

    /** What the cells of one generation become in the next. */
    Places next(Places live, long generation, Effort effort) {
        Neighbourhoods around = new Neighbourhoods(live, cell -> 0, surface, effort);
        Places next = new Places(live.size());
        for (int place = 0; place < around.size(); place++) {
            if (givesLife(around.bits(place), generation)) {
                next.add(around.x(place), around.y(place));
            }
        }
        return next;
    }

    /** What a figure becomes in the next generation, unless it dies. */
    Optional<Figure> next(Figure figure, long generation, Effort effort) {
        Places next = next(figure.toPlaces(), generation, effort);
        List<Point> cells = new ArrayList<>(next.size());
        for (int cell = 0; cell < next.size(); cell++) {
            cells.add(next.get(cell));
        }
        return cells.isEmpty() ? Optional.empty() : Optional.of(Figure.of(cells));
    }

    /** The cells on which some bodies stand at a generation. Those past a wall are left out. */
    Places cellsOf(List<Body> bodies, long generation) {
        Places cells = new Places(bodies.size());
        for (Body body : bodies) {
            Figure figure = body.at(generation);
            for (int i = 0; i < figure.population(); i++) {
                surface.fold(figure.cell(i)).ifPresent(cell -> cells.add(cell.x(), cell.y()));
            }
        }
        return cells;
    }

    /** Whether some bodies, run together here for some generations, do just what each does on its own. */
    boolean leavesAlone(List<Body> bodies, long from, long generations, Effort effort) {
        Places cells = cellsOf(bodies, from);
        for (long done = 0; done < generations; done++) {
            if (effort.isSpent() || cells.size() != Body.population(bodies, from + done)) {
                return false;
            }
            cells = next(cells, from + done, effort);
            if (!cells.holdsSameAs(cellsOf(bodies, from + done + 1))) {
                return false;
            }
        }
        return true;
    }

    private static boolean[] table(Rule rule, long generation) {
        Rule visible = rule.against(rule.backgroundAt(generation));
        boolean[] table = new boolean[1 << Neighbourhoods.CELLS];
        MooreNeighbourhood.all().forEach(cells -> table[cells.bits()] = visible.givesLife(cells));
        return table;
    }
}

package life.analysis.objects;

import java.util.List;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.rule.HistoryRule;

/**
 * The wall cells of a board under a History or Super rule. They kill the living cells beside them, and are the only
 * reason why the living cells may not follow the base rule.
 */
public record Walls(Board cells) {

    private static final long MAX_WORK = 4_000_000;

    /** The wall cells of a board. Under a rule that is not a History or Super rule, there are none. */
    public static Walls of(Board board) {
        Board none = Board.empty(Edges.INFINITE);
        return new Walls(
                board.automaton() instanceof HistoryRule
                        ? board.cellsByState().getOrDefault(HistoryRule.WALL, none)
                        : none);
    }

    /** Drops a History board's trails and marks unless it has walls. The living cells evolve the same, and much faster. */
    public static Moment withoutInertStates(Moment moment) {
        return of(moment.board()).exist() ? moment : moment.with(moment.board().living());
    }

    /** Whether a board has edges or wall cells, so that a spaceship or a gun's stream may run into something. */
    public static boolean confine(Board board) {
        return !board.edges().isInfinite() || of(board).exist();
    }

    public boolean exist() {
        return !cells.isEmpty();
    }

    /** Whether it can be proved that, from a generation on, none of the objects has a cell beside a wall. */
    boolean neverTouch(List<PeriodicObject> objects, long from, Topology topology, CancellationToken token) {
        WorkBudget budget = new WorkBudget(MAX_WORK, token);
        return !exist() || objects.stream().allMatch(object -> neverTouch(object, from, topology, budget));
    }

    /** Follows a spaceship, a period at a time, until it has passed the box round all the walls. */
    private boolean neverTouch(PeriodicObject object, long from, Topology topology, WorkBudget budget) {
        Cycle cycle = object.cycle();
        if (cycle.moves() && topology.hasSeams()) {
            return false;
        }
        Box walls = cells.bounds().orElseThrow();
        for (long start = from; !budget.isExhausted(); start += cycle.period()) {
            if (!topology.hasSeams() && staysClearOf(walls, object.boundsDuring(start, cycle.period()), cycle)) {
                return true;
            }
            for (long generation = start; generation < start + cycle.period(); generation++) {
                NeighbourMap around =
                        new NeighbourMap(object.cellsOn(topology, generation), cell -> 0, topology, budget);
                if (around.places().toList().stream().anyMatch(cells::isAlive)) {
                    return false;
                }
            }
            if (!cycle.moves()) {
                return true;
            }
        }
        return false;
    }

    /** Whether there is a gap between the boxes along some axis, and the object's motion does not close it. */
    private static boolean staysClearOf(Box walls, Box object, Cycle cycle) {
        return (cycle.dx() >= 0 && object.x() > walls.right() + 1)
                || (cycle.dx() <= 0 && object.right() < walls.x() - 1)
                || (cycle.dy() >= 0 && object.y() > walls.bottom() + 1)
                || (cycle.dy() <= 0 && object.bottom() < walls.y() - 1);
    }
}

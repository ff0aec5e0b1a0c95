package life.analysis.objects;

import java.util.List;
import life.concurrent.CancellationToken;
import life.core.Moment;
import life.core.Point;

/**
 * Finds the parts of an infinite board that are more than ash: the groups of cells that interact within some number of
 * generations, and do not repeat with a short period. Given enough generations, a gun is one such group, with its
 * catalysts and without the spaceships that it has fired.
 */
public final class ActiveGroups {

    /** The longest period of an object that counts as ash. */
    private static final int ASH_PERIOD = 16;

    private static final int SEPARATION_WORK = 1_000_000;

    /** On a board with more cells, ash that is far from all activity is left out, which skips most of a long trail. */
    private static final int MAX_POPULATION_TRACKED_WHOLE = 1500;

    private final long generation;
    private final SparseStepper stepper;
    private final List<Point> alwaysTracked;
    private final List<CellList> ash;

    /** The board may have up to {@link ObjectSeparation#MAX_POPULATION} cells. */
    public ActiveGroups(Moment moment, CancellationToken token) {
        generation = moment.generation();
        stepper = new SparseStepper(
                moment.board().automaton().baseRule().orElseThrow(),
                moment.board().edges());
        if (moment.board().populationAsLong() <= MAX_POPULATION_TRACKED_WHOLE) {
            alwaysTracked = moment.board().occupiedCells().toList();
            ash = List.of();
        } else {
            ObjectSeparation separation = ObjectSeparation.of(moment, ASH_PERIOD, SEPARATION_WORK, token);
            alwaysTracked = separation.rest().occupiedCells().toList();
            ash = separation.objects().stream()
                    .map(object -> object.at(generation))
                    .toList();
        }
    }

    /** The groups that form in so many generations, with their present cells. None if the budget runs out. */
    public List<CellList> after(int generations, WorkBudget budget) {
        InteractionTracker tracker =
                new InteractionTracker(withAshWithin(generations / 4), generation, stepper, budget);
        while (tracker.generation() < generation + generations) {
            if (budget.isExhausted()) {
                return List.of();
            }
            tracker.step();
        }
        PeriodicObjectFinder finder = new PeriodicObjectFinder(stepper, generation, ASH_PERIOD, budget);
        return tracker.firstGenerationGroups().stream()
                .filter(group -> finder.objectsIn(group).isEmpty())
                .toList();
    }

    /** The cells that are always tracked, and the ash near them: in the same or an adjacent square of a grid of this side. */
    private PointIndex withAshWithin(int side) {
        PointIndex cells = new PointIndex(alwaysTracked.size());
        PointIndex squares = new PointIndex(1);
        for (Point cell : alwaysTracked) {
            cells.add(cell);
            squareOf(cell, side).within(1).forEach(squares::add);
        }
        for (CellList object : ash) {
            if (squares.indexOf(squareOf(object.get(0), side)) != PointIndex.ABSENT) {
                object.forEach(cells::add);
            }
        }
        return cells;
    }

    private static Point squareOf(Point cell, int side) {
        return new Point(Math.floorDiv(cell.x(), side), Math.floorDiv(cell.y(), side));
    }
}

package life.analysis.objects;

import java.util.List;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Edges;
import life.core.Moment;
import life.core.Point;
import org.jspecify.annotations.Nullable;

/**
 * A board split into periodic objects and the remaining cells.
 *
 * <p>An {@link InteractionTracker} runs the board and groups the cells that interact. At each <i>age</i> of 4, 8, 16 and so
 * on generations, each group is run alone for as many generations again. A group that repeats is extrapolated back to the original board, where
 * {@link IslandAssignment} gives it the islands that it covers. This ends when every cell has an object and {@link
 * CollisionCheck} proves them independent, or at a limit of period or work. An object that is destroyed later in the
 * run still counts.
 *
 * @param rest the board without the objects
 * @param isSettled whether there are no other cells, and the objects have been proved never to interact
 */
public record ObjectSeparation(SparseStepper stepper, List<PeriodicObject> objects, Board rest, boolean isSettled) {

    /** The largest population that can be split. */
    public static final int MAX_POPULATION = 1_000_000;

    private static final int FIRST_AGE = 4;

    /**
     * When all cells have objects but the objects will interact, they may be parts of one larger object, such as a
     * glider loop. The search waits for that for up to 256 generations or 200,000 cell-generations.
     */
    private static final int MAX_WAIT = 256;

    private static final int MAX_WAIT_WORK = 200_000;

    /**
     * Splits the live cells of a board, whose automaton must have a base rule.
     * Periods of up to 4 are always looked for, even if that exceeds the work limit.
     *
     * @param maxPeriod the longest period to look for
     * @param maxWork in the units of {@link WorkBudget}
     */
    public static ObjectSeparation of(Moment moment, long maxPeriod, long maxWork, CancellationToken token) {
        Board board = moment.board().living();
        long start = moment.generation();
        SparseStepper stepper = new SparseStepper(board.automaton().baseRule().orElseThrow(), board.edges());
        WorkBudget budget = new WorkBudget(maxWork, token);
        PointIndex cells = PointIndex.of(board);
        IslandAssignment assignment = new IslandAssignment(cells, start, stepper, budget);
        InteractionTracker tracker = new InteractionTracker(cells, start, stepper, budget);
        boolean settled = board.isEmpty();
        for (int age = FIRST_AGE; !settled && age <= maxPeriod; age *= 2) {
            int merges = tracker.merges();
            if (!runToAge(tracker, start, age, budget)) {
                break;
            }
            if (assignObjects(
                    assignment, tracker, new PeriodicObjectFinder(stepper, start + age, age, budget), budget)) {
                settled = assignment.isComplete()
                        && CollisionCheck.neverInteract(assignment.objects(), start, stepper, token);
            } else if (assignment.isComplete()
                    && tracker.merges() == merges
                    && age >= Math.min(MAX_WAIT, MAX_WAIT_WORK / cells.size())) {
                break;
            }
        }
        List<PeriodicObject> objects = assignment.objects();
        return new ObjectSeparation(
                stepper,
                objects,
                board.withCellsOf(assignment.unassignedCells()),
                settled && Walls.of(moment.board()).neverTouch(objects, start, stepper.topology(), token));
    }

    /** Whether the objects, extrapolated to a generation, have exactly the living cells of a board. */
    public boolean matches(Board board, long generation) {
        if (PeriodicObject.population(objects, generation) != board.living().populationAsLong()) {
            return false;
        }
        PointIndex cells = PeriodicObject.cellsOf(objects, generation, stepper.topology());
        return stepper.onPlane(cells, generation).withEdges(board.edges()).equals(board.living());
    }

    /**
     * Whether an earlier moment of the same run had settled into these objects. Matching cells is not enough, because two
     * objects may still interact and emerge unchanged.
     */
    public boolean isSettledAt(Moment moment, CancellationToken token) {
        return matches(moment.board(), moment.generation())
                && CollisionCheck.neverInteract(objects, moment.generation(), stepper, token)
                && Walls.of(moment.board()).neverTouch(objects, moment.generation(), stepper.topology(), token);
    }

    /**
     * The period of a settled board, or {@link Periods#OVERFLOW}. Spaceships that are evenly spaced round a torus swap
     * places, so the board can repeat before each ship is back.
     */
    public long period(Moment settled) {
        long period = CollisionCheck.period(objects, rest.edges());
        if (rest.edges().isFinite() && period != Periods.OVERFLOW) {
            long ships =
                    objects.stream().filter(object -> object.cycle().moves()).count();
            for (long factor = 2; factor <= ships; factor++) {
                while (period % factor == 0 && matches(settled.board(), settled.generation() + period / factor)) {
                    period /= factor;
                }
            }
        }
        return period;
    }

    /** The displacement of a settled board in one period, or null if its objects move apart. */
    public @Nullable Point shift() {
        Edges edges = rest.edges();
        long period = CollisionCheck.period(objects, edges);
        List<Point> shifts = objects.stream()
                .map(object -> object.cycle().velocity().over(period))
                .map(cycle -> new Point(edges.width() == 0 ? cycle.dx() : 0, edges.height() == 0 ? cycle.dy() : 0))
                .distinct()
                .toList();
        return shifts.size() == 1 ? shifts.get(0) : null;
    }

    /** Returns whether any assignment changed. */
    private static boolean assignObjects(
            IslandAssignment assignment, InteractionTracker tracker, PeriodicObjectFinder finder, WorkBudget budget) {
        boolean changed = false;
        for (CellList group : tracker.groups()) {
            budget.spend(group.size());
            for (PeriodicObject object : finder.objectsIn(group)) {
                changed |= assignment.assign(object);
            }
        }
        return changed;
    }

    /** Returns false if the board dies, grows too large or uses up the budget first. */
    private static boolean runToAge(InteractionTracker tracker, long start, int age, WorkBudget budget) {
        while (tracker.generation() < start + age) {
            boolean outOfBudget = budget.isExhausted() && age > FIRST_AGE;
            if (outOfBudget || tracker.population() == 0 || tracker.population() > 2 * MAX_POPULATION) {
                return false;
            }
            tracker.step();
        }
        return true;
    }
}

package life.analysis.objects;

import java.util.List;
import life.analysis.cells.CellList;
import life.analysis.cells.PointIndex;
import life.analysis.cells.SparseStepper;
import life.analysis.cells.WorkBudget;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Moment;

/**
 * A board split into periodic objects and the remaining cells.
 *
 * <p>An {@link InteractionTracker} runs the board and groups the cells that interact. At ages 4, 8, 16 and so on, each
 * group is run alone for that many generations. A group that repeats is extrapolated back to the original board, where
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

    /** Whether the board's living cells follow a two-state rule. No other board can be split. */
    public static boolean appliesTo(Board board) {
        return board.automaton().baseRule().isPresent();
    }

    /**
     * Splits a board's living cells. The first age, 4, is always tried, even if the work limit is exceeded.
     *
     * @param maxPeriod the longest period to look for
     * @param maxWork in the units of {@link WorkBudget}
     */
    public static ObjectSeparation of(Moment moment, long maxPeriod, long maxWork, CancellationToken token) {
        Board board = moment.board().living();
        long start = moment.generation();
        SparseStepper stepper = new SparseStepper(board.rule(), board.edges());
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

    /** Returns whether any assignment changed. */
    private static boolean assignObjects(
            IslandAssignment assignment, InteractionTracker tracker, PeriodicObjectFinder finder, WorkBudget budget) {
        boolean changed = false;
        for (CellList group : tracker.groups()) {
            budget.spend(group.population());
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

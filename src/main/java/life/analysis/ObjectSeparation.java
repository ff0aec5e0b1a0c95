package life.analysis;

import java.util.List;
import java.util.function.BooleanSupplier;
import life.core.Board;
import life.core.Moment;
import life.core.tree.Quadtree;

/**
 * A board, split into the objects that repeat and the rest.
 *
 * <p>The board is run as a {@link InteractionTracker}. After 4 generations, then 8, 16 and so on, each group is tried alone for as
 * long again, and those that repeat {@linkplain IslandAssignment claim} their cells on the original board. That goes on until
 * the board is shown to be settled or patience runs out. An object that is wrecked later in the run keeps its claim.
 *
 * @param isSettled whether the objects are all that there is, and have been shown never to meet
 */
record ObjectSeparation(SparseStepper stepper, List<PlacedObject> objects, Quadtree rest, boolean isSettled) {

    /** The most cells that can be split. */
    static final int MAX_POPULATION = 1_000_000;

    private static final int FIRST_AGE = 4;

    /** How long to wait for objects that will meet to turn out to be one, as in a glider loop, and at what cost. */
    private static final int MAX_WAIT = 256;

    private static final int MAX_WAIT_WORK = 200_000;

    /** The first look is taken whatever the budget. */
    static ObjectSeparation of(Moment moment, SearchLimits limits, BooleanSupplier cancelled) {
        Board board = moment.board();
        long start = moment.generation();
        SparseStepper stepper = SparseStepper.of(board);
        WorkBudget budget = new WorkBudget(limits.maxWork(), cancelled);
        PointIndex cells = PointIndex.of(board.tree());
        IslandAssignment assignment = new IslandAssignment(cells, start, stepper, budget);
        InteractionTracker tracker = new InteractionTracker(cells, start, stepper, budget);
        boolean settled = board.isEmpty();
        for (int age = FIRST_AGE; !settled && age <= limits.maxPeriod(); age *= 2) {
            int merges = tracker.merges();
            if (!runToAge(tracker, start, age, budget)) {
                break;
            }
            if (assignObjects(
                    assignment, tracker, new PeriodicObjectFinder(stepper, start + age, age, budget), budget)) {
                settled = assignment.isComplete()
                        && CollisionCheck.neverInteract(assignment.objects(), start, stepper, cancelled);
            } else if (assignment.isComplete()
                    && tracker.merges() == merges
                    && age >= Math.min(MAX_WAIT, MAX_WAIT_WORK / cells.size())) {
                break;
            }
        }
        return new ObjectSeparation(stepper, assignment.objects(), assignment.unassignedCells(), settled);
    }

    /** Says whether any claim was new. */
    private static boolean assignObjects(
            IslandAssignment assignment, InteractionTracker tracker, PeriodicObjectFinder finder, WorkBudget budget) {
        boolean changed = false;
        for (CellList group : tracker.groups()) {
            budget.spend(group.population());
            for (PlacedObject object : finder.objectsIn(group)) {
                changed |= assignment.assign(object);
            }
        }
        return changed;
    }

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

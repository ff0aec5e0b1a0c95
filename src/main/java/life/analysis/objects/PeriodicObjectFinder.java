package life.analysis.objects;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import life.core.Box;

/**
 * Finds the periodic objects in groups of cells of one generation. Results are cached, because ash has few shapes.
 */
final class PeriodicObjectFinder {

    private final SparseStepper stepper;
    private final SparseStepper plane;
    private final long generation;
    private final long maxPeriod;
    private final WorkBudget budget;
    private final Map<CellList, List<PeriodicObject>> shapes = new HashMap<>();

    PeriodicObjectFinder(SparseStepper stepper, long generation, long maxPeriod, WorkBudget budget) {
        this.stepper = stepper;
        this.plane = stepper.plane();
        this.generation = generation;
        this.maxPeriod = maxPeriod;
        this.budget = budget;
    }

    /** The objects that make up a group, or none if it does not repeat. */
    List<PeriodicObject> objectsIn(CellList group) {
        Topology topology = stepper.topology();
        if (topology.isClearOfEdges(group.box(), maxPeriod + 1)) {
            return onPlane(group);
        }
        for (CellList unfolded : topology.unfoldings(group)) {
            List<PeriodicObject> objects = onPlane(unfolded);
            if (!objects.isEmpty() && objects.stream().allMatch(this::isUndisturbedByEdges)) {
                return objects;
            }
        }
        // It does not repeat on the plane, but it may depend on a wall or wrap all the way round the board.
        return objectsIn(group, stepper);
    }

    private List<PeriodicObject> onPlane(CellList group) {
        Box box = group.box();
        return shapes.computeIfAbsent(group.atOrigin(), shape -> objectsIn(shape, plane)).stream()
                .map(object -> object.translated(box.x(), box.y()))
                .toList();
    }

    private boolean isUndisturbedByEdges(PeriodicObject object) {
        return CollisionCheck.evolveIndependently(
                List.of(object), generation, object.cycle().period(), stepper, budget.withoutLimit());
    }

    private List<PeriodicObject> objectsIn(CellList group, SparseStepper where) {
        return PeriodicObject.find(group, generation, maxPeriod, where, budget)
                .map(whole -> partsOf(whole, where))
                .orElse(List.of());
    }

    /**
     * Splits a periodic group into independent parts, or returns it whole if it is one object. The parts may have been
     * merged by debris that has since vanished, so interactions are tracked again from scratch, until a whole period
     * passes without a merge.
     */
    private List<PeriodicObject> partsOf(PeriodicObject whole, SparseStepper where) {
        long period = whole.cycle().period();
        InteractionTracker tracker = new InteractionTracker(whole.at(generation).toIndex(), generation, where, budget);
        int merges;
        do {
            merges = tracker.merges();
            for (long done = 0; done < period; done++) {
                tracker.step();
            }
            if (tracker.groups().size() <= 1) {
                return List.of(whole);
            }
        } while (tracker.merges() != merges);
        List<PeriodicObject> parts = new ArrayList<>();
        for (CellList part : tracker.groups()) {
            Optional<PeriodicObject> periodic = PeriodicObject.find(part, tracker.generation(), period, where, budget);
            if (periodic.isEmpty()) {
                return List.of(whole);
            }
            parts.add(periodic.get());
        }
        return parts;
    }
}

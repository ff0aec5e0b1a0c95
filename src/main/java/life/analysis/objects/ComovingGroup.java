package life.analysis.objects;

import java.util.ArrayList;
import java.util.List;
import life.core.Box;

/**
 * Objects of one velocity that are close enough to share neighbouring cells. Two groups of the same velocity never
 * share a neighbour, so they cannot interact.
 *
 * @param cycle the common period of the objects, and their displacement in it
 * @param box contains the objects throughout the first such period
 */
record ComovingGroup(List<PeriodicObject> objects, Cycle cycle, Box box) {

    /** Sorts objects of one velocity into groups. If the budget runs out, the result is empty and must not be used. */
    static List<ComovingGroup> among(
            List<PeriodicObject> objects, long from, SparseStepper stepper, WorkBudget budget) {
        UnionFind groups = new UnionFind(objects.size());
        PointIndex neighbours = new PointIndex(16 * objects.size());
        List<Integer> firstObjectNear = new ArrayList<>();
        long commonPeriod = PeriodicObject.commonPeriod(objects);
        for (int i = 0; i < objects.size() && !budget.isExhausted(); i++) {
            PeriodicObject object = objects.get(i);
            long generations =
                    object.cycle().moves() ? commonPeriod : object.cycle().period();
            for (long done = 0; done < generations && !budget.isExhausted(); done++) {
                PointIndex cells = object.cellsOn(stepper.topology(), from + done);
                NeighbourMap around = new NeighbourMap(cells, cell -> 0, stepper.topology(), budget);
                for (int place = 0; place < around.places().size(); place++) {
                    int neighbour = neighbours.add(around.places().get(place));
                    if (neighbour == firstObjectNear.size()) {
                        firstObjectNear.add(i);
                    }
                    groups.merge(i, firstObjectNear.get(neighbour));
                }
            }
        }
        if (budget.isExhausted()) {
            return List.of();
        }
        return groups.partition(objects, i -> i).stream()
                .map(group -> of(group, from))
                .toList();
    }

    private static ComovingGroup of(List<PeriodicObject> objects, long from) {
        Cycle cycle = objects.get(0).cycle().velocity().over(PeriodicObject.commonPeriod(objects));
        Box box = objects.stream()
                .map(object -> object.boundsDuring(
                        from, cycle.moves() ? cycle.period() : object.cycle().period()))
                .reduce(Box::union)
                .orElseThrow();
        return new ComovingGroup(objects, cycle, box);
    }

    /** A box that contains the group from {@code after} to {@code until} generations after the start. */
    Box boundsDuring(long after, long until) {
        return cycle.moves()
                ? boxInPeriod(after / cycle.period()).union(boxInPeriod((until - 1) / cycle.period()))
                : box;
    }

    private Box boxInPeriod(long index) {
        return box.translated(index * cycle.dx(), index * cycle.dy());
    }
}

package life.analysis.objects;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import life.analysis.cells.NeighbourMap;
import life.analysis.cells.PointIndex;
import life.analysis.cells.SparseStepper;
import life.analysis.cells.UnionFind;
import life.analysis.cells.WorkBudget;
import life.core.Box;

/**
 * Objects of one velocity that are close enough to share neighbouring cells. Two groups of the same velocity never
 * share a neighbour, so they cannot interact.
 *
 * @param cycle the common period of the objects, and their displacement in it
 * @param box contains the objects throughout the first such period
 */
record ComovingGroup(List<PlacedObject> objects, Cycle cycle, Box box) {

    /** Sorts objects of one velocity into groups. If the budget runs out, the result is empty and must not be used. */
    static List<ComovingGroup> among(List<PlacedObject> objects, long from, SparseStepper stepper, WorkBudget budget) {
        UnionFind groups = new UnionFind(objects.size());
        PointIndex neighbours = new PointIndex(16 * objects.size());
        List<Integer> firstObjectNear = new ArrayList<>();
        long commonPeriod = PlacedObject.commonPeriod(objects);
        for (int i = 0; i < objects.size() && !budget.isExhausted(); i++) {
            PlacedObject object = objects.get(i);
            long generations = object.velocity().moves() ? commonPeriod : object.period();
            for (long done = 0; done < generations && !budget.isExhausted(); done++) {
                PointIndex cells = PlacedObject.cellsOf(List.of(object), from + done, stepper.topology());
                NeighbourMap around = new NeighbourMap(cells, cell -> 0, stepper.topology(), budget);
                for (int place = 0; place < around.size(); place++) {
                    int neighbour = neighbours.add(around.x(place), around.y(place));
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
        Map<Integer, List<PlacedObject>> members = IntStream.range(0, objects.size())
                .boxed()
                .collect(Collectors.groupingBy(
                        groups::find, LinkedHashMap::new, Collectors.mapping(objects::get, Collectors.toList())));
        return members.values().stream().map(group -> of(group, from)).toList();
    }

    private static ComovingGroup of(List<PlacedObject> objects, long from) {
        Cycle cycle = objects.get(0).velocity().over(PlacedObject.commonPeriod(objects));
        Box box = objects.stream()
                .map(object -> object.boundsDuring(from, cycle.moves() ? cycle.period() : object.period()))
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

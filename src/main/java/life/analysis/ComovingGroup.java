package life.analysis;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import life.core.Box;

/**
 * Objects that keep their distance and are close enough for a cell to see two of them. No cell ever sees two convoys
 * of the same velocity.
 *
 * @param cycle the period that the objects have in common, and their motion in it
 * @param box holds them during the first such period
 */
record ComovingGroup(List<PlacedObject> objects, Cycle cycle, Box box) {

    /** Sorts objects of one velocity into convoys. The answer is void if the effort is spent. */
    static List<ComovingGroup> among(List<PlacedObject> objects, long from, SparseStepper stepper, WorkBudget budget) {
        UnionFind groups = new UnionFind(objects.size());
        PointIndex neighbours = new PointIndex(16 * objects.size());
        List<Integer> firstObjectNear = new ArrayList<>();
        long commonPeriod = PlacedObject.commonPeriod(objects);
        for (int i = 0; i < objects.size() && !budget.isExhausted(); i++) {
            PlacedObject object = objects.get(i);
            long generations = object.velocity().moves() ? commonPeriod : object.period();
            for (long done = 0; done < generations && !budget.isExhausted(); done++) {
                PointIndex cells = stepper.cellsOf(List.of(object), from + done);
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

    /** A box that holds the convoy from one number of generations after the start to another. */
    Box boundsDuring(long after, long until) {
        return cycle.moves()
                ? boxInPeriod(after / cycle.period()).union(boxInPeriod((until - 1) / cycle.period()))
                : box;
    }

    private Box boxInPeriod(long index) {
        return box.translated(index * cycle.dx(), index * cycle.dy());
    }
}

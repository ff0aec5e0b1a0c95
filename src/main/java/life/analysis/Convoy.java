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
record Convoy(List<Body> bodies, Cycle cycle, Box box) {

    /** Sorts objects of one velocity into convoys. The answer is void if the effort is spent. */
    static List<Convoy> among(List<Body> bodies, long from, World world, Effort effort) {
        Partition convoys = new Partition(bodies.size());
        Places seers = new Places(16 * bodies.size());
        List<Integer> firstSeen = new ArrayList<>();
        long commonPeriod = Body.commonPeriod(bodies);
        for (int i = 0; i < bodies.size() && !effort.isSpent(); i++) {
            Body body = bodies.get(i);
            long generations = body.velocity().moves() ? commonPeriod : body.period();
            for (long done = 0; done < generations && !effort.isSpent(); done++) {
                Places cells = world.cellsOf(List.of(body), from + done);
                Neighbourhoods around = new Neighbourhoods(cells, cell -> 0, world.surface(), effort);
                for (int place = 0; place < around.size(); place++) {
                    int seer = seers.add(around.x(place), around.y(place));
                    if (seer == firstSeen.size()) {
                        firstSeen.add(i);
                    }
                    convoys.merge(i, firstSeen.get(seer));
                }
            }
        }
        if (effort.isSpent()) {
            return List.of();
        }
        Map<Integer, List<Body>> members = IntStream.range(0, bodies.size())
                .boxed()
                .collect(Collectors.groupingBy(
                        convoys::find, LinkedHashMap::new, Collectors.mapping(bodies::get, Collectors.toList())));
        return members.values().stream().map(convoy -> of(convoy, from)).toList();
    }

    private static Convoy of(List<Body> bodies, long from) {
        Cycle cycle = bodies.get(0).velocity().over(Body.commonPeriod(bodies));
        Box box = bodies.stream()
                .map(body -> body.sweep(from, cycle.moves() ? cycle.period() : body.period()))
                .reduce(Box::union)
                .orElseThrow();
        return new Convoy(bodies, cycle, box);
    }

    /** A box that holds the convoy from one number of generations after the start to another. */
    Box sweep(long after, long until) {
        return cycle.moves() ? boxInLap(after / cycle.period()).union(boxInLap((until - 1) / cycle.period())) : box;
    }

    private Box boxInLap(long lap) {
        return box.translated(lap * cycle.dx(), lap * cycle.dy());
    }
}

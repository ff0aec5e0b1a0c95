package life.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import life.core.Box;

/** Finds the objects in the groups of one generation. Ash has few shapes, and each is worked out once. */
final class Recogniser {

    private final World world;
    private final World plane;
    private final long generation;
    private final long longestPeriod;
    private final Effort effort;
    private final Map<Figure, List<Body>> shapes = new HashMap<>();

    Recogniser(World world, long generation, long longestPeriod, Effort effort) {
        this.world = world;
        this.plane = world.plane();
        this.generation = generation;
        this.longestPeriod = longestPeriod;
        this.effort = effort;
    }

    /** The objects that make up a group, or none if it does not repeat. */
    List<Body> objectsIn(Figure group) {
        Surface surface = world.surface();
        if (surface.isClearOfEdges(group.box(), longestPeriod + 1)) {
            return onPlane(group);
        }
        for (Figure unfolded : surface.unfoldings(group)) {
            List<Body> bodies = onPlane(unfolded);
            if (!bodies.isEmpty() && bodies.stream().allMatch(this::isUndisturbedByEdges)) {
                return bodies;
            }
        }
        // It may still lean on a wall, or reach right round the board.
        return objectsIn(group, world);
    }

    private List<Body> onPlane(Figure group) {
        Box box = group.box();
        return shapes.computeIfAbsent(group.translated(-box.x(), -box.y()), shape -> objectsIn(shape, plane)).stream()
                .map(body -> body.translated(box.x(), box.y()))
                .toList();
    }

    private boolean isUndisturbedByEdges(Body body) {
        return world.leavesAlone(List.of(body), generation, body.period(), effort.another(Long.MAX_VALUE));
    }

    private List<Body> objectsIn(Figure group, World where) {
        return Orbit.of(group, generation, longestPeriod, where, effort)
                .map(whole -> partsOf(whole, where).orElse(List.of(new Body(whole, 0, 0))))
                .orElse(List.of());
    }

    /**
     * A group may have been joined by something that has since gone. Following it afresh, until a whole period passes
     * with no merge, shows which parts really need each other.
     */
    private Optional<List<Body>> partsOf(Orbit whole, World where) {
        long period = whole.cycle().period();
        Lineage lineage = new Lineage(whole.at(generation).toPlaces(), generation, where, effort);
        int merges;
        do {
            merges = lineage.merges();
            for (long done = 0; done < period; done++) {
                lineage.step();
            }
            if (lineage.groups().size() <= 1) {
                return Optional.empty();
            }
        } while (lineage.merges() != merges);
        List<Body> parts = new ArrayList<>();
        for (Figure part : lineage.groups()) {
            Optional<Orbit> orbit = Orbit.of(part, lineage.generation(), period, where, effort);
            if (orbit.isEmpty()) {
                return Optional.empty();
            }
            parts.add(new Body(orbit.get(), 0, 0));
        }
        return Optional.of(parts);
    }
}

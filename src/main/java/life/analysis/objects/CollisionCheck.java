package life.analysis.objects;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import life.concurrent.CancellationToken;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;

/**
 * Proves that periodic objects will never interact with each other or with the board's edges.
 *
 * <p>Objects of one velocity keep their distance, so they are sorted into {@linkplain ComovingGroup groups} of close
 * neighbours, and each group is simulated for one period. If nothing changes in that period, nothing ever will.
 *
 * <p>Two groups of different velocities may come close once on the plane, and again and again on a torus. {@link
 * AxisOverlap} calculates from their bounding boxes when that happens, however far ahead, and only those generations
 * are simulated. So a glider that will just miss a block passes the check, and one that will hit it in a billion
 * generations fails.
 *
 * <p>The check is conservative: when its work budget runs out, it reports a possible collision.
 */
final class CollisionCheck {

    private static final long BASE_WORK = 4_000_000;
    private static final long WORK_PER_CELL = 200;

    private final List<PeriodicObject> objects;
    private final long from;
    private final SparseStepper stepper;
    private final Edges edges;
    private final WorkBudget budget;
    private final CancellationToken token;
    private final Map<Cycle, List<ComovingGroup>> byVelocity = new LinkedHashMap<>();

    private CollisionCheck(List<PeriodicObject> objects, long from, SparseStepper stepper, CancellationToken token) {
        this.objects = objects;
        this.from = from;
        this.stepper = stepper;
        this.edges = stepper.topology().edges();
        this.budget = new WorkBudget(BASE_WORK + WORK_PER_CELL * PeriodicObject.population(objects, from), token);
        this.token = token;
    }

    /** Whether it can be proved that, from a generation on, each object evolves for ever as it would alone. */
    static boolean neverInteract(
            List<PeriodicObject> objects, long from, SparseStepper stepper, CancellationToken token) {
        CollisionCheck check = new CollisionCheck(objects, from, stepper, token);
        return objects.stream().allMatch(check::keepsItsVelocity) && check.eachGroupIsStable() && check.allGroupsPass();
    }

    /** The period of the whole board: each object is back in its phase and, along wrapped axes, in its position. */
    static long period(List<PeriodicObject> objects, Edges edges) {
        long shapes = PeriodicObject.commonPeriod(objects);
        return objects.stream()
                .map(object -> object.cycle().velocity())
                .distinct()
                .mapToLong(velocity -> Periods.times(
                        velocity.period(),
                        Periods.lcm(
                                Periods.stepsToWrap(velocity.dx(), edges.width()),
                                Periods.stepsToWrap(velocity.dy(), edges.height()))))
                .reduce(shapes, Periods::lcm);
    }

    /** Whether the objects, simulated together for some generations, each evolve as they would alone on the plane. */
    static boolean evolveIndependently(
            List<PeriodicObject> objects, long from, long generations, SparseStepper stepper, WorkBudget budget) {
        PointIndex cells = PeriodicObject.cellsOf(objects, from, stepper.topology());
        for (long done = 0; done < generations; done++) {
            if (budget.isExhausted() || cells.size() != PeriodicObject.population(objects, from + done)) {
                return false;
            }
            cells = stepper.next(cells, from + done, budget);
            if (!cells.hasSamePoints(PeriodicObject.cellsOf(objects, from + done + 1, stepper.topology()))) {
                return false;
            }
        }
        return true;
    }

    /** False for a spaceship that will reach a wall, or a twisted or shifted seam, whose effect is not modelled. */
    private boolean keepsItsVelocity(PeriodicObject object) {
        Cycle motion = object.cycle();
        boolean headsForEdge = (motion.dx() != 0 && edges.width() > 0) || (motion.dy() != 0 && edges.height() > 0);
        return !headsForEdge || edges.isPlainTorus();
    }

    private boolean eachGroupIsStable() {
        objects.stream()
                .collect(Collectors.groupingBy(
                        object -> object.cycle().velocity(), LinkedHashMap::new, Collectors.toList()))
                .forEach((velocity, sameVelocity) ->
                        byVelocity.put(velocity, ComovingGroup.among(sameVelocity, from, stepper, budget)));
        return !budget.isExhausted()
                && byVelocity.values().stream()
                        .flatMap(List::stream)
                        .allMatch(group -> evolveIndependently(
                                group.objects(), from, group.cycle().period(), stepper, budget));
    }

    private boolean allGroupsPass() {
        List<ComovingGroup> others = new ArrayList<>();
        for (List<ComovingGroup> sameVelocity : byVelocity.values()) {
            for (ComovingGroup group : sameVelocity) {
                token.throwIfCancelled();
                if (!others.stream().allMatch(other -> passWithoutInteracting(group, other))) {
                    return false;
                }
            }
            others.addAll(sameVelocity);
        }
        return true;
    }

    /** Skips from one stride in which the groups are close to the next, and simulates each. See {@link AxisOverlap}. */
    private boolean passWithoutInteracting(ComovingGroup a, ComovingGroup b) {
        long stride = Periods.lcm(a.cycle().period(), b.cycle().period());
        Cycle first = a.cycle().over(stride);
        Cycle second = b.cycle().over(stride);
        Box boxA = a.boundsDuring(0, stride);
        Box boxB = b.boundsDuring(0, stride);
        AxisOverlap horizontal = AxisOverlap.horizontal(boxA, boxB, first.dx() - second.dx(), edges);
        AxisOverlap vertical = AxisOverlap.vertical(boxA, boxB, first.dy() - second.dy(), edges);
        long end = edges.isInfinite() ? Periods.OVERFLOW : Periods.lcm(horizontal.period(), vertical.period());
        for (long strides = 0; strides < end; ) {
            long wait = Math.max(horizontal.stridesUntilNear(strides), vertical.stridesUntilNear(strides));
            if (wait == AxisOverlap.NEVER) {
                return true;
            }
            if (budget.isExhausted() || wait > Moment.MAX_GENERATION / stride * 2 - strides) {
                return false;
            }
            if (wait == 0) {
                List<PeriodicObject> near = objectsNear(a, strides * stride, stride);
                if (!evolveIndependently(near, from + strides * stride, stride, stepper, budget)) {
                    return false;
                }
                if (end < Periods.OVERFLOW && byVelocity.size() > 2) {
                    // A third group may be close at any later encounter, so check until the whole board repeats.
                    end = Math.max(end, period(objects, edges) / stride);
                }
            }
            budget.spend(strides == 0 ? 0 : 1);
            strides += Math.max(wait, 1);
        }
        return true;
    }

    /** A group's objects and those of every group near it. All are simulated, because three may interact where no two do. */
    private List<PeriodicObject> objectsNear(ComovingGroup group, long after, long generations) {
        Box box = group.boundsDuring(after, after + generations);
        List<PeriodicObject> objectsNear = new ArrayList<>();
        for (List<ComovingGroup> sameVelocity : byVelocity.values()) {
            budget.spend(sameVelocity.size() / 16);
            for (ComovingGroup other : sameVelocity) {
                Box otherBox = other.boundsDuring(after, after + generations);
                if (AxisOverlap.horizontal(box, otherBox, 0, edges).stridesUntilNear(0) == 0
                        && AxisOverlap.vertical(box, otherBox, 0, edges).stridesUntilNear(0) == 0) {
                    objectsNear.addAll(other.objects());
                }
            }
        }
        return objectsNear;
    }
}

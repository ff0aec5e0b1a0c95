package life.analysis;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;

/**
 * The proof that some objects will never disturb each other, nor be disturbed by the edges.
 *
 * <p>Each {@link ComovingGroup} is run for its period. Then, for each pair that differ in velocity, arithmetic on their boxes
 * leaps to the times when they are near, however far off those are, and just those generations are run. So a glider
 * that will scrape past a block is cleared, and one that will hit it in a billion generations is not. Whatever cannot
 * be shown within the budget counts as a meeting.
 */
final class CollisionCheck {

    private static final long BASE_WORK = 4_000_000;
    private static final long WORK_PER_CELL = 200;

    private final List<PlacedObject> objects;
    private final long from;
    private final SparseStepper stepper;
    private final Edges edges;
    private final WorkBudget budget;
    private final BooleanSupplier cancelled;
    private final Map<Cycle, List<ComovingGroup>> byVelocity = new LinkedHashMap<>();

    private CollisionCheck(List<PlacedObject> objects, long from, SparseStepper stepper, BooleanSupplier cancelled) {
        this.objects = objects;
        this.from = from;
        this.stepper = stepper;
        this.edges = stepper.topology().edges();
        this.budget = new WorkBudget(BASE_WORK + WORK_PER_CELL * PlacedObject.population(objects, from), cancelled);
        this.cancelled = cancelled;
    }

    /** Whether the bodies are sure to go on for ever from a generation as each would alone. */
    static boolean neverInteract(
            List<PlacedObject> objects, long from, SparseStepper stepper, BooleanSupplier cancelled) {
        CollisionCheck check = new CollisionCheck(objects, from, stepper, cancelled);
        return objects.stream().allMatch(check::keepsItsVelocity) && check.eachGroupIsStable() && check.allGroupsPass();
    }

    /** The generations after which all the bodies have their shapes again, and their places along wrapped axes. */
    static long period(List<PlacedObject> objects, Edges edges) {
        long shapes = PlacedObject.commonPeriod(objects);
        return objects.stream()
                .map(PlacedObject::velocity)
                .distinct()
                .mapToLong(velocity -> Periods.times(
                        velocity.period(),
                        Periods.lcm(
                                stepsToWrap(velocity.dx(), edges.width()), stepsToWrap(velocity.dy(), edges.height()))))
                .reduce(shapes, Periods::lcm);
    }

    private static long stepsToWrap(long shift, int size) {
        return size == 0 ? 1 : size / Periods.gcd(size, shift);
    }

    /** A wall stops a spaceship. A twisted or shifted seam sends it on a path that is not worked out here. */
    private boolean keepsItsVelocity(PlacedObject object) {
        Cycle motion = object.periodic().cycle();
        boolean headsForEdge = (motion.dx() != 0 && edges.width() > 0) || (motion.dy() != 0 && edges.height() > 0);
        return !headsForEdge || stepper.topology().isPlainWrap();
    }

    private boolean eachGroupIsStable() {
        objects.stream()
                .collect(Collectors.groupingBy(PlacedObject::velocity, LinkedHashMap::new, Collectors.toList()))
                .forEach((velocity, sameVelocity) ->
                        byVelocity.put(velocity, ComovingGroup.among(sameVelocity, from, stepper, budget)));
        return !budget.isExhausted()
                && byVelocity.values().stream()
                        .flatMap(List::stream)
                        .allMatch(group -> stepper.evolveIndependently(
                                group.objects(), from, group.cycle().period(), budget));
    }

    private boolean allGroupsPass() {
        List<ComovingGroup> others = new ArrayList<>();
        for (List<ComovingGroup> sameVelocity : byVelocity.values()) {
            for (ComovingGroup group : sameVelocity) {
                WorkBudget.stopIf(cancelled);
                if (!others.stream().allMatch(other -> passWithoutInteracting(group, other))) {
                    return false;
                }
            }
            others.addAll(sameVelocity);
        }
        return true;
    }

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
                if (!stepper.evolveIndependently(
                        objectsNear(a, strides * stride, stride), from + strides * stride, stride, budget)) {
                    return false;
                }
                if (end < Periods.OVERFLOW && byVelocity.size() > 2) {
                    // A third convoy may join them on any lap, until the whole board repeats.
                    end = Math.max(end, period(objects, edges) / stride);
                }
            }
            budget.spend(strides == 0 ? 0 : 1);
            strides += Math.max(wait, 1);
        }
        return true;
    }

    /** The bodies of a convoy and of all those near it during some generations, since it may take three to interact. */
    private List<PlacedObject> objectsNear(ComovingGroup group, long after, long generations) {
        Box box = group.boundsDuring(after, after + generations);
        List<PlacedObject> objectsNear = new ArrayList<>();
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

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
 * <p>Each {@link Convoy} is run for its period. Then, for each pair that differ in velocity, arithmetic on their boxes
 * leaps to the times when they are near, however far off those are, and just those generations are run. So a glider
 * that will scrape past a block is cleared, and one that will hit it in a billion generations is not. Whatever cannot
 * be shown within the budget counts as a meeting.
 */
final class Traffic {

    private static final long BUDGET = 4_000_000;
    private static final long BUDGET_FOR_EACH_CELL = 200;

    private final List<Body> bodies;
    private final long from;
    private final World world;
    private final Edges edges;
    private final Effort effort;
    private final BooleanSupplier cancelled;
    private final Map<Cycle, List<Convoy>> byVelocity = new LinkedHashMap<>();

    private Traffic(List<Body> bodies, long from, World world, BooleanSupplier cancelled) {
        this.bodies = bodies;
        this.from = from;
        this.world = world;
        this.edges = world.surface().edges();
        this.effort = new Effort(BUDGET + BUDGET_FOR_EACH_CELL * Body.population(bodies, from), cancelled);
        this.cancelled = cancelled;
    }

    /** Whether the bodies are sure to go on for ever from a generation as each would alone. */
    static boolean isClear(List<Body> bodies, long from, World world, BooleanSupplier cancelled) {
        Traffic traffic = new Traffic(bodies, from, world, cancelled);
        return bodies.stream().allMatch(traffic::keepsItsCourse) && traffic.convoysHold() && traffic.convoysPass();
    }

    /** The generations after which all the bodies have their shapes again, and their places along wrapped axes. */
    static long period(List<Body> bodies, Edges edges) {
        long shapes = Body.commonPeriod(bodies);
        return bodies.stream()
                .map(Body::velocity)
                .distinct()
                .mapToLong(velocity -> Periods.times(
                        velocity.period(),
                        Periods.common(laps(velocity.dx(), edges.width()), laps(velocity.dy(), edges.height()))))
                .reduce(shapes, Periods::common);
    }

    private static long laps(long shift, int size) {
        return size == 0 ? 1 : size / Periods.gcd(size, shift);
    }

    /** A wall stops a spaceship. A twisted or shifted seam sends it on a path that is not worked out here. */
    private boolean keepsItsCourse(Body body) {
        Cycle motion = body.orbit().cycle();
        boolean headsForEdge = (motion.dx() != 0 && edges.width() > 0) || (motion.dy() != 0 && edges.height() > 0);
        return !headsForEdge || world.surface().isPlainWrap();
    }

    private boolean convoysHold() {
        bodies.stream()
                .collect(Collectors.groupingBy(Body::velocity, LinkedHashMap::new, Collectors.toList()))
                .forEach((velocity, fleet) -> byVelocity.put(velocity, Convoy.among(fleet, from, world, effort)));
        return !effort.isSpent()
                && byVelocity.values().stream()
                        .flatMap(List::stream)
                        .allMatch(convoy -> world.leavesAlone(
                                convoy.bodies(), from, convoy.cycle().period(), effort));
    }

    private boolean convoysPass() {
        List<Convoy> others = new ArrayList<>();
        for (List<Convoy> fleet : byVelocity.values()) {
            for (Convoy convoy : fleet) {
                Effort.stopIf(cancelled);
                if (!others.stream().allMatch(other -> pass(convoy, other))) {
                    return false;
                }
            }
            others.addAll(fleet);
        }
        return true;
    }

    private boolean pass(Convoy a, Convoy b) {
        long stride = Periods.common(a.cycle().period(), b.cycle().period());
        Cycle first = a.cycle().over(stride);
        Cycle second = b.cycle().over(stride);
        Box boxA = a.sweep(0, stride);
        Box boxB = b.sweep(0, stride);
        Approach sideways = Approach.sideways(boxA, boxB, first.dx() - second.dx(), edges);
        Approach upAndDown = Approach.upAndDown(boxA, boxB, first.dy() - second.dy(), edges);
        long end = edges.isInfinite() ? Periods.ENDLESS : Periods.common(sideways.period(), upAndDown.period());
        for (long strides = 0; strides < end; ) {
            long wait = Math.max(sideways.waitAfter(strides), upAndDown.waitAfter(strides));
            if (wait == Approach.NEVER) {
                return true;
            }
            if (effort.isSpent() || wait > Moment.MAX_GENERATION / stride * 2 - strides) {
                return false;
            }
            if (wait == 0) {
                if (!world.leavesAlone(company(a, strides * stride, stride), from + strides * stride, stride, effort)) {
                    return false;
                }
                if (end < Periods.ENDLESS && byVelocity.size() > 2) {
                    // A third convoy may join them on any lap, until the whole board repeats.
                    end = Math.max(end, period(bodies, edges) / stride);
                }
            }
            effort.spend(strides == 0 ? 0 : 1);
            strides += Math.max(wait, 1);
        }
        return true;
    }

    /** The bodies of a convoy and of all those near it during some generations, since it may take three to interact. */
    private List<Body> company(Convoy convoy, long after, long generations) {
        Box box = convoy.sweep(after, after + generations);
        List<Body> company = new ArrayList<>();
        for (List<Convoy> fleet : byVelocity.values()) {
            effort.spend(fleet.size() / 16);
            for (Convoy other : fleet) {
                Box otherBox = other.sweep(after, after + generations);
                if (Approach.sideways(box, otherBox, 0, edges).waitAfter(0) == 0
                        && Approach.upAndDown(box, otherBox, 0, edges).waitAfter(0) == 0) {
                    company.addAll(other.bodies());
                }
            }
        }
        return company;
    }
}

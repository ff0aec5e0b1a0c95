package life.analysis.objects;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import life.core.Board;
import life.core.Box;
import life.core.Point;

/**
 * A still life, oscillator or spaceship, at its position on a board. Its cells at any generation, earlier or later,
 * follow from one period of it.
 */
public final class PeriodicObject {

    private final List<CellList> phases;
    private final long firstGeneration;
    private final Cycle cycle;

    /** How far this object is from the positions in {@code phases}. */
    private final Point offset;

    private PeriodicObject(List<CellList> phases, long firstGeneration, Cycle cycle, Point offset) {
        this.phases = phases;
        this.firstGeneration = firstGeneration;
        this.cycle = cycle;
        this.offset = offset;
    }

    /** The object that has these cells in the generations of one period, from {@code firstGeneration} on. */
    public static PeriodicObject of(List<Board> phases, long firstGeneration, Cycle cycle) {
        return new PeriodicObject(phases.stream().map(CellList::of).toList(), firstGeneration, cycle, new Point(0, 0));
    }

    /**
     * Runs a pattern alone until it has its first shape again, for at most {@code maxPeriod} generations. Each step is
     * compared directly, because for small objects that is faster than a search by hashes.
     */
    static Optional<PeriodicObject> find(
            CellList pattern, long generation, long maxPeriod, SparseStepper stepper, WorkBudget budget) {
        // Most patterns never repeat, so the phases are stored only in a second run.
        return cycleOf(pattern, generation, maxPeriod, stepper, budget).map(cycle -> {
            List<CellList> phases = new ArrayList<>(List.of(pattern));
            for (int age = 0; age < cycle.period() - 1; age++) {
                phases.add(
                        stepper.next(phases.get(age), generation + age, budget).orElseThrow());
            }
            return new PeriodicObject(phases, generation, cycle, new Point(0, 0));
        });
    }

    private static Optional<Cycle> cycleOf(
            CellList pattern, long generation, long maxPeriod, SparseStepper stepper, WorkBudget budget) {
        CellList phase = pattern;
        for (long age = 1; age <= maxPeriod; age++) {
            Optional<CellList> next = stepper.next(phase, generation + age - 1, budget);
            if (next.isEmpty()) {
                break;
            }
            phase = next.get();
            if (age % stepper.backgroundPeriod() == 0 && phase.hasShapeOf(pattern)) {
                return Optional.of(Cycle.between(pattern.box(), phase.box(), age));
            }
        }
        return Optional.empty();
    }

    /** The sum of the objects' populations at a generation. */
    static long population(List<PeriodicObject> objects, long generation) {
        long population = 0;
        for (PeriodicObject object : objects) {
            population += object.at(generation).size();
        }
        return population;
    }

    /** The least common multiple of the objects' periods. */
    static long commonPeriod(List<PeriodicObject> objects) {
        return objects.stream()
                .mapToLong(object -> object.cycle.period())
                .distinct()
                .reduce(1, Periods::lcm);
    }

    /** The cells of the board that the objects occupy at a generation. Cells beyond a wall are left out. */
    public static PointIndex cellsOf(List<PeriodicObject> objects, long generation, Topology topology) {
        PointIndex cells = new PointIndex(objects.size());
        for (PeriodicObject object : objects) {
            for (Point cell : object.at(generation)) {
                topology.fold(cell).ifPresent(cells::add);
            }
        }
        return cells;
    }

    /** The cells of the board that this object occupies at a generation. Cells beyond a wall are left out. */
    public PointIndex cellsOn(Topology topology, long generation) {
        return cellsOf(List.of(this), generation, topology);
    }

    public Cycle cycle() {
        return cycle;
    }

    /** One period of the object. All its translated copies share this list, so its identity can be a cache key. */
    public List<CellList> phases() {
        return phases;
    }

    PeriodicObject translated(long dx, long dy) {
        return new PeriodicObject(phases, firstGeneration, cycle, offset.plus(dx, dy));
    }

    /** The cells at any generation, including those before the object was found. */
    public CellList at(long generation) {
        long periods = Math.floorDiv(generation - firstGeneration, phases.size());
        return phases.get(Math.floorMod(generation - firstGeneration, phases.size()))
                .translated(offset.x() + periods * cycle.dx(), offset.y() + periods * cycle.dy());
    }

    /** A box that contains the object from one generation to {@code generations} later. */
    public Box boundsDuring(long from, long generations) {
        Box box = at(from).box();
        for (long later = 1; later <= generations; later++) {
            box = box.union(at(from + later).box());
        }
        return box;
    }

    /** The phases as infinite boards, the first with its top-left corner at the origin. */
    public List<Board> boards(SparseStepper stepper) {
        Box first = at(firstGeneration).box();
        List<Board> boards = new ArrayList<>();
        for (long generation = firstGeneration; generation < firstGeneration + phases.size(); generation++) {
            CellList phase = at(generation).translated(-first.x(), -first.y());
            boards.add(stepper.onPlane(phase.toIndex(), generation));
        }
        return boards;
    }
}

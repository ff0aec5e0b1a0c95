package life.analysis.objects;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import life.analysis.cells.CellList;
import life.analysis.cells.SparseStepper;
import life.analysis.cells.WorkBudget;
import life.core.Board;
import life.core.Box;

/** A still life, oscillator or spaceship: all its phases, and its displacement in one period. */
public final class PeriodicObject {

    private final List<CellList> phases;
    private final long firstGeneration;
    private final Cycle cycle;

    private PeriodicObject(List<CellList> phases, long firstGeneration, Cycle cycle) {
        this.phases = phases;
        this.firstGeneration = firstGeneration;
        this.cycle = cycle;
    }

    /**
     * Runs a pattern alone until it has its first shape again, for at most {@code maxPeriod} generations. Each step is
     * compared directly, because for small objects that is faster than a search by hashes.
     */
    static Optional<PeriodicObject> of(
            CellList pattern, long generation, long maxPeriod, SparseStepper stepper, WorkBudget budget) {
        // Most patterns never repeat, so the phases are stored only in a second run.
        return cycleOf(pattern, generation, maxPeriod, stepper, budget).map(cycle -> {
            List<CellList> phases = new ArrayList<>(List.of(pattern));
            for (int age = 0; age < cycle.period() - 1; age++) {
                phases.add(
                        stepper.next(phases.get(age), generation + age, budget).orElseThrow());
            }
            return new PeriodicObject(phases, generation, cycle);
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

    public Cycle cycle() {
        return cycle;
    }

    /** The cells at any generation, including those before the object was found. */
    public CellList at(long generation) {
        long periods = Math.floorDiv(generation - firstGeneration, phases.size());
        return phases.get(Math.floorMod(generation - firstGeneration, phases.size()))
                .translated(periods * cycle.dx(), periods * cycle.dy());
    }

    /** A box that contains the object from one generation to {@code generations} later. */
    Box boundsDuring(long from, long generations) {
        Box box = at(from).box();
        for (long later = 1; later <= generations; later++) {
            box = box.union(at(from + later).box());
        }
        return box;
    }

    /** The phases as infinite boards, the first with its top-left corner at the origin. */
    public List<Board> boards(SparseStepper stepper) {
        Box first = phases.get(0).box();
        List<Board> boards = new ArrayList<>();
        for (long generation = firstGeneration; generation < firstGeneration + phases.size(); generation++) {
            CellList phase = at(generation).translated(-first.x(), -first.y());
            boards.add(stepper.onPlane(phase.toBoard(), generation));
        }
        return boards;
    }
}

package life.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import life.core.Board;
import life.core.Box;

/** The life of a figure that returns to its own shape: its phases, and how far it moves in a period. */
final class PeriodicObject {

    private final List<CellList> phases;
    private final long firstGeneration;
    private final Cycle cycle;

    private PeriodicObject(List<CellList> phases, long firstGeneration, Cycle cycle) {
        this.phases = phases;
        this.firstGeneration = firstGeneration;
        this.cycle = cycle;
    }

    /** The orbit of a figure that is alone in a world at a generation, if its period is no more than the longest. */
    static Optional<PeriodicObject> of(
            CellList pattern, long generation, long maxPeriod, SparseStepper stepper, WorkBudget budget) {
        // Most figures never return, so the phases are kept only on a second run.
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
            if (age % SparseStepper.backgroundPeriod(stepper.rule()) == 0 && phase.hasShapeOf(pattern)) {
                return Optional.of(Cycle.between(pattern.box(), phase.box(), age));
            }
        }
        return Optional.empty();
    }

    Cycle cycle() {
        return cycle;
    }

    /** The figure at any generation, earlier ones included. */
    CellList at(long generation) {
        long periods = Math.floorDiv(generation - firstGeneration, phases.size());
        return phases.get(Math.floorMod(generation - firstGeneration, phases.size()))
                .translated(periods * cycle.dx(), periods * cycle.dy());
    }

    /** A box that holds the figure during some generations. */
    Box boundsDuring(long from, long generations) {
        Box box = at(from).box();
        for (long later = 1; later <= generations; later++) {
            box = box.union(at(from + later).box());
        }
        return box;
    }

    /** One period as boards with no edges. */
    List<Board> boards(SparseStepper stepper) {
        List<Board> boards = new ArrayList<>();
        for (long generation = firstGeneration; generation < firstGeneration + phases.size(); generation++) {
            boards.add(stepper.onPlane(at(generation).toTree(), generation));
        }
        return boards;
    }
}

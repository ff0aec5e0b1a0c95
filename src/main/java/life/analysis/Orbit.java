package life.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import life.core.Board;
import life.core.Box;

/** The life of a figure that returns to its own shape: its phases, and how far it moves in a period. */
final class Orbit {

    private final List<Figure> phases;
    private final long since;
    private final Cycle cycle;

    private Orbit(List<Figure> phases, long since, Cycle cycle) {
        this.phases = phases;
        this.since = since;
        this.cycle = cycle;
    }

    /** The orbit of a figure that is alone in a world at a generation, if its period is no more than the longest. */
    static Optional<Orbit> of(Figure figure, long generation, long longest, World world, Effort effort) {
        // Most figures never return, so the phases are kept only on a second run.
        return cycleOf(figure, generation, longest, world, effort).map(cycle -> {
            List<Figure> phases = new ArrayList<>(List.of(figure));
            for (int age = 0; age < cycle.period() - 1; age++) {
                phases.add(world.next(phases.get(age), generation + age, effort).orElseThrow());
            }
            return new Orbit(phases, generation, cycle);
        });
    }

    private static Optional<Cycle> cycleOf(Figure figure, long generation, long longest, World world, Effort effort) {
        Figure phase = figure;
        for (long age = 1; age <= longest; age++) {
            Optional<Figure> next = world.next(phase, generation + age - 1, effort);
            if (next.isEmpty()) {
                break;
            }
            phase = next.get();
            if (age % World.beat(world.rule()) == 0 && phase.hasShapeOf(figure)) {
                return Optional.of(Cycle.between(figure.box(), phase.box(), age));
            }
        }
        return Optional.empty();
    }

    Cycle cycle() {
        return cycle;
    }

    /** The figure at any generation, earlier ones included. */
    Figure at(long generation) {
        long laps = Math.floorDiv(generation - since, phases.size());
        return phases.get(Math.floorMod(generation - since, phases.size()))
                .translated(laps * cycle.dx(), laps * cycle.dy());
    }

    /** A box that holds the figure during some generations. */
    Box sweep(long from, long generations) {
        Box box = at(from).box();
        for (long later = 1; later <= generations; later++) {
            box = box.union(at(from + later).box());
        }
        return box;
    }

    /** One period as boards with no edges. */
    List<Board> boards(World world) {
        List<Board> boards = new ArrayList<>();
        for (long generation = since; generation < since + phases.size(); generation++) {
            boards.add(world.onPlane(at(generation).toTree(), generation));
        }
        return boards;
    }
}

package life.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import life.core.Board;
import life.core.Edges;
import life.core.Moment;
import life.core.Rule;
import life.format.Apgcode;

/** Gives a repeating pattern its apgcode and its name. */
final class Naming {

    private static final long MOST_CELLS = 100_000;
    private static final long MOST_CELLS_IN_ALL_PHASES = 5_000_000;
    private static final long LONGEST_PERIOD = 100_000;
    private static final long LONGEST_SIDE = 10_000;

    private static final Comparator<String> CANONICAL =
            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

    private static final World LIFE = new World(Rule.LIFE, Edges.INFINITE);

    private Naming() {}

    /** Whether a pattern, seen in this phase, is small enough to be given an apgcode, which takes all its phases. */
    private static boolean canEncode(Board phase, Cycle cycle) {
        long population = Growth.population(phase);
        return population <= MOST_CELLS
                && cycle.period() <= Math.min(LONGEST_PERIOD, MOST_CELLS_IN_ALL_PHASES / population)
                && phase.bounds()
                        .filter(box -> Math.max(box.width(), box.height()) <= LONGEST_SIDE)
                        .isPresent();
    }

    static Identity identity(Orbit orbit, World world, BooleanSupplier cancelled) {
        List<Board> phases = orbit.boards(world);
        return phases.stream().allMatch(phase -> canEncode(phase, orbit.cycle()))
                ? identity(phases, orbit.cycle(), cancelled)
                : Identity.repeating(orbit.cycle(), null, null);
    }

    /** The identity of a whole board that is on a cycle. */
    static Identity identity(Moment moment, Cycle cycle, BooleanSupplier cancelled) {
        Runner runner = Runner.withRoom(moment);
        long first = runner.moment().generation();
        List<Board> phases = new ArrayList<>();
        while (phases.size() < cycle.period()) {
            Board phase = runner.runTo(first + phases.size(), cancelled).board();
            if (!canEncode(phase, cycle)) {
                return Identity.repeating(cycle, null, null);
            }
            phases.add(phase.withEdges(Edges.INFINITE));
        }
        return identity(phases, cycle, cancelled);
    }

    /** The identity of a pattern, from one period of it on the plane. */
    private static Identity identity(List<Board> phases, Cycle cycle, BooleanSupplier cancelled) {
        Rule rule = phases.get(0).rule();
        String apgcode = apgcode(phases, cycle, cancelled);
        Optional<String> name = Names.of(phases, apgcode, rule);
        if (name.isEmpty() && !rule.equals(Rule.LIFE) && behavesAsInLife(phases, cycle, cancelled)) {
            List<Board> inLife =
                    phases.stream().map(phase -> phase.withRule(Rule.LIFE)).toList();
            name = Names.of(inLife, apgcode(inLife, cycle, cancelled), Rule.LIFE);
        }
        return Identity.repeating(cycle, apgcode, name.orElse(null));
    }

    /** A code stands for generation 0, so the phases in which a flashing background is the other way are left out. */
    private static String apgcode(List<Board> phases, Cycle cycle, BooleanSupplier cancelled) {
        Board first = phases.get(0);
        String prefix = cycle.moves()
                ? "xq" + cycle.period()
                : cycle.period() > 1 ? "xp" + cycle.period() : "xs" + first.population();
        return prefix + "_"
                + phases.stream()
                        .filter(phase ->
                                phase.isBackgroundAlive() == first.rule().backgroundAt(0))
                        .map(phase -> {
                            Effort.stopIf(cancelled);
                            return Apgcode.encode(List.of(phase));
                        })
                        .min(CANONICAL)
                        .orElseThrow();
    }

    private static boolean behavesAsInLife(List<Board> phases, Cycle cycle, BooleanSupplier cancelled) {
        Effort effort = new Effort(Long.MAX_VALUE, cancelled);
        for (int i = 0; i < phases.size(); i++) {
            Board next =
                    i + 1 < phases.size() ? phases.get(i + 1) : phases.get(0).translated(cycle.dx(), cycle.dy());
            if (next.isBackgroundAlive()
                    || !LIFE.next(Places.of(phases.get(i).tree()), 0, effort).holdsSameAs(Places.of(next.tree()))) {
                return false;
            }
        }
        return true;
    }
}

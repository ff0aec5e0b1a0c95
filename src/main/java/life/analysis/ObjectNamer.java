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
final class ObjectNamer {

    private static final long MAX_CELLS = 100_000;
    private static final long MAX_CELLS_IN_ALL_PHASES = 5_000_000;
    private static final long MAX_PERIOD = 100_000;
    private static final long MAX_SIDE = 10_000;

    private static final Comparator<String> CANONICAL =
            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

    private static final SparseStepper LIFE = new SparseStepper(Rule.LIFE, Edges.INFINITE);

    private ObjectNamer() {}

    /** Whether a pattern, seen in this phase, is small enough to be given an apgcode, which takes all its phases. */
    private static boolean canEncode(Board phase, Cycle cycle) {
        long population = PopulationLimit.population(phase);
        return population <= MAX_CELLS
                && cycle.period() <= Math.min(MAX_PERIOD, MAX_CELLS_IN_ALL_PHASES / population)
                && phase.bounds()
                        .filter(box -> Math.max(box.width(), box.height()) <= MAX_SIDE)
                        .isPresent();
    }

    static Identity identity(PeriodicObject periodic, SparseStepper stepper, BooleanSupplier cancelled) {
        List<Board> phases = periodic.boards(stepper);
        return phases.stream().allMatch(phase -> canEncode(phase, periodic.cycle()))
                ? identity(phases, periodic.cycle(), cancelled)
                : Identity.repeating(periodic.cycle(), null, null);
    }

    /** The identity of a whole board that is on a cycle. */
    static Identity identity(Moment moment, Cycle cycle, BooleanSupplier cancelled) {
        EngineCursor cursor = EngineCursor.withRoom(moment);
        long first = cursor.moment().generation();
        List<Board> phases = new ArrayList<>();
        while (phases.size() < cycle.period()) {
            Board phase = cursor.runTo(first + phases.size(), cancelled).board();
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
        Optional<String> name = ObjectNameTable.of(phases, apgcode, rule);
        if (name.isEmpty() && !rule.equals(Rule.LIFE) && behavesAsInLife(phases, cycle, cancelled)) {
            List<Board> inLife =
                    phases.stream().map(phase -> phase.withRule(Rule.LIFE)).toList();
            name = ObjectNameTable.of(inLife, apgcode(inLife, cycle, cancelled), Rule.LIFE);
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
                            WorkBudget.stopIf(cancelled);
                            return Apgcode.encode(List.of(phase));
                        })
                        .min(CANONICAL)
                        .orElseThrow();
    }

    private static boolean behavesAsInLife(List<Board> phases, Cycle cycle, BooleanSupplier cancelled) {
        WorkBudget budget = new WorkBudget(Long.MAX_VALUE, cancelled);
        for (int i = 0; i < phases.size(); i++) {
            Board next =
                    i + 1 < phases.size() ? phases.get(i + 1) : phases.get(0).translated(cycle.dx(), cycle.dy());
            if (next.isBackgroundAlive()
                    || !LIFE.next(PointIndex.of(phases.get(i).tree()), 0, budget)
                            .hasSamePoints(PointIndex.of(next.tree()))) {
                return false;
            }
        }
        return true;
    }
}

package life.analysis;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import life.analysis.objects.Cycle;
import life.analysis.objects.PeriodicObject;
import life.analysis.objects.PointIndex;
import life.analysis.objects.SparseStepper;
import life.analysis.objects.WorkBudget;
import life.analysis.simulation.Simulator;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Edges;
import life.core.Moment;
import life.core.rule.Rule;
import life.format.Apgcode;
import life.library.Library;
import life.library.LibraryEntry;

/** Builds the {@link Classification} of a pattern whose cycle is known, with its apgcode and its name. */
final class ObjectNamer {

    private static final long MAX_CELLS = 100_000;
    private static final long MAX_CELLS_IN_ALL_PHASES = 5_000_000;
    private static final long MAX_PERIOD = 100_000;
    private static final long MAX_SIDE = 10_000;

    private static final Comparator<String> CANONICAL =
            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

    private static final SparseStepper LIFE = new SparseStepper(Rule.LIFE, Edges.INFINITE);

    /** The names of the objects of Conway's rule, including those that grow. */
    static final Map<String, String> NAMES_BY_APGCODE = Library.readTable(ObjectNamer.class, "names.tsv")
            .collect(Collectors.toUnmodifiableMap(row -> row[0], row -> row[1]));

    private ObjectNamer() {}

    /** The name that names.tsv gives to an apgcode, if the rule is Conway's. */
    static Optional<String> nameInTable(String apgcode, Rule rule) {
        return Optional.ofNullable(NAMES_BY_APGCODE.get(apgcode)).filter(name -> rule.equals(Rule.LIFE));
    }

    /** Whether a pattern with this phase is small enough for an apgcode, which needs every phase to be encoded. */
    private static boolean canEncode(Board phase, Cycle cycle) {
        long population = phase.populationAsLong();
        return population > 0
                && population <= MAX_CELLS
                && cycle.period() <= Math.min(MAX_PERIOD, MAX_CELLS_IN_ALL_PHASES / population)
                && phase.bounds()
                        .filter(box -> Math.max(box.width(), box.height()) <= MAX_SIDE)
                        .isPresent();
    }

    /** The classification of one object of a board. */
    static Classification classify(PeriodicObject object, SparseStepper stepper, CancellationToken token) {
        List<Board> phases = object.boards(stepper);
        return phases.stream().allMatch(phase -> canEncode(phase, object.cycle()))
                ? classify(phases, object.cycle(), token)
                : Classification.repeating(object.cycle(), null, null);
    }

    /** The classification of a whole board that repeats. One period of it must not pass the coordinate or generation limit. */
    static Classification classify(Moment moment, Cycle cycle, Simulator simulator) {
        if (moment.board().automaton().baseRule().isEmpty()) {
            return Classification.repeating(cycle, null, null);
        }
        List<Board> phases = simulator
                .generationsFrom(moment)
                .limit(cycle.period())
                .map(phase -> phase.board().living())
                .takeWhile(phase -> canEncode(phase, cycle))
                .map(phase -> phase.withEdges(Edges.INFINITE))
                .toList();
        return phases.size() == cycle.period()
                ? classify(phases, cycle, simulator.token())
                : Classification.repeating(cycle, null, null);
    }

    /** The classification of a pattern, from one period of it on the plane. */
    private static Classification classify(List<Board> phases, Cycle cycle, CancellationToken token) {
        Rule rule = phases.get(0).automaton().baseRule().orElseThrow();
        String apgcode = apgcode(phases, cycle, token);
        Optional<String> name = nameOf(phases, apgcode);
        if (name.isEmpty() && !rule.equals(Rule.LIFE) && behavesAsInLife(phases, cycle, token)) {
            List<Board> inLife =
                    phases.stream().map(phase -> phase.withAutomaton(Rule.LIFE)).toList();
            name = nameOf(inLife, apgcode(inLife, cycle, token));
        }
        return Classification.repeating(cycle, apgcode, name.orElse(null));
    }

    /** Looks in names.tsv, and then in the pattern library. */
    private static Optional<String> nameOf(List<Board> phases, String apgcode) {
        return nameInTable(apgcode, phases.get(0).automaton().baseRule().orElseThrow())
                .or(() -> Library.withPhases(phases).map(LibraryEntry::name));
    }

    /**
     * The shortest code of any phase, and the first in alphabetical order among those. An apgcode describes generation 0,
     * so under a flashing background only the even phases are candidates.
     */
    private static String apgcode(List<Board> phases, Cycle cycle, CancellationToken token) {
        Board first = phases.get(0);
        String prefix = cycle.moves()
                ? "xq" + cycle.period()
                : cycle.period() > 1 ? "xp" + cycle.period() : "xs" + first.population();
        return prefix + "_"
                + phases.stream()
                        .filter(phase -> phase.isBackgroundAlive()
                                == first.automaton().baseRule().orElseThrow().backgroundAt(0))
                        .map(phase -> {
                            token.throwIfCancelled();
                            return Apgcode.encode(List.of(phase));
                        })
                        .min(CANONICAL)
                        .orElseThrow();
    }

    /** Whether each phase leads to the next under Conway's rule too. Only then does the object get its Life name. */
    private static boolean behavesAsInLife(List<Board> phases, Cycle cycle, CancellationToken token) {
        WorkBudget budget = WorkBudget.unlimited(token);
        for (int i = 0; i < phases.size(); i++) {
            Board next =
                    i + 1 < phases.size() ? phases.get(i + 1) : phases.get(0).translated(cycle.dx(), cycle.dy());
            if (next.isBackgroundAlive()
                    || !LIFE.next(PointIndex.of(phases.get(i)), 0, budget).hasSamePoints(PointIndex.of(next))) {
                return false;
            }
        }
        return true;
    }
}

package life.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import life.analysis.cells.PointIndex;
import life.analysis.cells.SparseStepper;
import life.analysis.cells.WorkBudget;
import life.analysis.objects.Cycle;
import life.analysis.objects.ObjectSeparation;
import life.analysis.objects.PeriodicObject;
import life.analysis.settle.EngineCursor;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Edges;
import life.core.Moment;
import life.core.Rule;
import life.engine.Engine;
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

    /** The names of the objects of Conway's rule. */
    static final Map<String, String> NAMES_BY_APGCODE = Library.readTable(ObjectNamer.class, "names.tsv")
            .collect(Collectors.toUnmodifiableMap(row -> row[0], row -> row[1]));

    private ObjectNamer() {}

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

    /** The classification of a whole board that repeats. The moment must have room to run for one period. */
    static Classification classify(Moment moment, Cycle cycle, Engine engine, CancellationToken token) {
        if (!ObjectSeparation.appliesTo(moment.board())) {
            return Classification.repeating(cycle, null, null);
        }
        EngineCursor cursor = new EngineCursor(engine, moment);
        List<Board> phases = new ArrayList<>();
        while (phases.size() < cycle.period()) {
            Board phase = cursor.runTo(moment.generation() + phases.size(), token)
                    .board()
                    .living();
            if (!canEncode(phase, cycle)) {
                return Classification.repeating(cycle, null, null);
            }
            phases.add(phase.withEdges(Edges.INFINITE));
        }
        return classify(phases, cycle, token);
    }

    /** The classification of a pattern, from one period of it on the plane. */
    private static Classification classify(List<Board> phases, Cycle cycle, CancellationToken token) {
        Rule rule = phases.get(0).rule();
        String apgcode = apgcode(phases, cycle, token);
        Optional<String> name = nameOf(phases, apgcode);
        if (name.isEmpty() && !rule.equals(Rule.LIFE) && behavesAsInLife(phases, cycle, token)) {
            List<Board> inLife =
                    phases.stream().map(phase -> phase.withRule(Rule.LIFE)).toList();
            name = nameOf(inLife, apgcode(inLife, cycle, token));
        }
        return Classification.repeating(cycle, apgcode, name.orElse(null));
    }

    /** Looks in names.tsv, and then in the pattern library. */
    private static Optional<String> nameOf(List<Board> phases, String apgcode) {
        return Optional.ofNullable(NAMES_BY_APGCODE.get(apgcode))
                .filter(name -> phases.get(0).rule().equals(Rule.LIFE))
                .or(() -> Library.withPhases(phases).map(LibraryEntry::name));
    }

    /** An apgcode describes generation 0, so under a flashing background only the even phases are candidates. */
    private static String apgcode(List<Board> phases, Cycle cycle, CancellationToken token) {
        Board first = phases.get(0);
        String prefix = cycle.moves()
                ? "xq" + cycle.period()
                : cycle.period() > 1 ? "xp" + cycle.period() : "xs" + first.population();
        return prefix + "_"
                + phases.stream()
                        .filter(phase ->
                                phase.isBackgroundAlive() == first.rule().backgroundAt(0))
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

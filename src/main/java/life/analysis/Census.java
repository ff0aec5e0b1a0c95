package life.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import life.analysis.cells.CellList;
import life.analysis.cells.SparseStepper;
import life.analysis.objects.ObjectSeparation;
import life.analysis.objects.PeriodicObject;
import life.analysis.settle.CycleSearch;
import life.analysis.settle.EngineCursor;
import life.analysis.settle.PopulationTrend;
import life.analysis.settle.RebasedMoment;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.error.RefusalException;
import life.engine.Engine;
import life.text.Counts;

/**
 * The objects on a board. An object is counted even if something will collide with it later.
 *
 * @param entries the commonest first
 * @param unsettled the cells that belong to no object that was seen to repeat
 */
public record Census(List<ObjectCount> entries, Board unsettled) {

    /** Limits on the search for a cycle of the whole board, in generations and in cell-generations. */
    private static final long MAX_WHOLE_PERIOD = 1 << 14;

    private static final long MAX_WHOLE_WORK = 1 << 24;
    private static final long POPULATION_MARGIN = 10_000;

    private static final Comparator<ObjectCount> COMMONEST_FIRST = Comparator.comparingInt(ObjectCount::count)
            .reversed()
            .thenComparing(entry -> entry.picture().population())
            .thenComparing(entry -> String.valueOf(entry.classification().apgcode()));

    /**
     * All the objects of one kind, in any phase and orientation.
     *
     * @param classification the classification of the object in {@code picture}
     * @param picture one of the objects on an infinite board, with its top-left corner at the origin
     * @param cells all the objects, at their positions on the board
     */
    public record ObjectCount(Classification classification, Board picture, int count, Board cells) {}

    public Census {
        entries = List.copyOf(entries);
    }

    /**
     * Splits a board into objects and counts them.
     *
     * @throws RefusalException if the board has more than 1,000,000 cells
     */
    public static Census of(Moment moment, Engine engine, CancellationToken token) {
        Board board = moment.board();
        long population = board.populationAsLong();
        if (population > ObjectSeparation.MAX_POPULATION) {
            throw new RefusalException("a census has a limit of " + Counts.grouped(ObjectSeparation.MAX_POPULATION)
                    + " cells, and the board has " + Counts.grouped(board.population()));
        }
        ObjectSeparation separation = PopulationTrend.of(moment, engine, token).separate(moment, token);
        Optional<ObjectCount> whole =
                separation.rest().isEmpty() ? Optional.empty() : asOneObject(moment, engine, token);
        return whole.map(entry -> new Census(List.of(entry), board.cleared()))
                .orElseGet(() -> new Census(countByKind(separation, moment, token), separation.rest()));
    }

    /** The objects of a board that is known to repeat with this period. It needs no engine, so it is much quicker. */
    public static Census ofPeriodic(Moment moment, long period, CancellationToken token) {
        ObjectSeparation separation = PopulationTrend.separatePeriodic(moment, 2 * period, token);
        return new Census(countByKind(separation, moment, token), separation.rest());
    }

    /** A board that repeats as a whole, with too long a period to be split, counts as one object. */
    private static Optional<ObjectCount> asOneObject(Moment moment, Engine engine, CancellationToken token) {
        Board board = moment.board();
        Box box = board.bounds().orElseThrow();
        Moment start = RebasedMoment.of(moment).moment();
        long maxPeriod = Math.min(MAX_WHOLE_PERIOD, MAX_WHOLE_WORK / board.populationAsLong());
        long maxPopulation = 2 * board.populationAsLong() + POPULATION_MARGIN;
        return new CycleSearch(start, maxPeriod, new EngineCursor(engine, start), maxPopulation)
                .find(token)
                .map(cycle -> new ObjectCount(
                        ObjectNamer.classify(start, cycle, engine, token),
                        board.withEdges(Edges.INFINITE).translated(-box.x(), -box.y()),
                        1,
                        board));
    }

    /** Objects are of one kind if they have the same apgcode. An object with none is a kind of its own. */
    private static List<ObjectCount> countByKind(ObjectSeparation separation, Moment moment, CancellationToken token) {
        SparseStepper stepper = separation.stepper();
        IdentityHashMap<List<CellList>, Classification> cache = new IdentityHashMap<>();
        Function<PeriodicObject, Classification> classify = object ->
                cache.computeIfAbsent(object.phases(), phases -> ObjectNamer.classify(object, stepper, token));
        Map<Object, List<PeriodicObject>> kinds = new LinkedHashMap<>();
        for (PeriodicObject object : separation.objects()) {
            token.throwIfCancelled();
            Object kind = Objects.requireNonNullElse(classify.apply(object).apgcode(), object);
            kinds.computeIfAbsent(kind, key -> new ArrayList<>()).add(object);
        }
        return kinds.values().stream()
                .map(objects -> count(classify.apply(objects.get(0)), objects, stepper, moment))
                .sorted(COMMONEST_FIRST)
                .toList();
    }

    private static ObjectCount count(
            Classification classification, List<PeriodicObject> objects, SparseStepper stepper, Moment moment) {
        long generation = moment.generation();
        Board picture = stepper.onPlane(objects.get(0).at(generation).atOrigin().toIndex(), generation);
        Board cells =
                PeriodicObject.cellsOf(objects, generation, stepper.topology()).toBoard();
        return new ObjectCount(
                classification, picture, objects.size(), moment.board().withCellsOf(cells));
    }
}

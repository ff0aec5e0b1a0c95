package life.analysis;

import java.util.ArrayList;
import java.util.Collections;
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
import life.analysis.cells.Topology;
import life.analysis.objects.ObjectSeparation;
import life.analysis.objects.PeriodicObject;
import life.analysis.objects.Walls;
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

    private static final Comparator<CellList> READING_ORDER = Comparator.comparingLong(
                    (CellList object) -> object.box().y())
            .thenComparingLong(object -> object.box().x());

    /**
     * All the objects of one kind, in any phase and orientation.
     *
     * @param classification the classification of the object in {@code picture}
     * @param picture one of the objects on an infinite board, with its top-left corner at the origin
     * @param cells all the objects, at their positions on the board
     * @param places each object's cells in reading order, unfolded across any seam; empty if the board is one object
     */
    public record ObjectCount(
            Classification classification, Board picture, int count, Board cells, List<CellList> places) {

        /** One of the objects, counted from 0 in reading order, at its position on the board. */
        public Board cellsOf(int index) {
            if (places.isEmpty()) {
                return cells;
            }
            Topology topology = new Topology(cells.edges());
            Board.Builder folded = Board.builder();
            places.get(index)
                    .cells()
                    .forEach(place -> topology.fold(place).ifPresent(cell -> folded.add(cell.x(), cell.y())));
            return cells.withCellsOf(folded.build());
        }

        /** Like {@link #picture}, but in the phase and orientation of one of the objects. */
        public Board pictureOf(int index) {
            return places.isEmpty()
                    ? picture
                    : picture.withCellsOf(places.get(index).atOrigin().toIndex().toBoard());
        }
    }

    public Census {
        entries = List.copyOf(entries);
    }

    /**
     * Splits a board's living cells into objects and counts them.
     *
     * @throws RefusalException if there are more than 1,000,000, or the rule {@linkplain #requireCountable has no census}
     */
    public static Census of(Moment original, Engine engine, CancellationToken token) {
        requireCountable(original.board());
        Moment moment = Walls.withoutInertStates(original);
        Board board = moment.board().living();
        if (board.populationAsLong() > ObjectSeparation.MAX_POPULATION) {
            throw new RefusalException(
                    "objects can be counted on a board of up to " + Counts.grouped(ObjectSeparation.MAX_POPULATION)
                            + " cells, and this one has " + Counts.grouped(board.population()));
        }
        ObjectSeparation separation = PopulationTrend.of(moment, engine, token).separate(moment, token);
        Optional<ObjectCount> whole =
                separation.rest().isEmpty() ? Optional.empty() : asOneObject(moment, engine, token);
        return whole.map(entry -> new Census(List.of(entry), board.cleared()))
                .orElseGet(() -> new Census(countByKind(separation, moment, token), separation.rest()));
    }

    /** Refuses a board whose living cells do not follow a two-state rule with the eight nearest neighbours. */
    public static void requireCountable(Board board) {
        if (!ObjectSeparation.appliesTo(board)) {
            throw new RefusalException(
                    "objects can be counted only under two-state rules like Life, and not under " + board.automaton());
        }
    }

    /** The objects of a board that is known to repeat with this period. It needs no engine, so it is much quicker. */
    public static Census ofPeriodic(Moment moment, long period, CancellationToken token) {
        ObjectSeparation separation = PopulationTrend.separatePeriodic(moment, 2 * period, token);
        return new Census(countByKind(separation, moment, token), separation.rest());
    }

    /** One element for each object on the board, unless some cells belong to no object or to one with no apgcode. */
    public Optional<List<Classification>> codedObjects() {
        List<Classification> objects = new ArrayList<>();
        entries.forEach(entry -> objects.addAll(Collections.nCopies(entry.count(), entry.classification())));
        boolean isComplete = unsettled.isEmpty() && objects.stream().allMatch(object -> object.apgcode() != null);
        return isComplete ? Optional.of(objects) : Optional.empty();
    }

    /** A board that repeats as a whole, with too long a period to be split, counts as one object. */
    private static Optional<ObjectCount> asOneObject(Moment moment, Engine engine, CancellationToken token) {
        Board board = moment.board().living();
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
                        board,
                        List.of()));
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
        List<CellList> places = objects.stream()
                .map(object -> object.at(generation))
                .sorted(READING_ORDER)
                .toList();
        return new ObjectCount(
                classification, picture, objects.size(), moment.board().living().withCellsOf(cells), places);
    }
}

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
import java.util.stream.Collectors;
import life.analysis.objects.CellList;
import life.analysis.objects.ObjectSeparation;
import life.analysis.objects.PeriodicObject;
import life.analysis.objects.SparseStepper;
import life.analysis.objects.Topology;
import life.analysis.objects.Walls;
import life.analysis.simulation.CycleSearch;
import life.analysis.simulation.PopulationTrend;
import life.analysis.simulation.RebasedMoment;
import life.analysis.simulation.Simulator;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Moment;
import life.core.Point;
import life.core.error.RefusalException;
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
     * @param places the cells of each object, with the objects in reading order. One that crosses a joined edge is whole,
     *     so some of its cells lie beyond that edge.
     */
    public record ObjectCount(Classification classification, Board picture, Board cells, List<List<Point>> places) {

        public int count() {
            return places.size();
        }

        /** One of the objects, counted from 0, at its position on the board. */
        public Board cellsOf(int index) {
            return count() == 1
                    ? cells
                    : cells.withCellsOf(new Topology(cells.edges())
                            .fold(CellList.of(places.get(index)).toBoard()));
        }

        /** Like {@link #picture}, but in the phase and orientation of one of the objects. */
        public Board pictureOf(int index) {
            return count() == 1
                    ? picture
                    : picture.withCellsOf(
                            CellList.of(places.get(index)).atOrigin().toBoard());
        }
    }

    public Census {
        entries = List.copyOf(entries);
    }

    static Census of(Moment original, Simulator simulator) {
        CancellationToken token = simulator.token();
        requireCountable(original.board());
        Moment moment = Walls.withoutInertStates(original);
        Board board = moment.board().living();
        if (board.populationAsLong() > ObjectSeparation.MAX_POPULATION) {
            throw new RefusalException(
                    "objects can be counted on a board of up to " + Counts.grouped(ObjectSeparation.MAX_POPULATION)
                            + " cells, and this one has " + Counts.grouped(board.population()));
        }
        ObjectSeparation separation = PopulationTrend.of(moment, simulator).separate(moment, token);
        Optional<ObjectCount> whole = separation.rest().isEmpty() ? Optional.empty() : asOneObject(moment, simulator);
        return whole.map(entry -> new Census(List.of(entry), board.cleared()))
                .orElseGet(() -> new Census(countByKind(separation, moment, token), separation.rest()));
    }

    /** Refuses a board whose living cells do not follow a two-state rule with the eight nearest neighbours. */
    public static void requireCountable(Board board) {
        if (board.automaton().baseRule().isEmpty()) {
            throw new RefusalException(
                    "objects can be counted only under two-state rules like Life, and not under " + board.automaton());
        }
    }

    static Census ofPeriodic(Moment moment, long period, CancellationToken token) {
        ObjectSeparation separation = PopulationTrend.separatePeriodic(moment, 2 * period, token);
        return new Census(countByKind(separation, moment, token), separation.rest());
    }

    /**
     * The objects in words, such as "a block and 2 blinkers". If there are more than {@code maxKinds} kinds, the rarer
     * ones are only counted, as in "4 blocks, a glider and 7 other objects". Unnamed oscillators count as one kind, and so
     * do unnamed still lifes and spaceships.
     */
    public String summary(int maxKinds) {
        Map<String, Long> counts = new LinkedHashMap<>();
        entries.forEach(entry -> counts.merge(entry.classification().noun(), (long) entry.count(), Long::sum));
        int named = counts.size() <= maxKinds ? counts.size() : maxKinds - 1;
        List<String> items = new ArrayList<>(counts.entrySet().stream()
                .limit(named)
                .map(kind -> counted(kind.getKey(), kind.getValue()))
                .toList());
        long others = counts.values().stream().skip(named).reduce(0L, Long::sum);
        if (others > 0) {
            items.add(Counts.grouped(others) + " other objects");
        }
        String last = items.isEmpty() ? "nothing" : items.remove(items.size() - 1);
        return items.isEmpty() ? last : String.join(", ", items) + " and " + last;
    }

    /** Such as "a block" or "2 loaves". A name with no simple plural, or that is a plural, is written "2 × name". */
    private static String counted(String noun, long count) {
        if (count == 1 && !noun.matches(".*[^s]s")) {
            return (noun.matches("(?i)(?!uni)[aeiou].*") ? "an " : "a ") + noun;
        }
        String number = Counts.grouped(count);
        if (noun.endsWith("loaf")) {
            return number + " " + noun.replaceFirst("f$", "ves");
        }
        boolean hasRegularPlural = noun.matches("([a-z-]+|[A-Za-z][a-z-]* [a-z]+)(?<![hsxy])");
        return hasRegularPlural ? number + " " + noun + "s" : number + " × " + noun;
    }

    /** One element for each object on the board. It is empty if some cells are unsettled, or an object has no apgcode. */
    public Optional<List<Classification>> codedObjects() {
        List<Classification> objects = new ArrayList<>();
        entries.forEach(entry -> objects.addAll(Collections.nCopies(entry.count(), entry.classification())));
        boolean isComplete = unsettled.isEmpty() && objects.stream().allMatch(object -> object.apgcode() != null);
        return isComplete ? Optional.of(objects) : Optional.empty();
    }

    /** The whole board as one object, if it repeats. This is for periods that are too long for the board to be split. */
    private static Optional<ObjectCount> asOneObject(Moment moment, Simulator simulator) {
        Board board = moment.board().living();
        Moment start = RebasedMoment.of(moment).moment();
        long maxPeriod = Math.min(MAX_WHOLE_PERIOD, MAX_WHOLE_WORK / board.populationAsLong());
        long maxPopulation = 2 * board.populationAsLong() + POPULATION_MARGIN;
        return new CycleSearch(start, maxPeriod, maxPopulation, simulator)
                .find()
                .map(cycle -> new ObjectCount(
                        ObjectNamer.classify(start, cycle, simulator),
                        board.atOrigin(),
                        board,
                        List.of(board.occupiedCells().toList())));
    }

    /** Objects are of one kind if they have the same apgcode. An object with none is a kind of its own. */
    private static List<ObjectCount> countByKind(ObjectSeparation separation, Moment moment, CancellationToken token) {
        SparseStepper stepper = separation.stepper();
        IdentityHashMap<List<CellList>, Classification> cache = new IdentityHashMap<>();
        // Copies of one object share their list of phases, so each shape is classified once.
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
        List<List<Point>> places = objects.stream()
                .map(object -> object.at(generation))
                .sorted(READING_ORDER)
                .collect(Collectors.toUnmodifiableList());
        return new ObjectCount(classification, picture, moment.board().living().withCellsOf(cells), places);
    }
}

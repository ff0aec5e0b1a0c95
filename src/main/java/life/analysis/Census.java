package life.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.tree.Quadtree;
import life.text.Counts;

/**
 * The objects on a board. An object is counted for what it is now, even if something will run into it later.
 *
 * @param entries the commonest first
 * @param unsettled the cells that belong to no object that was seen to repeat
 */
public record Census(List<Entry> entries, Board unsettled) {

    /** How far to run a board, in generations and in cell-generations, to see whether it repeats as a whole. */
    private static final long MAX_WHOLE_PERIOD = 1 << 14;

    private static final long MAX_WHOLE_WORK = 1 << 24;
    private static final long POPULATION_MARGIN = 10_000;

    private static final Comparator<Entry> COMMONEST_FIRST = Comparator.comparingInt(Entry::count)
            .reversed()
            .thenComparing(entry -> entry.picture().population())
            .thenComparing(entry -> String.valueOf(entry.identity().apgcode()));

    /**
     * All the objects of one kind, in whatever phase and orientation.
     *
     * @param identity that of the one in the picture
     * @param picture one of them on the plane, with the top-left corner of its box at the origin
     * @param cells all of them, where they are on the board
     */
    public record Entry(Identity identity, Board picture, int count, Board cells) {}

    public Census {
        entries = List.copyOf(entries);
    }

    /**
     * Splits a board into objects and counts them.
     *
     * @throws IllegalArgumentException with a message for the user, if the board has too many cells
     */
    public static Census of(Moment moment, BooleanSupplier cancelled) {
        Board board = moment.board();
        long population = PopulationLimit.population(board);
        if (population > ObjectSeparation.MAX_POPULATION) {
            throw new IllegalArgumentException(
                    "a census has a limit of " + Counts.grouped(ObjectSeparation.MAX_POPULATION)
                            + " cells, and the board has " + Counts.grouped(board.population()));
        }
        ObjectSeparation separation = ObjectSeparation.of(
                moment, PopulationTrend.of(moment, cancelled).searchLimits(), cancelled);
        return new Census(entries(separation, moment, cancelled), board.withTree(separation.rest()))
                .orWhole(moment, cancelled);
    }

    /** A board that repeats, but too slowly to be split, is one object. */
    private Census orWhole(Moment moment, BooleanSupplier cancelled) {
        if (unsettled.isEmpty()) {
            return this;
        }
        Board board = moment.board();
        long population = PopulationLimit.population(board);
        long maxPeriod = Math.min(MAX_WHOLE_PERIOD, MAX_WHOLE_WORK / population);
        return new CycleSearch(
                        moment,
                        maxPeriod,
                        new EngineCursor(moment),
                        new PopulationLimit(2 * population + POPULATION_MARGIN))
                .find(cancelled)
                .map(cycle -> new Entry(
                        ObjectNamer.identity(moment, cycle, cancelled),
                        CycleSearch.shapeOf(board.withEdges(Edges.INFINITE)),
                        1,
                        board))
                .map(whole -> new Census(List.of(whole), board.withTree(Quadtree.EMPTY)))
                .orElse(this);
    }

    private static List<Entry> entries(ObjectSeparation separation, Moment moment, BooleanSupplier cancelled) {
        Map<PeriodicObject, Identity> identities = new HashMap<>();
        Map<Object, List<PlacedObject>> kinds = new LinkedHashMap<>();
        for (PlacedObject object : separation.objects()) {
            WorkBudget.stopIf(cancelled);
            Identity identity = identities.computeIfAbsent(
                    object.periodic(), periodic -> ObjectNamer.identity(periodic, separation.stepper(), cancelled));
            kinds.computeIfAbsent(Objects.requireNonNullElse(identity.apgcode(), object), kind -> new ArrayList<>())
                    .add(object);
        }
        return kinds.values().stream()
                .map(objects -> entry(
                        Objects.requireNonNull(identities.get(objects.get(0).periodic())),
                        objects,
                        separation.stepper(),
                        moment))
                .sorted(COMMONEST_FIRST)
                .toList();
    }

    private static Entry entry(Identity identity, List<PlacedObject> objects, SparseStepper stepper, Moment moment) {
        CellList first = objects.get(0).at(moment.generation());
        Box box = first.box();
        return new Entry(
                identity,
                stepper.onPlane(first.translated(-box.x(), -box.y()).toTree(), moment.generation()),
                objects.size(),
                moment.board()
                        .withTree(stepper.cellsOf(objects, moment.generation()).toTree()));
    }
}

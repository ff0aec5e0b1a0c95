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
    private static final long LONGEST_WHOLE_PERIOD = 1 << 14;

    private static final long CELL_GENERATIONS_FOR_WHOLE = 1 << 24;
    private static final long ROOM_TO_SWELL = 10_000;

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
        long population = Growth.population(board);
        if (population > Separation.MAX_POPULATION) {
            throw new IllegalArgumentException("a census has a limit of " + Counts.grouped(Separation.MAX_POPULATION)
                    + " cells, and the board has " + Counts.grouped(board.population()));
        }
        Separation separation =
                Separation.of(moment, Pulse.of(moment, cancelled).patience(), cancelled);
        return new Census(entries(separation, moment, cancelled), board.withTree(separation.rest()))
                .orWhole(moment, cancelled);
    }

    /** A board that repeats, but too slowly to be split, is one object. */
    private Census orWhole(Moment moment, BooleanSupplier cancelled) {
        if (unsettled.isEmpty()) {
            return this;
        }
        Board board = moment.board();
        long population = Growth.population(board);
        long reach = Math.min(LONGEST_WHOLE_PERIOD, CELL_GENERATIONS_FOR_WHOLE / population);
        return new CycleSearch(moment, reach, new Runner(moment), new Growth(2 * population + ROOM_TO_SWELL))
                .find(cancelled)
                .map(cycle -> new Entry(
                        Naming.identity(moment, cycle, cancelled),
                        CycleSearch.shapeOf(board.withEdges(Edges.INFINITE)),
                        1,
                        board))
                .map(whole -> new Census(List.of(whole), board.withTree(Quadtree.EMPTY)))
                .orElse(this);
    }

    private static List<Entry> entries(Separation separation, Moment moment, BooleanSupplier cancelled) {
        Map<Orbit, Identity> identities = new HashMap<>();
        Map<Object, List<Body>> kinds = new LinkedHashMap<>();
        for (Body body : separation.bodies()) {
            Effort.stopIf(cancelled);
            Identity identity = identities.computeIfAbsent(
                    body.orbit(), orbit -> Naming.identity(orbit, separation.world(), cancelled));
            kinds.computeIfAbsent(Objects.requireNonNullElse(identity.apgcode(), body), kind -> new ArrayList<>())
                    .add(body);
        }
        return kinds.values().stream()
                .map(bodies -> entry(
                        Objects.requireNonNull(identities.get(bodies.get(0).orbit())),
                        bodies,
                        separation.world(),
                        moment))
                .sorted(COMMONEST_FIRST)
                .toList();
    }

    private static Entry entry(Identity identity, List<Body> bodies, World world, Moment moment) {
        Figure first = bodies.get(0).at(moment.generation());
        Box box = first.box();
        return new Entry(
                identity,
                world.onPlane(first.translated(-box.x(), -box.y()).toTree(), moment.generation()),
                bodies.size(),
                moment.board()
                        .withTree(world.cellsOf(bodies, moment.generation()).toTree()));
    }
}

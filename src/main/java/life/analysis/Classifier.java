package life.analysis;

import java.util.List;
import java.util.Optional;
import life.analysis.Classification.Kind;
import life.analysis.objects.CellList;
import life.analysis.objects.Cycle;
import life.analysis.objects.Topology;
import life.analysis.objects.Walls;
import life.analysis.simulation.CycleSearch;
import life.analysis.simulation.RebasedMoment;
import life.analysis.simulation.Simulator;
import life.core.Board;
import life.core.BoardBuilder;
import life.core.Edges;
import life.core.Moment;
import life.core.Point;
import life.core.error.CoordinateLimitException;

/**
 * Classifies a whole board, trying the cheapest test first: a short period on the infinite plane, then settling, and
 * last a long period on the board itself.
 */
final class Classifier {

    private static final long SHORT_PERIOD = 1024;
    private static final long MAX_PERIOD = 1L << 32;

    private final long firstGeneration;
    private final Moment start;
    private final Board board;
    private final Topology topology;
    private final SettlingSearch search;
    private final long limit;
    private final Simulator simulator;
    private final long maxPopulation;

    /** The search must start from the same moment. It may have been run already. */
    Classifier(Moment moment, SettlingSearch search, long limit, Simulator simulator) {
        this.firstGeneration = moment.generation();
        this.start = RebasedMoment.of(Walls.withoutInertStates(moment)).moment();
        this.board = start.board().living();
        this.topology = new Topology(board.edges());
        this.search = search;
        this.limit = limit;
        this.simulator = simulator;
        this.maxPopulation = SettlingSearch.populationLimit(board);
    }

    /** The classification of a board that is empty, is too large to run, or repeats with a short period. */
    Optional<Classification> quickly() {
        if (board.isEmpty() && !board.automaton().fillsEmptySpace()) {
            return Optional.of(Classification.notRepeating(Kind.DIES, firstGeneration));
        }
        if (board.populationAsLong() > maxPopulation) {
            return Optional.of(Classification.notRepeating(Kind.UNKNOWN, 0));
        }
        return onPlane().stream()
                .flatMap(unfolded -> asObjectOnPlane(unfolded).stream())
                .findFirst();
    }

    /** The pattern on the infinite plane, in each way that it can be unfolded across the seams. */
    private List<Moment> onPlane() {
        if (board.automaton().fillsEmptySpace()) {
            return List.of();
        }
        if (topology.hasSeams() && board.populationAsLong() <= Topology.MAX_UNFOLDED_CELLS && CellList.canHold(board)) {
            return topology.unfoldings(CellList.of(board)).stream()
                    .map(pattern -> start.with(unfolded(pattern)))
                    .toList();
        }
        return List.of(start.with(board.withEdges(Edges.INFINITE)));
    }

    /** Each place of the plane gets the state of the board's cell that it maps to. */
    private Board unfolded(CellList places) {
        BoardBuilder plane = new BoardBuilder();
        places.forEach(
                place -> topology.fold(place).ifPresent(cell -> plane.add(place.x(), place.y(), board.stateAt(cell))));
        return plane.build(board.automaton(), Edges.INFINITE);
    }

    /** A pattern that repeats on the plane is that object on any board, if edges and walls let it finish one period. */
    private Optional<Classification> asObjectOnPlane(Moment unfolded) {
        return cycleOf(unfolded, SHORT_PERIOD)
                .filter(cycle -> !Walls.confine(start.board()) || repeatsOnBoard(unfolded.board(), cycle))
                .map(cycle -> ObjectNamer.classify(unfolded, cycle, simulator));
    }

    private boolean repeatsOnBoard(Board unfolded, Cycle cycle) {
        Board moved = unfolded.translated(cycle.dx(), cycle.dy());
        Board later = simulator.after(start, cycle.period()).board().living();
        boolean isFolded = topology.hasSeams() && unfolded.populationAsLong() <= Topology.MAX_UNFOLDED_CELLS;
        return later.hasSameCells(isFolded ? topology.fold(moved) : moved);
    }

    /** Classifies the board by what becomes of it, so a spaceship is followed to the edges or walls that it meets. */
    Classification byFinalState() {
        long last = firstGeneration + limit;
        Optional<Settling> settling = search.find(last, simulator.token()::isCancelled);
        if (settling.isPresent()) {
            return settled(settling.get());
        }
        if (search.limit() == Ending.Limit.COORDINATES) {
            throw new CoordinateLimitException();
        }
        if (search.limit() == Ending.Limit.POPULATION || search.isGrowing()) {
            return Classification.notRepeating(Kind.UNKNOWN, Math.min(last, search.searched()));
        }
        return cycleOf(start, MAX_PERIOD)
                .map(cycle -> ObjectNamer.classify(start, cycle, simulator))
                .orElse(Classification.notRepeating(Kind.UNKNOWN, last));
    }

    private Classification settled(Settling settling) {
        long since = settling.generation();
        Point shift = settling.shift();
        if (since == firstGeneration && shift != null) {
            return ObjectNamer.classify(start, new Cycle(settling.period(), shift.x(), shift.y()), simulator);
        }
        return settling.fate() == Settling.Fate.DIED
                ? Classification.notRepeating(Kind.DIES, since)
                : Classification.settles(since, settling.period());
    }

    private Optional<Cycle> cycleOf(Moment moment, long maxPeriod) {
        return new CycleSearch(moment, Math.min(limit, maxPeriod), maxPopulation, simulator).find();
    }
}

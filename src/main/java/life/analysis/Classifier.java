package life.analysis;

import java.util.List;
import java.util.Optional;
import life.analysis.Classification.Kind;
import life.analysis.cells.CellList;
import life.analysis.cells.Topology;
import life.analysis.objects.Cycle;
import life.analysis.objects.Walls;
import life.analysis.settle.CycleSearch;
import life.analysis.settle.EngineCursor;
import life.analysis.settle.RebasedMoment;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Edges;
import life.core.Moment;
import life.core.Point;
import life.core.error.CoordinateLimitException;
import life.engine.Engine;

/**
 * Implements {@link Classification#of}, trying the cheapest test first: a short period on the infinite plane, then
 * settling, and last a long period on the board itself.
 */
final class Classifier {

    private static final long SHORT_PERIOD = 1024;
    private static final long MAX_PERIOD = 1L << 32;

    private final RebasedMoment rebased;
    private final Moment start;
    private final Board board;
    private final Topology topology;
    private final long limit;
    private final Engine engine;
    private final CancellationToken token;
    private final EngineCursor cursor;
    private final long maxPopulation;

    Classifier(Moment original, long limit, Engine engine, CancellationToken token) {
        this.rebased = RebasedMoment.of(Walls.withoutInertStates(original));
        this.start = rebased.moment();
        this.board = start.board().living();
        this.topology = new Topology(board.edges());
        this.limit = Math.min(limit, Moment.MAX_GENERATION - start.generation());
        this.engine = engine;
        this.token = token;
        this.cursor = new EngineCursor(engine, start);
        this.maxPopulation = SettlingSearch.populationLimit(board);
    }

    Classification classify() {
        if (board.isEmpty() && !board.automaton().fillsEmptySpace()) {
            return notRepeating(Kind.DIES, start.generation());
        }
        if (board.populationAsLong() > maxPopulation) {
            return Classification.notRepeating(Kind.UNKNOWN, 0);
        }
        return onPlane().stream()
                .flatMap(unfolded -> asObjectOnPlane(unfolded).stream())
                .findFirst()
                .orElseGet(this::byFinalState);
    }

    /** The pattern on the infinite plane, in each way that it can be unfolded across the seams. */
    private List<Moment> onPlane() {
        if (board.automaton().fillsEmptySpace()) {
            return List.of();
        }
        if (topology.hasSeams() && board.populationAsLong() <= Topology.MAX_UNFOLDED_CELLS && CellList.canHold(board)) {
            return topology.unfoldings(CellList.of(board.liveCells().toList())).stream()
                    .map(pattern -> start.with(unfolded(pattern)))
                    .toList();
        }
        return List.of(start.with(board.withEdges(Edges.INFINITE)));
    }

    /** Each place of the plane gets the state of the board's cell that it maps to. */
    private Board unfolded(CellList places) {
        Board.Builder plane = Board.builder();
        places.cells()
                .forEach(place ->
                        topology.fold(place).ifPresent(cell -> plane.add(place.x(), place.y(), board.stateAt(cell))));
        return plane.build(board.automaton(), Edges.INFINITE);
    }

    /** A pattern that repeats on the plane is that object on any board, if edges and walls let it finish one period. */
    private Optional<Classification> asObjectOnPlane(Moment unfolded) {
        return cycleOf(unfolded, SHORT_PERIOD)
                .filter(cycle ->
                        (board.edges().isInfinite() && !Walls.of(start.board()).exist())
                                || repeatsOnBoard(unfolded.board(), cycle))
                .map(cycle -> ObjectNamer.classify(unfolded, cycle, engine, token));
    }

    private boolean repeatsOnBoard(Board unfolded, Cycle cycle) {
        Board moved = unfolded.translated(cycle.dx(), cycle.dy());
        Board later = cursor.from(start)
                .runTo(start.generation() + cycle.period(), token)
                .board()
                .living();
        if (!topology.hasSeams() || unfolded.populationAsLong() > Topology.MAX_UNFOLDED_CELLS) {
            return later.hasSameCells(moved);
        }
        Board.Builder folded = Board.builder();
        moved.forEachCell((x, y) -> topology.fold(new Point(x, y))
                .ifPresent(cell -> folded.add(cell.x(), cell.y(), moved.stateAt(new Point(x, y)))));
        return later.hasSameCells(folded.build(board.automaton(), Edges.INFINITE));
    }

    private Classification byFinalState() {
        SettlingSearch search = new SettlingSearch(start, engine);
        long last = start.generation() + limit;
        Optional<Settling> settling = search.find(last, token);
        if (settling.isPresent()) {
            return settled(settling.get());
        }
        if (search.limitReached().equals(Optional.of(SettlingSearch.Limit.COORDINATES))) {
            throw new CoordinateLimitException();
        }
        if (search.limitReached().isPresent() || search.isGrowing()) {
            return notRepeating(Kind.UNKNOWN, Math.min(last, search.searched()));
        }
        return cycleOf(start, MAX_PERIOD)
                .map(cycle -> ObjectNamer.classify(start, cycle, engine, token))
                .orElse(notRepeating(Kind.UNKNOWN, last));
    }

    private Classification settled(Settling settling) {
        long since = settling.moment().generation();
        Point shift = settling.shift();
        if (since == start.generation() && shift != null) {
            return ObjectNamer.classify(start, new Cycle(settling.period(), shift.x(), shift.y()), engine, token);
        }
        return notRepeating(settling.fate() == Settling.Fate.DIED ? Kind.DIES : Kind.SETTLES, since);
    }

    private Classification notRepeating(Kind kind, long generation) {
        return Classification.notRepeating(kind, rebased.originalGeneration(generation));
    }

    private Optional<Cycle> cycleOf(Moment moment, long maxPeriod) {
        return new CycleSearch(moment, Math.min(limit, maxPeriod), cursor, maxPopulation).find(token);
    }
}

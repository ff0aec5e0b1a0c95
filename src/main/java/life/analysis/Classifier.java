package life.analysis;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import life.analysis.Identity.Kind;
import life.core.Board;
import life.core.Edges;
import life.core.Moment;
import life.core.Point;
import life.core.tree.Quadtree;
import life.core.tree.QuadtreeBuilder;

/** The search behind {@link Identity#of}. It asks the cheap questions first. */
final class Classifier {

    private static final long SHORT_PERIOD = 1024;
    private static final long MAX_PERIOD = 1L << 32;

    private final Moment start;
    private final Board board;
    private final long limit;
    private final BooleanSupplier cancelled;
    private final EngineCursor cursor;
    private final PopulationLimit populationLimit;

    Classifier(Moment start, long limit, BooleanSupplier cancelled) {
        this.start = start;
        this.board = start.board();
        this.limit = Math.min(limit, Moment.MAX_GENERATION - start.generation());
        this.cancelled = cancelled;
        this.cursor = new EngineCursor(start);
        this.populationLimit = PopulationLimit.from(board);
    }

    Identity classify() {
        if (board.isEmpty()) {
            return Identity.notRepeating(Kind.DIES, start.generation());
        }
        if (populationLimit.isExceededBy(board)) {
            return Identity.notRepeating(Kind.UNKNOWN, 0);
        }
        return onPlane().stream()
                .flatMap(free -> asFreeObject(free).stream())
                .findFirst()
                .orElseGet(this::byFinalState);
    }

    /** The pattern without its edges, in each way that it may lie across them. */
    private List<Moment> onPlane() {
        Board plane = board.withEdges(Edges.INFINITE);
        Topology topology = new Topology(board.edges());
        if (topology.hasSeams()
                && PopulationLimit.population(board) <= Topology.MAX_UNFOLDED_CELLS
                && CellList.canHold(board)) {
            return topology.unfoldings(CellList.of(board.liveCells().toList())).stream()
                    .map(pattern -> start.with(plane.withTree(pattern.toTree())))
                    .toList();
        }
        return List.of(start.with(plane));
    }

    /** A glider is a glider on any board, so long as the edges let it finish a period. */
    private Optional<Identity> asFreeObject(Moment free) {
        return cycleOf(free, SHORT_PERIOD)
                .filter(cycle -> board.edges().isInfinite() || repeatsOnBoard(free.board(), cycle))
                .map(cycle -> ObjectNamer.identity(free, cycle, cancelled));
    }

    private boolean repeatsOnBoard(Board free, Cycle cycle) {
        Quadtree moved = free.translated(cycle.dx(), cycle.dy()).tree();
        Topology topology = new Topology(board.edges());
        Board later = cursor.from(start)
                .runTo(start.generation() + cycle.period(), cancelled)
                .board();
        if (!topology.hasSeams() || PopulationLimit.population(free) > Topology.MAX_UNFOLDED_CELLS) {
            return later.tree().equals(moved);
        }
        QuadtreeBuilder folded = new QuadtreeBuilder();
        moved.forEachCell((x, y) -> topology.fold(new Point(x, y)).ifPresent(cell -> folded.add(cell.x(), cell.y())));
        return later.tree().equals(folded.build());
    }

    private Identity byFinalState() {
        SettlingSearch search = new SettlingSearch(start);
        long last = start.generation() + limit;
        Optional<Settling> settling = search.upTo(last, cancelled);
        if (settling.isPresent()) {
            return settled(settling.get());
        }
        if (search.hasGivenUp() || search.isGrowing()) {
            return Identity.notRepeating(Kind.UNKNOWN, Math.min(last, search.searched()));
        }
        return cycleOf(start, MAX_PERIOD)
                .map(cycle -> ObjectNamer.identity(start, cycle, cancelled))
                .orElse(Identity.notRepeating(Kind.UNKNOWN, last));
    }

    private Identity settled(Settling settling) {
        long since = settling.moment().generation();
        Point shift = settling.shift();
        if (since == start.generation() && shift != null) {
            return ObjectNamer.identity(start, new Cycle(settling.period(), shift.x(), shift.y()), cancelled);
        }
        return Identity.notRepeating(settling.fate() == Settling.Fate.DIED ? Kind.DIES : Kind.SETTLES, since);
    }

    private Optional<Cycle> cycleOf(Moment moment, long maxPeriod) {
        return new CycleSearch(moment, Math.min(limit, maxPeriod), cursor, populationLimit).find(cancelled);
    }
}

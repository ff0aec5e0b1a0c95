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
final class Identification {

    private static final long SHORT_PERIOD = 1024;
    private static final long LONGEST_PERIOD = 1L << 32;

    private final Moment start;
    private final Board board;
    private final long limit;
    private final BooleanSupplier cancelled;
    private final Runner runner;
    private final Growth growth;

    Identification(Moment start, long limit, BooleanSupplier cancelled) {
        this.start = start;
        this.board = start.board();
        this.limit = Math.min(limit, Moment.MAX_GENERATION - start.generation());
        this.cancelled = cancelled;
        this.runner = new Runner(start);
        this.growth = Growth.from(board);
    }

    Identity result() {
        if (board.isEmpty()) {
            return Identity.passing(Kind.DIES, start.generation());
        }
        if (growth.isExceededBy(board)) {
            return Identity.passing(Kind.UNKNOWN, 0);
        }
        return onPlane().stream()
                .flatMap(free -> asFreeObject(free).stream())
                .findFirst()
                .orElseGet(this::byItsFate);
    }

    /** The pattern without its edges, in each way that it may lie across them. */
    private List<Moment> onPlane() {
        Board plane = board.withEdges(Edges.INFINITE);
        Surface surface = new Surface(board.edges());
        if (surface.hasSeams() && Growth.population(board) <= Surface.MOST_UNFOLDED && Figure.canHold(board)) {
            return surface.unfoldings(Figure.of(board.liveCells().toList())).stream()
                    .map(figure -> start.with(plane.withTree(figure.toTree())))
                    .toList();
        }
        return List.of(start.with(plane));
    }

    /** A glider is a glider on any board, so long as the edges let it finish a period. */
    private Optional<Identity> asFreeObject(Moment free) {
        return cycleOf(free, SHORT_PERIOD)
                .filter(cycle -> board.edges().isInfinite() || repeatsOnBoard(free.board(), cycle))
                .map(cycle -> Naming.identity(free, cycle, cancelled));
    }

    private boolean repeatsOnBoard(Board free, Cycle cycle) {
        Quadtree moved = free.translated(cycle.dx(), cycle.dy()).tree();
        Surface surface = new Surface(board.edges());
        Board later = runner.from(start)
                .runTo(start.generation() + cycle.period(), cancelled)
                .board();
        if (!surface.hasSeams() || Growth.population(free) > Surface.MOST_UNFOLDED) {
            return later.tree().equals(moved);
        }
        QuadtreeBuilder folded = new QuadtreeBuilder();
        moved.forEachCell((x, y) -> surface.fold(new Point(x, y)).ifPresent(cell -> folded.add(cell.x(), cell.y())));
        return later.tree().equals(folded.build());
    }

    private Identity byItsFate() {
        SettlingSearch search = new SettlingSearch(start);
        long last = start.generation() + limit;
        Optional<Settling> settling = search.upTo(last, cancelled);
        if (settling.isPresent()) {
            return settled(settling.get());
        }
        if (search.hasGivenUp() || search.isGrowing()) {
            return Identity.passing(Kind.UNKNOWN, Math.min(last, search.searched()));
        }
        return cycleOf(start, LONGEST_PERIOD)
                .map(cycle -> Naming.identity(start, cycle, cancelled))
                .orElse(Identity.passing(Kind.UNKNOWN, last));
    }

    private Identity settled(Settling settling) {
        long since = settling.moment().generation();
        Point shift = settling.shift();
        if (since == start.generation() && shift != null) {
            return Naming.identity(start, new Cycle(settling.period(), shift.x(), shift.y()), cancelled);
        }
        return Identity.passing(settling.fate() == Settling.Fate.DIED ? Kind.DIES : Kind.SETTLES, since);
    }

    private Optional<Cycle> cycleOf(Moment moment, long longest) {
        return new CycleSearch(moment, Math.min(limit, longest), runner, growth).find(cancelled);
    }
}

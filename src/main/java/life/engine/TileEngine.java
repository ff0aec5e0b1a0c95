package life.engine;

import java.math.BigInteger;
import life.core.Board;
import life.core.Moment;
import life.core.Point;
import life.core.tree.Leaf;
import life.engine.tile.TileUniverse;
import org.jspecify.annotations.Nullable;

/** Runs the tile engine. Its tiles are kept between calls, so that the next advance loads only what differs. */
final class TileEngine implements MeteredEngine {

    /** A small pattern is moved into one tile only for a run of this many generations, which repays the move. */
    private static final long LONG_RUN = 1 << 12;

    private final long budget;
    private @Nullable TileUniverse kept;
    private long work;

    /** An engine whose tiles take at most about this many bytes. */
    TileEngine(long budget) {
        this.budget = budget;
    }

    @Override
    public Moment advance(Moment start, long generations, Watcher watcher) {
        if (start.generationAfter(generations) == start.generation() || watcher.isCancelled()) {
            return start;
        }
        if (generations < LONG_RUN || !fitsInOneTile(start.board())) {
            return loadAndRun(start, generations, watcher);
        }
        Point offset = offsetIntoOneTile(start.board());
        return moved(loadAndRun(moved(start, offset, 1), generations, watcher), offset, -1);
    }

    /**
     * The move that centres a small pattern in a tile. A file is loaded at the origin, where four tiles meet, and in one
     * tile it runs up to four times as fast. The move keeps odd cells odd, which an automaton may depend on.
     */
    private static Point offsetIntoOneTile(Board board) {
        Point centre = board.bounds().orElseThrow().centre();
        return new Point(Leaf.SIDE / 2 - centre.x(), Leaf.SIDE / 2 - centre.y() - ((centre.x() + centre.y()) & 1));
    }

    /** Whether a pattern is on the plane, near the origin, and small enough for one tile. */
    static boolean fitsInOneTile(Board board) {
        return board.edges().isInfinite()
                && board.planes().occupied().root().level() <= Leaf.LEVEL + 2
                && board.bounds()
                        .filter(box -> Math.max(box.width(), box.height()) < Leaf.SIDE)
                        .isPresent();
    }

    private static Moment moved(Moment moment, Point offset, int sign) {
        return moment.with(moment.board().translated(sign * offset.x(), sign * offset.y()));
    }

    private Moment loadAndRun(Moment start, long generations, Watcher watcher) {
        TileUniverse universe =
                kept != null && kept.canReuseFor(start.board()) ? kept : new TileUniverse(start, budget);
        kept = null; // If anything is thrown, the universe is dropped.
        boolean loaded = universe.load(start.board().planes(), watcher::isCancelled);
        Moment end = loaded ? run(universe, start, generations, watcher) : start;
        kept = universe;
        return end;
    }

    @Override
    public long work() {
        return work;
    }

    @Override
    public void dropCaches() {
        kept = null;
    }

    private Moment run(TileUniverse universe, Moment start, long generations, Watcher watcher) {
        universe.expect(generations);
        Stepper stepper = (generation, limit) -> {
            long workBefore = universe.work();
            long advanced = universe.advance(limit);
            work += universe.work() - workBefore;
            return advanced;
        };
        long origin = start.generation();
        long reached = Stepper.run(
                origin, origin + generations, watcher, stepper, () -> BigInteger.valueOf(universe.population()));
        return reached == origin ? start : new Moment(start.board().withPlanes(universe.planes()), reached);
    }
}

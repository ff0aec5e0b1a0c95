package life.engine;

import java.math.BigInteger;
import life.core.Moment;
import life.engine.tile.TileUniverse;
import org.jspecify.annotations.Nullable;

/** Runs the tile engine. Its tiles are kept between calls, so that the next advance loads only what differs. */
final class TileEngine implements MeteredEngine {

    private final long budget;
    private @Nullable TileUniverse kept;
    private long work;

    /** An engine whose tiles take at most about this many bytes. */
    TileEngine(long budget) {
        this.budget = budget;
    }

    @Override
    public Moment advance(Moment start, long generations, Watcher watcher) {
        if (Advances.target(start, generations) == start.generation() || watcher.isCancelled()) {
            return start;
        }
        TileUniverse universe =
                kept != null && kept.canReuseFor(start.board()) ? kept : new TileUniverse(start, budget);
        kept = null; // If anything is thrown, the universe is dropped.
        boolean loaded = universe.load(start.board().tree(), watcher::isCancelled);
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
        long interval = watcher.sampleInterval();
        long done = 0;
        do {
            long toSample = Advances.toNextSample(done, interval);
            long workBefore = universe.work();
            long advanced = universe.advance(Math.min(generations - done, toSample));
            work += universe.work() - workBefore;
            done += advanced;
            if (advanced == toSample) {
                watcher.sampled(start.generation() + done, BigInteger.valueOf(universe.population()));
            }
            watcher.reached(start.generation() + done);
        } while (done < generations && !watcher.isCancelled());
        return new Moment(start.board().withTree(universe.tree()), start.generation() + done);
    }
}

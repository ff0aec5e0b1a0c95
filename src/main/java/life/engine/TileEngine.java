package life.engine;

import java.math.BigInteger;
import life.core.Moment;
import life.engine.tile.TileUniverse;
import org.jspecify.annotations.Nullable;

/** The tile engine. It keeps the universe of its last result, so that the next advance loads only what differs. */
final class TileEngine implements Engine {

    private @Nullable TileUniverse kept;

    @Override
    public Moment advance(Moment start, long generations, Watcher watcher) {
        if (Advances.target(start, generations) == start.generation() || watcher.isCancelled()) {
            return start;
        }
        TileUniverse universe = kept != null && kept.canReuseFor(start.board()) ? kept : new TileUniverse(start);
        kept = null; // If anything is thrown, the universe is dropped.
        boolean loaded = universe.load(start.board().tree(), watcher::isCancelled);
        Moment end = loaded ? run(universe, start, generations, watcher) : start;
        kept = universe;
        return end;
    }

    private static Moment run(TileUniverse universe, Moment start, long generations, Watcher watcher) {
        universe.expect(generations);
        long interval = watcher.sampleInterval();
        long done = 0;
        do {
            long untilSample = Advances.toNextSample(done, interval);
            long advanced = universe.advance(Math.min(generations - done, untilSample));
            done += advanced;
            if (advanced == untilSample) {
                watcher.sampled(start.generation() + done, BigInteger.valueOf(universe.population()));
            }
            watcher.reached(start.generation() + done);
        } while (done < generations && !watcher.isCancelled());
        return new Moment(start.board().withTree(universe.tree()), start.generation() + done);
    }
}

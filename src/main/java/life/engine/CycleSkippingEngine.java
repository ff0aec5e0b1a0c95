package life.engine;

import life.core.Moment;
import org.jspecify.annotations.Nullable;

/**
 * Runs another engine until the board repeats, as every finite board must, and then skips whole periods.
 *
 * <p>It uses Brent's cycle detection on every {@link #STRIDE}th generation: each such board is compared with an anchor,
 * which is moved forward at doubling distances. The search continues across calls that start from the last result.
 */
final class CycleSkippingEngine implements Engine {

    /** Long enough that comparing boards costs little, and a multiple of the periods that ash usually has. */
    private static final long STRIDE = 960;

    private final Engine engine;
    private @Nullable Search search;

    CycleSkippingEngine(Engine engine) {
        this.engine = engine;
    }

    @Override
    public Moment advance(Moment start, long generations, Watcher watcher) {
        long target = Advances.target(start, generations);
        long interval = watcher.sampleInterval();
        if (interval > 0 && interval <= STRIDE) {
            return engine.advance(start, generations, watcher); // No period fits between two samples.
        }
        if (search == null || !Advances.isSameResult(start, search.now)) {
            search = new Search(start);
        }
        Search run = search;
        Watcher unsampled = new Unsampled(watcher);
        Stepper stepper =
                (generation, limit) -> run.advanceAtMost(limit, unsampled).generation() - generation;
        Stepper.run(
                start.generation(),
                target,
                watcher,
                stepper,
                () -> run.now.board().living().population());
        return run.now;
    }

    /** The state of Brent's algorithm for one run. */
    private final class Search {

        private Moment now;
        private Moment anchor;
        private long anchorDistance = STRIDE;

        /** A multiple of the board's period, or 0 while none is known. */
        private long period;

        Search(Moment start) {
            this.now = start;
            this.anchor = start;
        }

        Moment advanceAtMost(long generations, Watcher watcher) {
            if (period > 0) {
                long rest = generations % period;
                now = engine.advance(new Moment(now.board(), now.generation() + generations - rest), rest, watcher);
            } else {
                long toComparison = STRIDE - (now.generation() - anchor.generation()) % STRIDE;
                now = engine.advance(now, Math.min(generations, toComparison), watcher);
                compareWithAnchor();
            }
            return now;
        }

        private void compareWithAnchor() {
            long distance = now.generation() - anchor.generation();
            if (distance % STRIDE == 0 && now.board().equals(anchor.board())) {
                period = distance;
            } else if (distance == anchorDistance) {
                anchor = now;
                anchorDistance *= 2;
            }
        }
    }

    /** Passes on cancellation and progress, but asks for no samples. */
    private record Unsampled(Watcher watcher) implements Watcher {

        @Override
        public boolean isCancelled() {
            return watcher.isCancelled();
        }

        @Override
        public void reached(long generation) {
            watcher.reached(generation);
        }
    }
}

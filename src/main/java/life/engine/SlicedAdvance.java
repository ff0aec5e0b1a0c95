package life.engine;

import java.math.BigInteger;
import life.core.Moment;

/** One advance that several engines run in consecutive slices. Its watcher sees what a single engine would report. */
final class SlicedAdvance {

    private final Watcher watcher;
    private final long origin;
    private final long target;
    private final long interval;
    private Moment now;
    private long lastSampled;
    private long lastReached;

    SlicedAdvance(Moment start, long generations, Watcher watcher) {
        this.watcher = watcher;
        this.origin = start.generation();
        this.target = start.generationAfter(generations);
        this.interval = watcher.sampleInterval();
        this.now = start;
    }

    Moment now() {
        return now;
    }

    long remaining() {
        return target - now.generation();
    }

    /** The most generations that an engine may skip at once. */
    long longestStep() {
        return Math.min(interval > 0 ? interval : Long.MAX_VALUE, target - origin);
    }

    boolean isFinished() {
        return remaining() == 0 || watcher.isCancelled();
    }

    /**
     * Runs one slice. If the engine throws, {@link #now} stays where the slice began.
     *
     * @param limit is told each generation that the engine reaches, and ends the slice by cancelling
     */
    void run(Engine engine, Watcher limit) {
        // An engine counts samples from its own start, so a slice that starts between two samples ends at the next.
        long toSample = Stepper.toNextSample(now.generation() - origin, interval);
        long generations = toSample < interval ? Math.min(toSample, remaining()) : remaining();
        now = engine.advance(now, generations, new SliceWatcher(limit, interval > 0 ? toSample : 0));
    }

    /** Forwards to the real watcher. A slice is run again after an engine fails, so repeated reports are dropped. */
    private final class SliceWatcher implements Watcher {

        private final Watcher limit;
        private final long sliceInterval;

        SliceWatcher(Watcher limit, long sliceInterval) {
            this.limit = limit;
            this.sliceInterval = sliceInterval;
        }

        @Override
        public boolean isCancelled() {
            return limit.isCancelled() || watcher.isCancelled();
        }

        @Override
        public void reached(long generation) {
            limit.reached(generation);
            if (generation > lastReached) {
                lastReached = generation;
                watcher.reached(generation);
            }
        }

        @Override
        public long sampleInterval() {
            return sliceInterval;
        }

        @Override
        public void sampled(long generation, BigInteger population) {
            if (generation > lastSampled) {
                lastSampled = generation;
                watcher.sampled(generation, population);
            }
        }
    }
}

package life.engine;

import java.math.BigInteger;
import java.util.function.LongSupplier;
import life.core.Moment;

/** One advance that engines run in turns, and that looks to its watcher as if a single engine had run it. */
final class Course {

    /** Where a turn ended, and how fast it got there. */
    record Turn(Moment end, Progress progress) {}

    /** A caller that asks for this many generations at once is likely to ask for more, if they come quickly. */
    private static final long HURRIED = 64;

    private static final long LOOK_AHEAD = 64;

    private final long target;
    private final Watcher watcher;
    private final long interval;
    private final long origin;
    private final LongSupplier clock;
    private final long began;
    private long lastSample;
    private long lastReached;

    Course(Moment start, long generations, Watcher watcher, LongSupplier clock) {
        this.target = Advances.target(start, generations);
        this.watcher = watcher;
        this.interval = watcher.sampleInterval();
        this.origin = start.generation();
        this.clock = clock;
        this.began = clock.getAsLong();
    }

    /** The most generations that may be passed over at once. */
    long longestLeap() {
        return interval > 0 ? Math.min(interval, target - origin) : target - origin;
    }

    long elapsed() {
        return clock.getAsLong() - began;
    }

    boolean goesOnFrom(Moment now) {
        return now.generation() < target && !watcher.isCancelled();
    }

    /** Lets an engine run up to its first report after the soft limit, but not past the hard one, in nanoseconds. */
    Turn run(Engine engine, Moment from, long soft, long hard) {
        return new Relay(from, soft, hard, false).run(engine, target);
    }

    /**
     * A turn that may be thrown away, so the watcher is not told how far it came. Its progress leaves out the loading,
     * which a leader does not repeat. It may take twice the time given.
     *
     * @param looksAhead whether to run past the target, and so show what the engine could do if it were asked for more
     */
    Turn tryOut(Engine engine, Moment from, boolean looksAhead, long nanos) {
        long length = target - origin;
        boolean beyond =
                looksAhead && interval == 0 && length >= HURRIED && length < Moment.MAX_GENERATION / LOOK_AHEAD;
        long end = beyond ? Math.min(Moment.MAX_GENERATION, origin + LOOK_AHEAD * length) : target;
        return new Relay(from, nanos, 2 * nanos, true).run(engine, end);
    }

    /**
     * Where to go on after a trial. The leader is fastest from its own last result, so a lost trial is kept only if it
     * ended the course or may have been sampled.
     */
    Moment after(Moment before, Moment tried, boolean won) {
        boolean keep = won || tried.generation() == target || interval > 0;
        return keep && tried.generation() <= target ? tried : before;
    }

    /** Stands between the watcher and the engine whose turn it is. */
    private final class Relay implements Watcher {

        private final Moment from;
        private final long soft;
        private final long hard;
        private final boolean isTrial;
        private final long turnBegan = clock.getAsLong();

        /** If the turn starts between two samples, it ends at the next, since an engine counts from its own start. */
        private final long sinceSample;

        private Progress runUp = Progress.NONE;
        private boolean over;

        Relay(Moment from, long soft, long hard, boolean isTrial) {
            this.from = from;
            this.soft = soft;
            this.hard = hard;
            this.isTrial = isTrial;
            this.sinceSample = interval > 0 ? (from.generation() - origin) % interval : 0;
        }

        Turn run(Engine engine, long until) {
            long left = until - from.generation();
            Moment end = engine.advance(from, sinceSample > 0 ? Math.min(left, sampleInterval()) : left, this);
            Progress whole = progressTo(end.generation());
            return new Turn(end, whole.generations() > runUp.generations() ? whole.minus(runUp) : whole);
        }

        @Override
        public boolean isCancelled() {
            return over || nanos() >= hard || watcher.isCancelled();
        }

        @Override
        public void reached(long generation) {
            over = nanos() >= soft;
            if (isTrial && runUp.generations() == 0) {
                runUp = progressTo(generation);
            }
            if (!isTrial && generation > lastReached) {
                lastReached = generation;
                watcher.reached(generation);
            }
        }

        @Override
        public long sampleInterval() {
            return interval - sinceSample;
        }

        /** A stretch is run again when an engine ran out of memory on it, and must not be sampled twice. */
        @Override
        public void sampled(long generation, BigInteger population) {
            if (generation > lastSample) {
                lastSample = generation;
                watcher.sampled(generation, population);
            }
        }

        private Progress progressTo(long generation) {
            return new Progress((double) (generation - from.generation()), nanos());
        }

        private long nanos() {
            return clock.getAsLong() - turnBegan;
        }
    }
}

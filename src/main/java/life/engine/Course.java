package life.engine;

import java.math.BigInteger;
import java.util.function.LongSupplier;
import life.core.Moment;

/** One advance that engines run in turns, and that looks to its watcher as if a single engine had run it. */
final class Course {

    /** Where a turn ended, and how fast it got there. */
    record Turn(Moment end, Progress progress) {}

    private final long target;
    private final Watcher watcher;
    private final long interval;
    private final long origin;
    private final LongSupplier clock;
    private final long began;
    private long lastSample;
    private long lastReached;

    Course(Moment start, long generations, Watcher watcher, LongSupplier clock) {
        this.target = Target.of(start, generations);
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

    /** Whether the course cannot do without this moment: it is the last, or it may have been sampled on the way. */
    boolean mustKeep(Moment moment) {
        return moment.generation() == target || interval > 0;
    }

    /** Lets an engine run up to its first report after the soft limit, but not past the hard one, in nanoseconds. */
    Turn run(Engine engine, Moment from, long soft, long hard) {
        return new Relay(from, soft, hard, true).run(engine);
    }

    /** Like {@link #run}, for a turn that may be thrown away, so the watcher is not told how far it came. */
    Turn tryOut(Engine engine, Moment from, long soft, long hard) {
        return new Relay(from, soft, hard, false).run(engine);
    }

    /** Stands between the watcher and the engine whose turn it is. */
    private final class Relay implements Watcher {

        private final Moment from;
        private final long soft;
        private final long hard;
        private final boolean reports;
        private final long turnBegan = clock.getAsLong();

        /** If the turn starts between two samples, it ends at the next, since an engine counts from its own start. */
        private final long sinceSample;

        private boolean over;

        Relay(Moment from, long soft, long hard, boolean reports) {
            this.from = from;
            this.soft = soft;
            this.hard = hard;
            this.reports = reports;
            this.sinceSample = interval > 0 ? (from.generation() - origin) % interval : 0;
        }

        Turn run(Engine engine) {
            long left = target - from.generation();
            Moment end = engine.advance(from, sinceSample > 0 ? Math.min(left, sampleInterval()) : left, this);
            return new Turn(end, new Progress((double) (end.generation() - from.generation()), nanos()));
        }

        @Override
        public boolean isCancelled() {
            return over || nanos() >= hard || watcher.isCancelled();
        }

        @Override
        public void reached(long generation) {
            over = nanos() >= soft;
            if (reports && generation > lastReached) {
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

        private long nanos() {
            return clock.getAsLong() - turnBegan;
        }
    }
}

package life.engine;

/**
 * How far HashLife leaps at once. Long leaps are the fastest, but a leap under way has no generation to report or to
 * stop at. So leaps start at one generation, and double whenever one took at most half of the time spent so far.
 */
final class Pace {

    private static final long BRIEF_NANOS = 20_000_000;
    private static final int SHARE = 2;

    private long longest = 1;
    private long spentNanos;

    /** The next leap: a power of two that is at most so many generations. */
    long within(long generations) {
        return Math.min(longest, Long.highestOneBit(generations));
    }

    void leapt(long generations, long nanos) {
        spentNanos += nanos;
        if (generations == longest && nanos <= Math.max(BRIEF_NANOS, spentNanos / SHARE)) {
            longest *= 2;
        }
    }

    /** The target is reached. The next advance may start as fast, but has spent no time. */
    void arrive() {
        spentNanos = 0;
    }
}

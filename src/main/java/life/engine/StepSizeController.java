package life.engine;

/**
 * How far HashLife leaps at once. Long leaps are the fastest, but a leap under way has no generation to report or to
 * stop at. So leaps start short, and grow whenever one took little time, or at most half of all spent so far.
 */
final class StepSizeController {

    private static final long FIRST_LEAP = 16;
    private static final long INSTANT_NANOS = 5_000_000;
    private static final long BRIEF_NANOS = 50_000_000;

    private long longest = FIRST_LEAP;
    private long spentNanos;

    /** The next leap: a power of two that is at most so many generations. */
    long within(long generations) {
        return Math.min(longest, Long.highestOneBit(generations));
    }

    void leapt(long generations, long nanos) {
        spentNanos += nanos;
        if (generations == longest && nanos <= Math.max(BRIEF_NANOS, spentNanos / 2)) {
            longest *= nanos <= INSTANT_NANOS ? 4 : 2;
        }
    }

    /** The target is reached. The next advance may start as fast, but has spent no time. */
    void arrive() {
        spentNanos = 0;
    }
}

package life.engine;

/**
 * Chooses the length of HashLife's steps. Long steps are the fastest, but a step in progress has no generation to
 * report or to stop at. So steps start at 16 generations, and double whenever one was cheap compared with the whole run.
 */
final class StepSizeController {

    static final long FIRST_STEP = 16;

    /** A step that takes less work than this is always cheap. */
    private static final double CHEAP = 20e6;

    /** A step is cheap up to the geometric mean of this and the run's work: 1 s after 10 s, and 8 s after 10 minutes. */
    private static final double SCALE = 100e6;

    private long longest = FIRST_STEP;
    private double runWork;

    /**
     * The next step: a power of two that divides the generations that remain. So the short steps that an uneven number
     * needs come first, while a growing pattern is still small.
     */
    long next(long remaining) {
        return Math.min(longest, Long.lowestOneBit(remaining));
    }

    void record(long step, long work) {
        runWork += (double) work;
        double cheap = Math.max(CHEAP, Math.min(runWork / 4, Math.sqrt(SCALE * runWork)));
        if (step == longest && work <= cheap) {
            longest *= 2;
        }
    }
}

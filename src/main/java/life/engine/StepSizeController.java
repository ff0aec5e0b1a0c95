package life.engine;

/**
 * Chooses the length of HashLife's steps. Long steps are the fastest, but a step in progress has no generation to
 * report or to stop at. So steps start at 16 generations, and double for as long as doubling is a real gain. Once a
 * step costs nearly twice as much as one of half the length, it doubles only when it is short compared with the run.
 */
final class StepSizeController {

    static final long FIRST_STEP = 16;

    /** Doubling was a gain if it multiplied the work by less than this. */
    private static final double GAINFUL = 1.5;

    /**
     * A step counts as short if its work is below the geometric mean of this and the whole run's. That allows a step of
     * 0.3 s after a run of 10 s, and one of 2.5 s after 10 minutes.
     */
    private static final double SHORT_STEP = 10e6;

    private long longest = FIRST_STEP;
    private double workOfHalfStep = Double.POSITIVE_INFINITY;
    private double runWork;

    /**
     * The next step: a power of two that divides the generations that remain. So the short steps that an uneven number
     * needs come first, while a growing pattern is still small.
     */
    long next(long remaining) {
        return Math.min(longest, Long.lowestOneBit(remaining));
    }

    /** Records the {@linkplain MeteredEngine work} of a step. */
    void record(long step, double work) {
        runWork += work;
        boolean isShort = work <= Math.min(runWork / 4, Math.sqrt(SHORT_STEP * runWork));
        if (step == longest && (isShort || work <= GAINFUL * workOfHalfStep)) {
            longest *= 2;
            workOfHalfStep = work;
        }
    }
}

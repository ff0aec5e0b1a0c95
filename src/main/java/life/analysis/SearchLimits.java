package life.analysis;

/**
 * How hard to look for the objects on a board.
 *
 * @param maxPeriod that is looked for
 * @param maxWork in the units of {@link WorkBudget}
 */
record SearchLimits(long maxPeriod, long maxWork) {

    /** For the object under the pointer. */
    static final SearchLimits HOVER = new SearchLimits(256, 60_000);

    /** For a board that is still changing. */
    static final SearchLimits UNSETTLED = new SearchLimits(64, 3_000_000);

    /** Where a symmetric object repeats once, its population may do so several times. */
    private static final int PERIOD_FACTOR = 16;

    /** For a board that may be settled, whose periods seem to be no longer than this. */
    static SearchLimits settled(int apparentPeriod) {
        return new SearchLimits(Math.max(512, PERIOD_FACTOR * apparentPeriod), 30_000_000);
    }
}

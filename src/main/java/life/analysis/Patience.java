package life.analysis;

/**
 * How hard to look for the objects on a board.
 *
 * @param longestPeriod that is looked for
 * @param budget in the units of {@link Effort}
 */
record Patience(long longestPeriod, long budget) {

    /** For the object under the pointer. */
    static final Patience GLANCE = new Patience(256, 60_000);

    /** For a board that is still changing. */
    static final Patience BRIEF = new Patience(64, 3_000_000);

    /** Where a symmetric object repeats once, its population may do so several times. */
    private static final int BEATS_IN_A_PERIOD = 16;

    /** For a board that may be settled, whose periods seem to be no longer than this. */
    static Patience thorough(int seemingPeriod) {
        return new Patience(Math.max(512, BEATS_IN_A_PERIOD * seemingPeriod), 30_000_000);
    }
}

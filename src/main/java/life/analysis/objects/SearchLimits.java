package life.analysis.objects;

import life.analysis.cells.WorkBudget;

/**
 * Limits on the search for the objects of a board.
 *
 * @param maxPeriod the longest period to look for
 * @param maxWork in the units of {@link WorkBudget}
 */
public record SearchLimits(long maxPeriod, long maxWork) {

    /** For the object under the pointer. */
    public static final SearchLimits HOVER = new SearchLimits(256, 60_000);

    /** For a board that is still changing. */
    public static final SearchLimits UNSETTLED = new SearchLimits(64, 3_000_000);

    /** An object's period may be a multiple of its population's, if its phases are rotations or mirror images. */
    private static final int PERIOD_FACTOR = 16;

    /** For a board that may be settled, whose population suggests periods up to {@code apparentPeriod}. */
    public static SearchLimits settled(int apparentPeriod) {
        return new SearchLimits(Math.max(512, PERIOD_FACTOR * apparentPeriod), 30_000_000);
    }
}

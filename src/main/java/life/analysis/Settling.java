package life.analysis;

import life.core.Moment;
import life.core.Point;
import org.jspecify.annotations.Nullable;

/**
 * How a board ends up.
 *
 * @param moment the first from which the board holds only objects that repeat for ever and will not meet
 * @param period the generations after which every object has its shape again and, where the edges wrap, its place too;
 *     0 if that is more than a {@code long} holds
 * @param shift how far the board as a whole moves in a period, or null if its objects fly apart or the period is 0
 */
public record Settling(
        Moment moment, Fate fate, long period, @Nullable Point shift) {

    /** What is left. */
    public enum Fate {
        /** Nothing. */
        DIED,
        /** Still lifes alone. */
        FROZEN,
        /** Something that oscillates or flies. */
        REPEATS
    }

    static Settling of(Moment moment, long period, @Nullable Point shift) {
        if (moment.board().isEmpty()) {
            return new Settling(moment, Fate.DIED, 1, new Point(0, 0));
        }
        if (period == Periods.OVERFLOW) {
            return new Settling(moment, Fate.REPEATS, 0, null);
        }
        boolean frozen = period == 1 && new Point(0, 0).equals(shift);
        return new Settling(moment, frozen ? Fate.FROZEN : Fate.REPEATS, period, shift);
    }
}

package life.analysis;

import life.analysis.objects.Periods;
import life.core.Moment;
import life.core.Point;
import org.jspecify.annotations.Nullable;

/**
 * When and how a board settles.
 *
 * @param moment the first at which the board holds only objects that repeat for ever and never interact.
 *     Its board may lack the trails and marks of a History rule.
 * @param period the generations after which every object is back in its phase and, along wrapped axes, in its position;
 *     0 if that is too large for a {@code long}
 * @param shift the displacement of the whole board in one period, or null if its objects move apart or the period is 0
 */
public record Settling(
        Moment moment, Fate fate, long period, @Nullable Point shift) {

    /** What is left on the settled board. */
    public enum Fate {
        /** Nothing. */
        DIED,
        /** Only still lifes. */
        FROZEN,
        /** At least one oscillator or spaceship. */
        REPEATS
    }

    static Settling of(Moment moment, long period, @Nullable Point shift) {
        if (moment.board().living().isEmpty() && !moment.board().automaton().fillsEmptySpace()) {
            return new Settling(moment, Fate.DIED, 1, new Point(0, 0));
        }
        if (period == Periods.OVERFLOW) {
            return new Settling(moment, Fate.REPEATS, 0, null);
        }
        boolean frozen = period == 1 && new Point(0, 0).equals(shift);
        return new Settling(moment, frozen ? Fate.FROZEN : Fate.REPEATS, period, shift);
    }
}

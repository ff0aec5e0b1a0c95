package life.analysis;

import life.analysis.objects.Periods;
import life.core.Board;
import life.core.Point;
import org.jspecify.annotations.Nullable;

/**
 * When and how a board settles.
 *
 * @param generation the first at which the board holds only objects that repeat for ever and never interact. It may be
 *     above 10^18.
 * @param ash the board at that generation. It may lack the trails and marks of a History rule. A pattern that started
 *     over 2^60 cells from the origin has been moved towards it, to give it room to run.
 * @param period the generations after which every object is back in its phase and, along wrapped axes, in its position;
 *     0 if that is too large for a {@code long}
 * @param shift the displacement of the whole board in one period, or null if its objects move apart or the period is 0
 */
public record Settling(
        long generation,
        Board ash,
        Fate fate,
        long period,
        @Nullable Point shift) implements Ending {

    /** What is left on the settled board. */
    public enum Fate {
        /** Nothing. */
        DIED,
        /** Only still lifes. */
        FROZEN,
        /** At least one oscillator or spaceship. */
        REPEATS
    }

    static Settling of(long generation, Board ash, long period, @Nullable Point shift) {
        if (ash.living().isEmpty() && !ash.automaton().fillsEmptySpace()) {
            return new Settling(generation, ash, Fate.DIED, 1, new Point(0, 0));
        }
        if (period == Periods.OVERFLOW) {
            return new Settling(generation, ash, Fate.REPEATS, 0, null);
        }
        boolean frozen = period == 1 && new Point(0, 0).equals(shift);
        return new Settling(generation, ash, frozen ? Fate.FROZEN : Fate.REPEATS, period, shift);
    }
}

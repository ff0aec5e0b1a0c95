package life.ui.service;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import life.game.StepScheduler;
import life.text.Counts;

/** The speed slider's scale. A position is the base-10 logarithm of the rate, from 1 a second to a million, then Max. */
public final class SpeedScale {

    public static final double LAST_POSITION = 6.5;

    private static final double MILLION = 6;
    private static final double[] STOPS = {1, 2, 5, 10, 20, 30, 60, 120, 300, 1e3, 3e3, 1e4, 1e5, 1e6, StepScheduler.MAX
    };

    private SpeedScale() {}

    /** The rate at a position, as a whole number with two significant digits. */
    public static double at(double position) {
        return position > (MILLION + LAST_POSITION) / 2
                ? StepScheduler.MAX
                : rounded(Math.pow(10, Math.min(MILLION, position)));
    }

    public static double positionOf(double rate) {
        return Math.min(LAST_POSITION, Math.log10(rate));
    }

    public static double faster(double rate) {
        return Arrays.stream(STOPS).filter(stop -> stop > rate).min().orElse(StepScheduler.MAX);
    }

    public static double slower(double rate) {
        return Arrays.stream(STOPS).filter(stop -> stop < rate).max().orElse(STOPS[0]);
    }

    public static String label(double rate) {
        return rate == StepScheduler.MAX ? "Max" : (rate < 1 ? "under 1" : Counts.grouped(rounded(rate))) + " /s";
    }

    private static long rounded(double rate) {
        return BigDecimal.valueOf(Math.round(rate)).round(new MathContext(2)).longValue();
    }
}

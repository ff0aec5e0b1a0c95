package life.ui.play;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import life.game.StepScheduler;
import life.text.Sentences;

/** The rates, in generations a second, at which the speed slider and its keys stop. A position is an index into them. */
public final class SpeedScale {

    private static final List<Double> STOPS = List.of(
            1.0, 2.0, 3.0, 5.0, 10.0, 15.0, 20.0, 30.0, 60.0, 120.0, 300.0, 1e3, 3e3, 1e4, 1e5, 1e6, StepScheduler.MAX);

    public static final int LAST_POSITION = STOPS.size() - 1;

    private SpeedScale() {}

    /** The rate of the stop nearest to a position. */
    public static double at(double position) {
        return STOPS.get((int) Math.max(0, Math.min(LAST_POSITION, Math.round(position))));
    }

    /** The position of the first stop that is at least as fast. A stored setting may lie between two stops. */
    public static int positionOf(double rate) {
        return (int) STOPS.stream().filter(stop -> stop < rate).count();
    }

    public static double faster(double rate) {
        return at(positionOf(Math.nextUp(rate)));
    }

    public static double slower(double rate) {
        return at(positionOf(rate) - 1);
    }

    /** Such as "10 a second", "24 billion a second" or "Max". A rate has two significant digits. */
    public static String label(double rate) {
        if (rate == StepScheduler.MAX) {
            return "Max";
        }
        double rounded = new BigDecimal(rate, new MathContext(2)).doubleValue();
        return Sentences.roughly(rounded) + " a second";
    }
}

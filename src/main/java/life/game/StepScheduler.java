package life.game;

import java.util.OptionalDouble;

/**
 * Decides how many generations to run for each frame, which is called a stride. All times are in seconds.
 *
 * <p>A stride is the number of generations that are due at the wanted rate, up to a maximum. The maximum is a power of
 * two. It doubles when a stride takes under 8 ms and shrinks when one takes over 24 ms, so the picture keeps moving
 * on a slow machine, and Max accelerates for as long as the engine does.
 *
 * <p>Strides are odd, or period-2 oscillators would look still. When the view is too far out to show them, the maximum
 * stride is the power of two itself, which HashLife runs much faster.
 */
public final class StepScheduler {

    /** The rate that means as fast as the machine goes. */
    public static final double MAX = Double.POSITIVE_INFINITY;

    private static final double FAST_SECONDS = 0.008;
    private static final double SLOW_SECONDS = 0.024;

    /** At most this much lost time is made up, so that the game does not race after a stall. */
    private static final double MAX_BACKLOG_SECONDS = 0.25;

    /** Above this stride the maximum doubles only every 0.3 s, or Max would reach generation 10^18 in a second. */
    private static final long SLOW_GROWTH_STRIDE = 1 << 14;

    private static final double SLOW_GROWTH_SECONDS = 0.3;
    private static final double MEASURING_SECONDS = 1;

    private double clock;
    private double backlog;
    private long maxStride = 1;
    private double grownAt;
    private double measuringSince;
    private double measured;
    private OptionalDouble achieved = OptionalDouble.empty();

    /** Resets the stride and the measured rate. Call it when the game is paused or edited. */
    public void restart(double now) {
        clock = now;
        backlog = 0;
        maxStride = 1;
        measuringSince = now;
        measured = 0;
        achieved = OptionalDouble.empty();
    }

    /** The stride to run now, at a rate in generations a second. It is often 0. */
    public long generationsDue(double rate, double now, boolean blinkersShow) {
        backlog = rate == MAX
                ? Double.MAX_VALUE
                : Math.min(backlog + rate * (now - clock), 1 + rate * MAX_BACKLOG_SECONDS);
        clock = now;
        if (backlog < 1) {
            return 0;
        }
        long stride = Math.min(((long) backlog - 1) | 1, blinkersShow ? maxStride | 1 : maxStride);
        backlog = rate == MAX ? 0 : backlog - stride;
        return stride;
    }

    /** Adapts the maximum stride and the measured rate to how long a stride took. */
    public void recordStride(long generations, double seconds, double now) {
        if (seconds > SLOW_SECONDS) {
            maxStride =
                    Long.highestOneBit(Math.max(1, Math.min(maxStride, (long) (generations * SLOW_SECONDS / seconds))));
        } else if (seconds < FAST_SECONDS
                && generations >= maxStride
                && (maxStride < SLOW_GROWTH_STRIDE || now - grownAt > SLOW_GROWTH_SECONDS)) {
            maxStride *= 2;
            grownAt = now;
        }
        measured += (double) generations;
        if (now - measuringSince >= MEASURING_SECONDS) {
            achieved = OptionalDouble.of(measured / (now - measuringSince));
            measuringSince = now;
            measured = 0;
        }
    }

    /** The measured generations a second. It is empty during the first second. */
    public OptionalDouble achieved() {
        return achieved;
    }
}

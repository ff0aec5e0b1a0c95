package life.game;

import java.util.OptionalDouble;

/**
 * Decides how many generations to ask for in each frame, which is called a stride. All times are in seconds.
 *
 * <p>A stride is the number of generations that are due at the wanted rate, up to a maximum that keeps doubling. It need
 * not be completed: the engine stops at the first generation that it reaches after {@link #strideSeconds}. So a slow
 * machine still gives frames, while at Max the engine sees a distant target, and can choose HashLife and long steps.
 *
 * <p>When the game plays in whole steps, this class counts each step as one generation.
 *
 * <p>Strides are odd, or period-2 oscillators would look still. When the engine cannot keep up, or the view is too far
 * out to show them at Max, a stride is a power of two, which HashLife runs much faster.
 */
public final class StepScheduler {

    /** The rate that means as fast as the machine goes. */
    public static final double MAX = Double.POSITIVE_INFINITY;

    /** The engine's time in each frame. It shrinks when frames are missed, to leave more for painting. */
    private static final double LEAST_STRIDE_SECONDS = 0.002;

    private static final double MOST_STRIDE_SECONDS = 0.010;

    /** Factors for the engine's time. They balance when 6% of the frames are missed. */
    private static final double AFTER_MISSED_FRAME = 0.8;

    private static final double AFTER_FRAME = 1.015;

    /** At 60 frames a second, strides that start further apart than this have missed a frame. */
    private static final double FRAME_SECONDS = 0.024;

    /** At most this much lost time is made up, so that the game does not race after a stall. */
    private static final double MAX_BACKLOG_SECONDS = 0.25;

    /** Up to this stride, the maximum doubles in every frame. */
    private static final long SLOW_GROWTH_STRIDE = 1 << 14;

    /** After that it doubles once in this time, or Max would take a settled board to generation 10^18 in a second. */
    private static final double SLOW_GROWTH_SECONDS = 0.12;

    /** The maximum stops growing at this many times what the engine achieves in a frame, about 10 s of its work. */
    private static final int LOOK_AHEAD = 2048;

    private static final long LARGEST_STRIDE = 1L << 59;
    private static final double MEASURING_SECONDS = 1;

    private double clock;
    private double backlog;
    private double strideSeconds = MOST_STRIDE_SECONDS;
    private long maxStride = 1;
    private long lastStride;
    private boolean wantsMore;
    private boolean keepsUp = true;
    private double grownAt;
    private double measuringSince;
    private double measured;
    private OptionalDouble achieved = OptionalDouble.empty();

    /** Resets the stride and the measured rate. Call it when the game is paused or edited. */
    public void restart(double now) {
        clock = now;
        backlog = 0;
        maxStride = 1;
        keepsUp = true;
        measuringSince = now;
        measured = 0;
        achieved = OptionalDouble.empty();
    }

    /** The stride to run now, at a rate in generations a second. It is often 0. */
    public long generationsDue(double rate, double now, boolean blinkersShow) {
        double maxBacklog = 1 + rate * MAX_BACKLOG_SECONDS;
        backlog = rate == MAX ? Double.MAX_VALUE : Math.min(backlog + rate * (now - clock), maxBacklog);
        strideSeconds *= now - clock > FRAME_SECONDS ? AFTER_MISSED_FRAME : AFTER_FRAME;
        strideSeconds = Math.max(LEAST_STRIDE_SECONDS, Math.min(MOST_STRIDE_SECONDS, strideSeconds));
        clock = now;
        if (backlog < 1) {
            return 0;
        }
        long due = Math.min((long) backlog, maxStride);
        wantsMore = due == maxStride;
        boolean odd = keepsUp && (blinkersShow || !wantsMore);
        lastStride = odd ? (due - 1) | 1 : Long.highestOneBit(due);
        return lastStride;
    }

    /** How long the engine should work on the next stride. */
    public double strideSeconds() {
        return strideSeconds;
    }

    /** Records how many generations of the last stride were run. */
    public void recordStride(long generations, double now) {
        backlog = Math.max(0, backlog - (double) generations);
        keepsUp = generations == lastStride && (keepsUp || now - clock < FRAME_SECONDS);
        if (wantsMore) {
            growMaxStride(now, (double) generations * LOOK_AHEAD);
        } else {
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

    private void growMaxStride(double now, double limit) {
        if (maxStride < SLOW_GROWTH_STRIDE) {
            maxStride *= 2;
            grownAt = now;
        }
        // One long step of HashLife may have lasted for several doublings.
        for (; now - grownAt > SLOW_GROWTH_SECONDS; grownAt += SLOW_GROWTH_SECONDS) {
            if (maxStride < Math.min((double) LARGEST_STRIDE, limit)) {
                maxStride *= 2;
            }
        }
    }
}

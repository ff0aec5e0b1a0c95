package life.game;

import java.util.OptionalDouble;

/**
 * Decides how many generations to ask for, by the clock. All times are in seconds.
 *
 * <p>A stride is what is owed at the wanted rate, up to a capacity: a power of two that grows while a stride takes less
 * than a frame and shrinks when it takes longer. So the picture keeps moving when the machine cannot keep up, and an
 * endless rate accelerates for as long as the engine does. Strides are odd, or every blinker would look frozen. From so
 * far off that no blinker shows, a full stride is the power of two itself, which HashLife takes far faster.
 */
public final class StepScheduler {

    /** The rate that means as fast as the machine goes. */
    public static final double MAX = Double.POSITIVE_INFINITY;

    private static final double QUICK = 0.008;
    private static final double SLOW = 0.024;

    /** Older debts are forgiven, so that a stall is not followed by a rush. */
    private static final double LONGEST_DEBT = 0.25;

    /** Beyond this capacity it grows at a pace that can be watched, or the last generation would come in a second. */
    private static final long BRISK_CAPACITY = 1 << 14;

    private static final double GROWTH_PAUSE = 0.3;
    private static final double MEASURING_TIME = 1;

    private double clock;
    private double owed;
    private long capacity = 1;
    private double grownAt;
    private double measuringSince;
    private double measured;
    private OptionalDouble achieved = OptionalDouble.empty();

    /** Forgets what was learnt, for a game that has been paused or changed. */
    public void restart(double now) {
        clock = now;
        owed = 0;
        capacity = 1;
        measuringSince = now;
        measured = 0;
        achieved = OptionalDouble.empty();
    }

    /** The generations to ask for now at a rate a second; often 0. */
    public long generationsDue(double rate, double now, boolean blinkersShow) {
        owed = rate == MAX ? Double.MAX_VALUE : Math.min(owed + rate * (now - clock), 1 + rate * LONGEST_DEBT);
        clock = now;
        if (owed < 1) {
            return 0;
        }
        long stride = Math.min(((long) owed - 1) | 1, blinkersShow ? capacity | 1 : capacity);
        owed = rate == MAX ? 0 : owed - stride;
        return stride;
    }

    /** Learns from a stride that went so many generations in so much time. */
    public void recordStride(long generations, double cost, double now) {
        if (cost > SLOW) {
            capacity = Long.highestOneBit(Math.max(1, Math.min(capacity, (long) (generations * SLOW / cost))));
        } else if (cost < QUICK
                && generations >= capacity
                && (capacity < BRISK_CAPACITY || now - grownAt > GROWTH_PAUSE)) {
            capacity *= 2;
            grownAt = now;
        }
        measured += (double) generations;
        if (now - measuringSince >= MEASURING_TIME) {
            achieved = OptionalDouble.of(measured / (now - measuringSince));
            measuringSince = now;
            measured = 0;
        }
    }

    /** The generations a second of late, once there has been time to measure them. */
    public OptionalDouble achieved() {
        return achieved;
    }
}

package life.analysis.objects;

import life.core.Box;
import life.core.Edges;

/**
 * Says when two boxes that move at constant velocities are close enough to interact, along one axis. Time is counted in
 * strides: a stride is a common multiple of the two periods.
 *
 * @param minShift the smallest displacement of the first box, relative to the second, at which they are close
 * @param maxShift the largest such displacement
 * @param speed the displacement in one stride
 * @param wrapSize the size of the board along this axis, or 0 if the axis does not wrap
 */
record AxisOverlap(long minShift, long maxShift, long speed, long wrapSize) {

    static final long NEVER = Long.MAX_VALUE;

    /** Two cells can interact if they share a neighbour, so if they are at most 2 apart. */
    private static final int INTERACTION_DISTANCE = 2;

    static AxisOverlap horizontal(Box first, Box second, long speed, Edges edges) {
        return new AxisOverlap(
                second.x() - first.right() - INTERACTION_DISTANCE,
                second.right() - first.x() + INTERACTION_DISTANCE,
                speed,
                wrapSize(edges, edges.width()));
    }

    static AxisOverlap vertical(Box first, Box second, long speed, Edges edges) {
        return new AxisOverlap(
                second.y() - first.bottom() - INTERACTION_DISTANCE,
                second.bottom() - first.y() + INTERACTION_DISTANCE,
                speed,
                wrapSize(edges, edges.height()));
    }

    /** Counting from the given stride, how many more pass before the boxes are close: 0 if they are now, or NEVER. */
    long stridesUntilNear(long strides) {
        // past is how far the displacement exceeds minShift, and ahead how far the box must still move to be close.
        long past = wrapSize == 0 ? strides * speed - minShift : Math.floorMod(strides * speed - minShift, wrapSize);
        if (past >= 0 && past <= maxShift - minShift) {
            return 0;
        }
        long ahead = speed < 0 ? past - (maxShift - minShift) : wrapSize - past;
        return speed == 0 || ahead < 0 ? NEVER : (ahead - 1) / Math.abs(speed) + 1;
    }

    /**
     * The number of strides after which the relative position repeats, or {@link Periods#OVERFLOW} if it never does.
     */
    long period() {
        return speed != 0 && wrapSize == 0 ? Periods.OVERFLOW : Periods.stepsToWrap(speed, wrapSize);
    }

    private static long wrapSize(Edges edges, int size) {
        return edges.surface() == Edges.Surface.WALLS ? 0 : size;
    }
}

package life.analysis;

import life.core.Box;
import life.core.Edges;

/**
 * Along one axis, when two boxes in steady motion are near enough for a cell to see both. They are so when the first
 * has moved, against the second, by between {@code least} and {@code most}, give or take whole laps of the board.
 *
 * @param speed how far the first moves against the second in one stride
 * @param wrapSize the size of the board, or 0 if it does not wrap
 */
record AxisOverlap(long minShift, long maxShift, long speed, long wrapSize) {

    static final long NEVER = Long.MAX_VALUE;

    /** The distance between two cells that are both neighbours of a third. */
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

    /** After some strides, how many more will surely pass before the boxes are near: 0 if they are, or NEVER. */
    long stridesUntilNear(long strides) {
        long past = wrapSize == 0 ? strides * speed - minShift : Math.floorMod(strides * speed - minShift, wrapSize);
        if (past >= 0 && past <= maxShift - minShift) {
            return 0;
        }
        long ahead = speed < 0 ? past - (maxShift - minShift) : wrapSize - past;
        return speed == 0 || ahead < 0 ? NEVER : (ahead - 1) / Math.abs(speed) + 1;
    }

    /** The strides after which the boxes stand to each other as they did, if they ever do. */
    long period() {
        return speed == 0 ? 1 : wrapSize == 0 ? Periods.OVERFLOW : wrapSize / Periods.gcd(wrapSize, speed);
    }

    private static long wrapSize(Edges edges, int size) {
        return edges.kind() == Edges.Kind.WALLS ? 0 : size;
    }
}

package life.analysis;

import life.core.Box;
import life.core.Edges;

/**
 * Along one axis, when two boxes in steady motion are near enough for a cell to see both. They are so when the first
 * has moved, against the second, by between {@code least} and {@code most}, give or take whole laps of the board.
 *
 * @param speed how far the first moves against the second in one stride
 * @param lap the size of the board, or 0 if it does not wrap
 */
record Approach(long least, long most, long speed, long lap) {

    static final long NEVER = Long.MAX_VALUE;

    /** The distance between two cells that are both neighbours of a third. */
    private static final int REACH = 2;

    static Approach sideways(Box first, Box second, long speed, Edges edges) {
        return new Approach(
                second.x() - first.right() - REACH,
                second.right() - first.x() + REACH,
                speed,
                lap(edges, edges.width()));
    }

    static Approach upAndDown(Box first, Box second, long speed, Edges edges) {
        return new Approach(
                second.y() - first.bottom() - REACH,
                second.bottom() - first.y() + REACH,
                speed,
                lap(edges, edges.height()));
    }

    /** After some strides, how many more will surely pass before the boxes are near: 0 if they are, or NEVER. */
    long waitAfter(long strides) {
        long past = lap == 0 ? strides * speed - least : Math.floorMod(strides * speed - least, lap);
        if (past >= 0 && past <= most - least) {
            return 0;
        }
        long ahead = speed < 0 ? past - (most - least) : lap - past;
        return speed == 0 || ahead < 0 ? NEVER : (ahead - 1) / Math.abs(speed) + 1;
    }

    /** The strides after which the boxes stand to each other as they did, if they ever do. */
    long period() {
        return speed == 0 ? 1 : lap == 0 ? Periods.ENDLESS : lap / Periods.gcd(lap, speed);
    }

    private static long lap(Edges edges, int size) {
        return edges.kind() == Edges.Kind.WALLS ? 0 : size;
    }
}

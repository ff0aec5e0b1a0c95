package life.analysis.simulation;

import java.util.Optional;
import life.core.Box;
import life.core.Moment;
import life.core.Point;

/**
 * A copy of a moment that is renumbered to generation 0 or 1, and moved away from the coordinate limit. It can be run
 * on even if the original is about to pass one of those limits.
 *
 * @param moment the copy
 * @param dx how far the copy was moved to the right
 * @param dy how far the copy was moved down
 * @param generationOffset the original's generation minus the copy's; even, so that a flashing background stays in
 *     phase
 */
public record RebasedMoment(Moment moment, long dx, long dy, long generationOffset) {

    /** Moves are multiples of this, so that ordinary patterns stay where they are and far ones move cheaply. */
    private static final long MOVE_UNIT = 1L << 60;

    public static RebasedMoment of(Moment original) {
        return of(original, original.board().bounds());
    }

    /** Moves the centre of the box towards the origin. The box must hold all the occupied cells. */
    public static RebasedMoment of(Moment original, Optional<Box> box) {
        Point centre = box.map(Box::centre).orElse(new Point(0, 0));
        long dx = -centre.x() / MOVE_UNIT * MOVE_UNIT;
        long dy = -centre.y() / MOVE_UNIT * MOVE_UNIT;
        long parity = original.generation() % 2;
        return new RebasedMoment(
                new Moment(original.board().translated(dx, dy), parity), dx, dy, original.generation() - parity);
    }

    /** Converts a generation of the copy to the original's numbering. The result may be above 10^18. */
    public long originalGeneration(long generation) {
        return generation + generationOffset;
    }
}

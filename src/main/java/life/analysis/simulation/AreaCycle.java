package life.analysis.simulation;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import life.core.Board;
import life.core.Box;
import life.core.Moment;

/**
 * An area of a board that repeats, although the whole board may not. It is the quick way to find a gun's period, and
 * works under any rule: the area round a gun repeats once the stream has crossed its edge.
 *
 * @param start the first moment at which the area is as it was a period earlier
 */
public record AreaCycle(Moment start, int period, Box area) {

    /** In cell-generations, so that the search on a large pattern ends promptly. */
    public static final long MAX_WORK = 5_000_000;

    /** Runs a board until the area has cells that it had before, for at most {@code maxGenerations}. */
    public static Optional<AreaCycle> find(Moment moment, Box area, int maxGenerations, Simulator simulator) {
        Map<Board, Integer> firstSeen = new HashMap<>();
        Moment now = moment;
        long work = 0;
        for (int elapsed = 0; elapsed <= maxGenerations && work <= MAX_WORK; elapsed++) {
            now = simulator.runTo(now, moment.generation() + elapsed);
            Integer earlier = firstSeen.putIfAbsent(now.board().cropped(area), elapsed);
            if (earlier != null) {
                return Optional.of(new AreaCycle(now, elapsed - earlier, area));
            }
            work += now.board().populationAsLong();
        }
        return Optional.empty();
    }
}

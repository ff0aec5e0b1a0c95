package life.analysis;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;

/**
 * Finds out whether a whole board returns to its own shape, by baby steps and giant steps.
 *
 * <p>It takes the fingerprints of the first <i>s</i> generations, and then of every <i>s</i>th. A cycle of any period
 * up to <i>s</i>² brings one of the later round to one of the first, so the engine runs at full speed nearly all the
 * way. A match is only a hint: the boards themselves are then compared. A cancelled search goes on where it was.
 */
final class CycleSearch {

    private final Moment start;
    private final EngineCursor cursor;
    private final long stride;
    private final long end;
    private final PopulationLimit populationLimit;
    private final Map<Long, Long> agesByFingerprint = new HashMap<>();
    private long age;
    private long candidatePeriod;

    /** Looks for periods up to {@code reach}, but gives up if the board outgrows its limit. */
    CycleSearch(Moment start, long maxPeriod, EngineCursor cursor, PopulationLimit populationLimit) {
        this.start = start;
        this.cursor = cursor.from(start);
        this.end = Math.min(maxPeriod, Moment.MAX_GENERATION - start.generation());
        this.stride = Long.highestOneBit(2 * (long) Math.sqrt((double) maxPeriod));
        this.populationLimit = populationLimit;
    }

    /** A board moved to the origin along its endless axes, on which one place is as good as another. */
    static Board shapeOf(Board board) {
        Edges edges = board.edges();
        return board.bounds()
                .map(box -> board.translated(edges.width() == 0 ? -box.x() : 0, edges.height() == 0 ? -box.y() : 0))
                .orElse(board);
    }

    /** The shortest cycle that the board is on. */
    Optional<Cycle> find(BooleanSupplier cancelled) {
        while (candidatePeriod == 0 && age < end + stride) {
            WorkBudget.stopIf(cancelled);
            Board board = after(Math.min(age, end), cancelled);
            if (populationLimit.isExceededBy(board)) {
                return Optional.empty();
            }
            lookUp(Fingerprint.of(shapeOf(board)), Math.min(age, end));
            age += age < stride ? 1 : stride;
        }
        return candidatePeriod == 0 ? Optional.empty() : confirm(cancelled);
    }

    private void lookUp(long fingerprint, long at) {
        Long earlier = agesByFingerprint.get(fingerprint);
        if (earlier != null && earlier < at) {
            candidatePeriod = at - earlier;
            if (earlier > 0) {
                cursor.from(start);
            }
        } else if (at < stride) {
            agesByFingerprint.put(fingerprint, at);
        }
    }

    private Optional<Cycle> confirm(BooleanSupplier cancelled) {
        Board later = after(candidatePeriod, cancelled);
        if (!shapeOf(later).equals(shapeOf(start.board()))) {
            return Optional.empty();
        }
        return Optional.of(Cycle.between(boxOf(start.board()), boxOf(later), candidatePeriod));
    }

    private Board after(long generations, BooleanSupplier cancelled) {
        return cursor.runTo(start.generation() + generations, cancelled).board();
    }

    private static Box boxOf(Board board) {
        return board.bounds().orElse(new Box(0, 0, 1, 1));
    }
}

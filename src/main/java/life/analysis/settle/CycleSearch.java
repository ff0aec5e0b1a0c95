package life.analysis.settle;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import life.analysis.objects.Cycle;
import life.analysis.objects.Walls;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.Point;
import life.core.automaton.LargerThanLifeRule;

/**
 * Finds whether a whole board repeats, possibly displaced, by the baby-step giant-step method.
 *
 * <p>It stores the hashes of the first <i>s</i> generations (baby steps), and then hashes every <i>s</i>th generation
 * (giant steps). If the period is at most <i>s</i>², some giant step equals a stored baby step, and the difference of
 * their generations is the period. So only about 2<i>s</i> boards are hashed, and the engine runs at full speed between
 * them. A match of hashes is confirmed by comparing the boards. The search can resume after a cancellation.
 */
public final class CycleSearch {

    private final Moment start;
    private final EngineCursor cursor;
    private final long stride;
    private final long end;
    private final long maxPopulation;
    private final Map<Long, Long> agesByFingerprint = new HashMap<>();
    private long age;
    private long candidatePeriod;

    /** Looks for periods up to {@code maxPeriod}, and gives up if the population passes {@code maxPopulation}. */
    public CycleSearch(Moment start, long maxPeriod, EngineCursor cursor, long maxPopulation) {
        this.start = start;
        this.cursor = cursor.from(start);
        this.end = Math.min(maxPeriod, Moment.MAX_GENERATION - start.generation());
        this.stride = Long.highestOneBit(2 * (long) Math.sqrt((double) maxPeriod));
        this.maxPopulation = maxPopulation;
    }

    /** Whether two boards are equal, apart from trails, marks and a displacement along their unbounded axes. */
    static boolean haveSameShape(Board a, Board b) {
        return centred(a).equals(centred(b));
    }

    /** The living cells. Among walls their position matters, so they are not moved. */
    private static Board centred(Board whole) {
        Board board = whole.living();
        if (Walls.of(whole).exist()) {
            return board;
        }
        Edges edges = board.edges();
        Point centre = boxOf(board).centre();
        long dx = edges.width() == 0 ? -centre.x() : 0;
        long dy = edges.height() == 0 ? -centre.y() : 0;
        // A move by an odd distance would turn triangular cells upside down.
        boolean triangular = board.automaton() instanceof LargerThanLifeRule rule
                && rule.neighbourhood().isTriangular();
        return board.translated(triangular ? dx + ((dx + dy) & 1) : dx, dy);
    }

    /** The shortest cycle of the board, if one is found. */
    public Optional<Cycle> find(CancellationToken token) {
        while (candidatePeriod == 0 && age < end + stride) {
            token.throwIfCancelled();
            Board board = after(Math.min(age, end), token);
            if (board.living().populationAsLong() > maxPopulation) {
                return Optional.empty();
            }
            lookUp(centred(board).fingerprint(), Math.min(age, end));
            age += age < stride ? 1 : stride;
        }
        return candidatePeriod == 0 ? Optional.empty() : confirm(token);
    }

    private void lookUp(long fingerprint, long at) {
        Long earlier = agesByFingerprint.get(fingerprint);
        if (earlier != null && earlier < at) {
            candidatePeriod = at - earlier;
            if (earlier > 0) {
                // The cursor has passed the generation that confirm() needs.
                cursor.from(start);
            }
        } else if (at < stride) {
            agesByFingerprint.put(fingerprint, at);
        }
    }

    private Optional<Cycle> confirm(CancellationToken token) {
        Board later = after(candidatePeriod, token);
        if (!haveSameShape(later, start.board())) {
            return Optional.empty();
        }
        return Optional.of(Cycle.between(boxOf(start.board()), boxOf(later), candidatePeriod));
    }

    private Board after(long generations, CancellationToken token) {
        return cursor.runTo(start.generation() + generations, token).board();
    }

    private static Box boxOf(Board board) {
        return board.living().bounds().orElse(new Box(0, 0, 1, 1));
    }
}

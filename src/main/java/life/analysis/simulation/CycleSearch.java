package life.analysis.simulation;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import life.analysis.objects.Cycle;
import life.analysis.objects.Walls;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.Point;
import life.core.rule.LargerThanLifeRule;

/**
 * Finds whether a whole board repeats, possibly displaced, by the baby-step giant-step method.
 *
 * <p>It stores the hashes of the first <i>s</i> generations (baby steps), and then hashes every <i>s</i>th generation
 * (giant steps). If the period is at most <i>s</i>², some giant step equals a stored baby step, and the difference of
 * their generations is the period. So only about 2<i>s</i> boards are hashed, and the engine runs at full speed between
 * them. A match of hashes is confirmed by comparing the boards.
 */
public final class CycleSearch {

    private final Moment start;
    private final long maxPeriod;
    private final long maxPopulation;
    private final Simulator simulator;
    private Moment reached;

    /** Looks for periods up to {@code maxPeriod}, and gives up if the population passes {@code maxPopulation}. */
    public CycleSearch(Moment start, long maxPeriod, long maxPopulation, Simulator simulator) {
        this.start = start;
        this.maxPeriod = maxPeriod;
        this.maxPopulation = maxPopulation;
        this.simulator = simulator;
        this.reached = start;
    }

    /** Whether two boards are equal, apart from trails, marks and a displacement along their unbounded axes. */
    public static boolean haveSameShape(Board a, Board b) {
        return centred(a).equals(centred(b));
    }

    /** The living cells, moved to the origin along each unbounded axis. Among wall cells they are not moved. */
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
    public Optional<Cycle> find() {
        long end = Math.min(maxPeriod, Moment.MAX_GENERATION - start.generation());
        long stride = Long.highestOneBit(2 * (long) Math.sqrt((double) maxPeriod));
        Map<Long, Long> babySteps = new HashMap<>();
        for (long step = 0; step < end + stride; step += step < stride ? 1 : stride) {
            long age = Math.min(step, end);
            reached = simulator.runTo(reached, start.generation() + age);
            if (reached.board().living().populationAsLong() > maxPopulation) {
                break;
            }
            long fingerprint = centred(reached.board()).fingerprint();
            long earlier = babySteps.getOrDefault(fingerprint, age);
            if (earlier < age) {
                return confirm(age - earlier, earlier == 0 ? reached : simulator.after(start, age - earlier));
            }
            if (age < stride) {
                babySteps.put(fingerprint, age);
            }
        }
        return Optional.empty();
    }

    /** The latest moment that the search has run to. A longer run can go on from there. */
    public Moment reached() {
        return reached;
    }

    /** The period fails this test if the hashes matched by chance, or if the board only enters its cycle later. */
    private Optional<Cycle> confirm(long period, Moment later) {
        return haveSameShape(later.board(), start.board())
                ? Optional.of(Cycle.between(boxOf(start.board()), boxOf(later.board()), period))
                : Optional.empty();
    }

    private static Box boxOf(Board board) {
        return board.living().bounds().orElse(new Box(0, 0, 1, 1));
    }
}

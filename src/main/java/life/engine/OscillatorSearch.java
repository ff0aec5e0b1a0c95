package life.engine;

import java.util.Optional;
import life.concurrent.CancellationToken;
import life.core.Box;
import life.core.Moment;

/**
 * Decides when it is worth trying to split a run's board into {@link Oscillators}, and keeps the result. An attempt is
 * made when the board's bounding box has stopped growing. It may take half as much work as the run so far, and the next
 * is made only after the run's work has tripled.
 */
final class OscillatorSearch {

    /** A box is fixed if each side has moved less than this many cells, and more slowly than c/16. */
    private static final long TOLERANCE = 64;

    private final double shortestAttempt;
    private final long budget;
    private Moment checked;
    private double nextCheck;
    private Optional<Oscillators> found = Optional.empty();

    OscillatorSearch(Moment start, double shortestAttempt, long budget) {
        this.shortestAttempt = shortestAttempt;
        this.budget = budget;
        this.checked = start;
        this.nextCheck = shortestAttempt / 2;
    }

    /**
     * The board as oscillators, if they are known or can be found now, and if they are the faster way.
     *
     * @param spent the work of the run so far
     * @param stepCost the work that the other engines would need for the longest step that the caller allows
     */
    Optional<Oscillators> find(Moment now, double spent, double stepCost, CancellationToken token) {
        double allowed = Math.max(2 * shortestAttempt, spent / 2);
        if (found.isEmpty() && spent >= nextCheck && stepCost > 4 * allowed) {
            if (hasStayedInPlace(now)) {
                found = Oscillators.of(now, allowed, budget, token);
            }
            checked = now;
            nextCheck = token.isCancelled() ? spent : 3 * spent;
        }
        return found.filter(oscillators -> oscillators.workPerJump() < stepCost);
    }

    private boolean hasStayedInPlace(Moment now) {
        Optional<Box> before = checked.board().bounds();
        Optional<Box> after = now.board().bounds();
        long generations = now.generation() - checked.generation();
        return before.isPresent()
                && after.isPresent()
                && distance(before.get(), after.get()) < Math.min(TOLERANCE, generations / 16);
    }

    private static long distance(Box a, Box b) {
        return Math.max(
                Math.max(Math.abs(a.x() - b.x()), Math.abs(a.right() - b.right())),
                Math.max(Math.abs(a.y() - b.y()), Math.abs(a.bottom() - b.bottom())));
    }
}

package life.engine;

import java.util.Optional;
import life.concurrent.CancellationToken;
import life.core.Box;
import life.core.Moment;

/**
 * Decides when it is worth trying to split a run's board into {@link Oscillators}, and keeps the result. An attempt is
 * made when the board's bounding box has stopped changing, and the run has far to go. After a failure, the next attempt
 * gets four times the work, and waits until that is a small part of the whole run.
 */
final class OscillatorSearch {

    /** The bounding box counts as unchanged if no side has moved this many cells in 16 times as many generations. */
    private static final long TOLERANCE = 64;

    /** The work that an attempt could save must be this many times what it may cost. */
    private static final double PAYOFF = 16;

    private final long budget;
    private Moment lastChecked;
    private double attemptWork;
    private double nextCheck;
    private Optional<Oscillators> found = Optional.empty();

    /** A search that starts after the run has done a fifth of the work that the first attempt may take. */
    OscillatorSearch(Moment start, double firstAttemptWork, long budget) {
        this.budget = budget;
        this.lastChecked = start;
        this.attemptWork = firstAttemptWork;
        this.nextCheck = Oscillators.supports(start.board()) ? firstAttemptWork / 5 : Double.POSITIVE_INFINITY;
    }

    /**
     * The board as oscillators, if they are known or can be found now, and if they are the faster way.
     *
     * @param spent the work of the run so far
     * @param stepCost the work that the other engines would need for the longest step that the caller allows
     */
    Optional<Oscillators> find(Moment now, double spent, double stepCost, CancellationToken token) {
        boolean isDue = spent >= nextCheck && now.generation() - lastChecked.generation() >= 16 * TOLERANCE;
        if (found.isEmpty() && isDue && stepCost > PAYOFF * attemptWork) {
            nextCheck = 2 * spent;
            if (hasStayedInPlace(now)) {
                found = Oscillators.of(now, attemptWork, budget, token);
                if (!token.isCancelled()) {
                    attemptWork *= 4;
                    nextCheck = Math.max(nextCheck, PAYOFF * attemptWork);
                }
            }
            lastChecked = now;
        }
        return found.filter(oscillators -> oscillators.workPerJump() < stepCost);
    }

    private boolean hasStayedInPlace(Moment now) {
        Optional<Box> before = lastChecked.board().bounds();
        Optional<Box> after = now.board().bounds();
        return before.isPresent() && after.isPresent() && distance(before.get(), after.get()) < TOLERANCE;
    }

    private static long distance(Box a, Box b) {
        return Math.max(
                Math.max(Math.abs(a.x() - b.x()), Math.abs(a.right() - b.right())),
                Math.max(Math.abs(a.y() - b.y()), Math.abs(a.bottom() - b.bottom())));
    }
}

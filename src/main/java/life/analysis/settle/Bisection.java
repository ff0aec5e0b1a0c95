package life.analysis.settle;

import java.util.function.BiPredicate;
import life.concurrent.CancellationToken;
import life.core.Moment;

/** Binary search for the first generation of a run that passes a test. It can resume after a cancellation. */
public final class Bisection {

    private final BiPredicate<Moment, CancellationToken> passes;
    private final Moment start;
    private final EngineCursor cursor;
    private Moment early;
    private boolean earlyFails;
    private Moment notRepeating;

    /**
     * Searches between {@code start} and {@code passing}.
     *
     * @param early a moment that probably fails; if it does, the generations before it need not be run again
     */
    public Bisection(
            BiPredicate<Moment, CancellationToken> passes,
            Moment start,
            Moment early,
            Moment notRepeating,
            EngineCursor cursor) {
        this.passes = passes;
        this.start = start;
        this.cursor = cursor;
        this.early = early;
        this.notRepeating = notRepeating;
    }

    /** A moment that passes, and either is the start or comes right after one that fails. */
    public Moment find(CancellationToken token) {
        while (!earlyFails && notRepeating.generation() > start.generation()) {
            if (passes.test(early, token)) {
                notRepeating = early;
                early = start;
            } else {
                earlyFails = true;
            }
        }
        while (notRepeating.generation() - early.generation() > 1) {
            Moment middle = cursor.from(early).runTo((early.generation() + notRepeating.generation()) / 2, token);
            if (passes.test(middle, token)) {
                notRepeating = middle;
            } else {
                early = middle;
            }
        }
        return notRepeating;
    }
}

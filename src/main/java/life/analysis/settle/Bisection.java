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
    private Moment passing;

    /**
     * Searches between {@code start} and {@code passing}.
     *
     * @param early a moment that probably fails; if it does, the generations before it need not be run again
     */
    public Bisection(
            BiPredicate<Moment, CancellationToken> passes,
            Moment start,
            Moment early,
            Moment passing,
            EngineCursor cursor) {
        this.passes = passes;
        this.start = start;
        this.cursor = cursor;
        this.early = early;
        this.passing = passing;
    }

    /** A moment that passes, and either is the start or comes right after one that fails. */
    public Moment find(CancellationToken token) {
        while (!earlyFails && passing.generation() > start.generation()) {
            if (passes.test(early, token)) {
                passing = early;
                early = start;
            } else {
                earlyFails = true;
            }
        }
        while (passing.generation() - early.generation() > 1) {
            Moment middle = cursor.from(early).runTo((early.generation() + passing.generation()) / 2, token);
            if (passes.test(middle, token)) {
                passing = middle;
            } else {
                early = middle;
            }
        }
        return passing;
    }
}

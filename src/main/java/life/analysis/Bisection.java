package life.analysis;

import java.util.function.BooleanSupplier;
import life.core.Moment;

/** Narrows down the first moment of a run that passes a test. A cancelled search goes on where it was. */
final class Bisection {

    @FunctionalInterface
    interface Test {
        boolean passes(Moment moment, BooleanSupplier cancelled);
    }

    private final Test test;
    private final Moment start;
    private final EngineCursor cursor;
    private Moment early;
    private boolean earlyFails;
    private Moment notRepeating;

    /** The early moment is a guess at one that fails, which saves running from the start if it is right. */
    Bisection(Test test, Moment start, Moment early, Moment notRepeating, EngineCursor cursor) {
        this.test = test;
        this.start = start;
        this.cursor = cursor;
        this.early = early;
        this.notRepeating = notRepeating;
    }

    /** A moment that passes, and is the start or follows one that fails. */
    Moment find(BooleanSupplier cancelled) {
        while (!earlyFails && notRepeating.generation() > start.generation()) {
            if (test.passes(early, cancelled)) {
                notRepeating = early;
                early = start;
            } else {
                earlyFails = true;
            }
        }
        while (notRepeating.generation() - early.generation() > 1) {
            Moment middle = cursor.from(early).runTo((early.generation() + notRepeating.generation()) / 2, cancelled);
            if (test.passes(middle, cancelled)) {
                notRepeating = middle;
            } else {
                early = middle;
            }
        }
        return notRepeating;
    }
}

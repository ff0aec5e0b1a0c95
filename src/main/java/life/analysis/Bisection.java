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
    private final Runner runner;
    private Moment early;
    private boolean earlyFails;
    private Moment passing;

    /** The early moment is a guess at one that fails, which saves running from the start if it is right. */
    Bisection(Test test, Moment start, Moment early, Moment passing, Runner runner) {
        this.test = test;
        this.start = start;
        this.runner = runner;
        this.early = early;
        this.passing = passing;
    }

    /** A moment that passes, and is the start or follows one that fails. */
    Moment find(BooleanSupplier cancelled) {
        while (!earlyFails && passing.generation() > start.generation()) {
            if (test.passes(early, cancelled)) {
                passing = early;
                early = start;
            } else {
                earlyFails = true;
            }
        }
        while (passing.generation() - early.generation() > 1) {
            Moment middle = runner.from(early).runTo((early.generation() + passing.generation()) / 2, cancelled);
            if (test.passes(middle, cancelled)) {
                passing = middle;
            } else {
                early = middle;
            }
        }
        return passing;
    }
}

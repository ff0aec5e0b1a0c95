package life.analysis;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/**
 * The work that a search may do. The unit is one cell for one generation, and not time, so that the answers are the
 * same on every machine.
 */
final class WorkBudget {

    private static final int WORK_BETWEEN_CHECKS = 4096;

    private final long limit;
    private final BooleanSupplier cancelled;
    private long spent;
    private long nextCheck;

    WorkBudget(long limit, BooleanSupplier cancelled) {
        this.limit = limit;
        this.cancelled = cancelled;
    }

    static void stopIf(BooleanSupplier cancelled) {
        if (cancelled.getAsBoolean()) {
            throw new CancellationException();
        }
    }

    /** Counts work, and throws if the search has been cancelled. */
    void spend(long work) {
        spent += work;
        if (spent >= nextCheck) {
            nextCheck = spent + WORK_BETWEEN_CHECKS;
            stopIf(cancelled);
        }
    }

    boolean isExhausted() {
        return spent > limit;
    }

    /** A separate allowance, which is cancelled with this one. */
    WorkBudget withLimit(long newLimit) {
        return new WorkBudget(newLimit, cancelled);
    }
}

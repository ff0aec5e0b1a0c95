package life.analysis.objects;

import life.concurrent.CancellationToken;

/**
 * Limits the work of a search, and polls for cancellation. The unit of work is one cell for one generation. It is not
 * time, so that results are the same on every machine.
 */
public final class WorkBudget {

    private static final int WORK_BETWEEN_CHECKS = 4096;

    private final long limit;
    private final CancellationToken token;
    private long spent;
    private long nextCheck;

    public WorkBudget(long limit, CancellationToken token) {
        this.limit = limit;
        this.token = token;
    }

    public static WorkBudget unlimited(CancellationToken token) {
        return new WorkBudget(Long.MAX_VALUE, token);
    }

    /** Counts work, and throws if the search has been cancelled. */
    public void spend(long work) {
        spent += work;
        if (spent >= nextCheck) {
            nextCheck = spent + WORK_BETWEEN_CHECKS;
            token.throwIfCancelled();
        }
    }

    public boolean isExhausted() {
        return spent > limit;
    }

    /** A separate, unlimited budget with the same cancellation token. */
    public WorkBudget withoutLimit() {
        return unlimited(token);
    }
}

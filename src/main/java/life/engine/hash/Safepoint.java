package life.engine.hash;

import java.util.concurrent.CancellationException;
import life.concurrent.CancellationToken;

/** The places where HashLife's tables are consistent, so that it may be cancelled or may collect its garbage. */
final class Safepoint {
    private static final int INTERVAL = 512;

    private final Runnable collectIfFull;
    private CancellationToken token = CancellationToken.never();
    private long passed;
    private long nextStop = INTERVAL;

    Safepoint(Runnable collectIfFull) {
        this.collectIfFull = collectIfFull;
    }

    /** Runs the work, and returns false if the token cancelled it before it finished. */
    boolean attempt(Runnable work, CancellationToken workToken) {
        token = workToken;
        try {
            work.run();
            return true;
        } catch (CancellationException cancelled) {
            return false;
        } finally {
            token = CancellationToken.never();
        }
    }

    void throwIfCancelled() {
        token.throwIfCancelled();
    }

    /** Counts nodes. After every 512, it checks for cancellation and lets the garbage be collected. */
    void pass(int nodes) {
        passed += nodes;
        if (passed >= nextStop) {
            nextStop = passed + INTERVAL;
            throwIfCancelled();
            collectIfFull.run();
        }
    }

    /** Counts nodes at a place where the recursion must not be stopped. */
    void count(int nodes) {
        passed += nodes;
    }

    long nodesPassed() {
        return passed;
    }
}

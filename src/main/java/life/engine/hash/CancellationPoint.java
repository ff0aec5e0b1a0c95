package life.engine.hash;

import java.util.concurrent.CancellationException;
import life.concurrent.CancellationToken;

/** Gives the recursion the token of the operation in progress. It is checked only where the tables are consistent. */
final class CancellationPoint {

    private CancellationToken token = CancellationToken.never();

    /** Runs the work, and returns false if it was cancelled before it finished. */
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

    void check() {
        token.throwIfCancelled();
    }
}

package life.concurrent;

import java.util.concurrent.CancellationException;

/**
 * Tells long-running work that it should stop. It is polled often, so it must be cheap.
 *
 * <p>{@link #never} is a method and not a constant, because a static field in an interface would keep all of that
 * interface's lambdas out of the start-up cache.
 */
@FunctionalInterface
public interface CancellationToken {

    /** Lets the work run to its end. */
    static CancellationToken never() {
        return () -> false;
    }

    /** Cancels the work when the thread that polls the token has been interrupted. */
    static CancellationToken threadInterrupt() {
        return () -> Thread.currentThread().isInterrupted();
    }

    /** Whether the work should stop. Once this returns true, it must keep returning true. */
    boolean isCancelled();

    /** Throws {@link CancellationException} if the work should stop. */
    default void throwIfCancelled() {
        if (isCancelled()) {
            throw new CancellationException();
        }
    }
}

package life.concurrent;

import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Makes a computation cancellable that has no side effects and does not poll a token, such as an edit of a board. */
public final class Abandonable {

    private static final long POLL_MILLISECONDS = 50;
    private static final ExecutorService THREADS = DaemonExecutors.pool("computation");

    private Abandonable() {}

    /**
     * Computes a value on another thread and waits for it. The token is first polled after 50 ms, so a quick computation
     * always gives its result. A cancelled one is interrupted, and its result is dropped.
     *
     * @throws CancellationException if the token is cancelled or this thread is interrupted while waiting
     * @throws CompletionException with whatever the computation threw
     */
    public static <T> T compute(Callable<T> computation, CancellationToken token) {
        Future<T> result = THREADS.submit(computation);
        try {
            while (true) {
                try {
                    return result.get(POLL_MILLISECONDS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException stillRunning) {
                    token.throwIfCancelled();
                }
            }
        } catch (ExecutionException failure) {
            throw new CompletionException(failure.getCause());
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            result.cancel(true);
        }
    }
}

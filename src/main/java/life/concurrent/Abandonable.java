package life.concurrent;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Makes a computation cancellable that has no side effects and does not poll a token, such as an edit of a board. */
public final class Abandonable {

    private static final long POLL_MILLISECONDS = 50;
    private static final ExecutorService THREADS = DaemonExecutors.pool("computation");

    private Abandonable() {}

    /**
     * Computes a value on another thread and waits for it. The token is first polled after 50 ms, so a quick computation
     * always gives its result. A cancelled one runs to its end in the background, and its result is dropped.
     *
     * @throws CancellationException if the token is cancelled while waiting
     * @throws java.util.concurrent.CompletionException with whatever the computation threw
     */
    public static <T> T compute(Supplier<T> computation, CancellationToken token) {
        CompletableFuture<T> result = CompletableFuture.supplyAsync(computation, THREADS);
        while (!result.thenApply(value -> true)
                .completeOnTimeout(false, POLL_MILLISECONDS, TimeUnit.MILLISECONDS)
                .join()) {
            token.throwIfCancelled();
        }
        return result.join();
    }
}

package life.cli;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import life.concurrent.CancellationToken;

/**
 * A token that Ctrl+C or SIGTERM cancels. The process then waits until the token is closed, for at most 20 seconds, so
 * that a subcommand can save and print what it has.
 */
final class StopSignal implements CancellationToken, AutoCloseable {

    private static final long GRACE_SECONDS = 20;

    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
    private final Thread hook = new Thread(this::cancelAndWait, "stop signal");
    private volatile boolean cancelled;
    private volatile Runnable onSignal = () -> {};

    StopSignal() {
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** Sets what stops work that does not poll the token. */
    void onSignal(Runnable stop) {
        onSignal = stop;
    }

    /** Cancels the token without ending the process. */
    void cancel() {
        cancelled = true;
    }

    @Override
    public boolean isCancelled() {
        return cancelled;
    }

    @Override
    public void close() {
        cancel();
        closed.complete(true);
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            // The hook is already running, and is about to return.
        }
    }

    private void cancelAndWait() {
        cancel();
        onSignal.run();
        closed.completeOnTimeout(false, GRACE_SECONDS, TimeUnit.SECONDS).join();
    }
}

package life.ui.inspect;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import life.concurrent.CancellationToken;
import life.concurrent.DaemonExecutors;

/**
 * Runs background analysis on one thread, where each new task cancels the one before. While the game is playing, the
 * thread sleeps three times as long as it works, which leaves the processors to the game.
 */
final class LatestTaskRunner {

    private static final long WORK_SLICE_NANOSECONDS = 10_000_000;
    private static final int SLEEP_PER_WORK = 3;

    private final ExecutorService thread;
    private final AtomicLong latestTask = new AtomicLong();
    private volatile boolean throttled;
    private boolean busy;

    /** Only the runner's own thread uses this. */
    private long workingSince;

    LatestTaskRunner(String threadName, ObservableValue<Boolean> gamePlaying) {
        thread = DaemonExecutors.singleThread(threadName);
        gamePlaying.subscribe(playing -> throttled = playing);
    }

    /** The result or failure is passed on the JavaFX thread, unless the task has been cancelled by then. */
    <T> void submit(Function<CancellationToken, T> task, Consumer<T> onResult, Consumer<Throwable> onFailure) {
        long number = latestTask.incrementAndGet();
        CancellationToken token = () -> latestTask.get() != number;
        busy = true;
        thread.execute(() -> {
            workingSince = System.nanoTime();
            try {
                token.throwIfCancelled();
                T result = task.apply(() -> {
                    sleepIfWorkedFor(WORK_SLICE_NANOSECONDS);
                    return token.isCancelled();
                });
                deliver(token, () -> onResult.accept(result));
            } catch (RuntimeException | Error failure) {
                deliver(token, () -> onFailure.accept(failure));
            }
            sleepIfWorkedFor(0);
        });
    }

    boolean isBusy() {
        return busy;
    }

    void cancel() {
        latestTask.incrementAndGet();
        busy = false;
    }

    /** While the game plays, sleeps for three times the work since the last sleep, up to 300 ms. */
    private void sleepIfWorkedFor(long nanoseconds) {
        long worked = System.nanoTime() - workingSince;
        if (worked >= nanoseconds) {
            LockSupport.parkNanos(throttled ? SLEEP_PER_WORK * Math.min(worked, 10 * WORK_SLICE_NANOSECONDS) : 0);
            workingSince = System.nanoTime();
        }
    }

    private void deliver(CancellationToken token, Runnable outcome) {
        Platform.runLater(() -> {
            if (!token.isCancelled()) {
                busy = false;
                outcome.run();
            }
        });
    }
}

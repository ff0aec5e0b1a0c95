package life.ui.common;

import java.io.IOException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import javafx.concurrent.Task;
import life.analysis.simulation.Simulator;
import life.concurrent.CancellationToken;
import life.concurrent.DaemonExecutors;
import life.concurrent.MemoryBudget;
import life.game.EngineChoice;
import org.jspecify.annotations.Nullable;

/**
 * Runs work off the JavaFX thread, and passes its result back to that thread. Starting new work cancels the earlier
 * work, whose result is then dropped. To show a progress bar, use {@link Jobs}.
 */
public final class BackgroundTask {

    /** Work that may report its progress from 0 to 1, and stops when its thread is interrupted. */
    @FunctionalInterface
    public interface Work<T> {
        T run(DoubleConsumer progress) throws IOException;
    }

    private final Executor executor;
    private @Nullable Task<?> running;

    public BackgroundTask(Executor executor) {
        this.executor = executor;
    }

    /** A task with a thread of its own. */
    public BackgroundTask(String threadName) {
        this(DaemonExecutors.singleThread(threadName));
    }

    /** A simulator for background work, on an engine of its own. Cancelling the work stops it. */
    public static Simulator newSimulator() {
        return new Simulator(
                EngineChoice.newAnalysisEngine(MemoryBudget.ofHeap()), CancellationToken.threadInterrupt());
    }

    public <T> void start(Work<T> work, Consumer<T> onResult, Consumer<Throwable> onFailure) {
        cancel();
        Task<T> task = new Task<>() {
            @Override
            protected T call() throws IOException {
                return work.run(fraction -> updateProgress(fraction, 1));
            }
        };
        task.setOnSucceeded(event -> {
            running = null;
            onResult.accept(task.getValue());
        });
        task.setOnFailed(event -> {
            running = null;
            onFailure.accept(task.getException());
        });
        running = task;
        executor.execute(task);
    }

    public boolean isRunning() {
        return running != null;
    }

    /** From 0 to 1, or negative if it is unknown. */
    double progress() {
        return running == null ? -1 : running.getProgress();
    }

    public void cancel() {
        if (running != null) {
            running.setOnSucceeded(null);
            running.setOnFailed(null);
            running.cancel();
            running = null;
        }
    }
}

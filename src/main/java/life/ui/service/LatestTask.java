package life.ui.service;

import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import javafx.concurrent.Task;
import org.jspecify.annotations.Nullable;

/** Background work for a control, with no progress bar. Each new task interrupts the one before, and drops its result. */
public final class LatestTask {

    private final Executor executor;
    private @Nullable Task<?> latest;

    public LatestTask(Executor executor) {
        this.executor = executor;
    }

    /** The result or the failure is passed on the JavaFX thread. */
    public <T> void run(Callable<T> work, Consumer<T> onResult, Consumer<Throwable> onFailure) {
        cancel();
        Task<T> task = new Task<>() {
            @Override
            protected T call() throws Exception {
                return work.call();
            }
        };
        task.setOnSucceeded(event -> {
            latest = null;
            onResult.accept(task.getValue());
        });
        task.setOnFailed(event -> {
            latest = null;
            onFailure.accept(task.getException());
        });
        latest = task;
        executor.execute(task);
    }

    public boolean isRunning() {
        return latest != null;
    }

    public void cancel() {
        if (latest != null) {
            latest.setOnSucceeded(null);
            latest.setOnFailed(null);
            latest.cancel();
            latest = null;
        }
    }
}

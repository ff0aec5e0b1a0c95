package life.ui.model;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.concurrent.Task;
import life.game.Daemons;

/** The jobs that are running, and the threads for those that bring none of their own. */
public final class Jobs implements AutoCloseable {

    /** How long a closing window waits for a file that is being written. */
    private static final long PATIENCE_SECONDS = 2;

    /** It is cancelled by interrupting its thread. */
    @FunctionalInterface
    interface Work<T> {
        T run(DoubleConsumer progress) throws IOException;
    }

    private final ExecutorService threads = Executors.newCachedThreadPool(Daemons.named("job"));
    private final ObservableList<Job> running = FXCollections.observableArrayList();
    private final ObservableList<Job> view = FXCollections.unmodifiableObservableList(running);

    public ObservableList<Job> running() {
        return view;
    }

    public void cancelAll() {
        List.copyOf(running).forEach(job -> job.cancel().run());
    }

    /** Whether the job that calls this has been cancelled. */
    static boolean isCancelled() {
        return Thread.currentThread().isInterrupted();
    }

    /** Does work off the JavaFX thread, and hands its result or failure back on it. A cancelled job has neither. */
    <T> void run(String title, Work<T> work, Consumer<T> onResult, Consumer<Throwable> onFailure) {
        Task<T> task = new Task<>() {
            @Override
            protected T call() throws IOException {
                return work.run(fraction -> updateProgress(fraction, 1));
            }
        };
        Runnable ended = track(new Job(title, task::getProgress, task::cancel));
        task.setOnCancelled(event -> ended.run());
        task.setOnSucceeded(event -> {
            ended.run();
            onResult.accept(task.getValue());
        });
        task.setOnFailed(event -> {
            ended.run();
            onFailure.accept(task.getException());
        });
        threads.execute(task);
    }

    /** Lists a job until the result is run. */
    Runnable track(Job job) {
        running.add(job);
        return () -> running.remove(job);
    }

    @Override
    public void close() {
        threads.shutdown();
        try {
            threads.awaitTermination(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        cancelAll();
    }
}

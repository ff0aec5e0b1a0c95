package life.ui.model;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.concurrent.Task;
import javafx.concurrent.Worker.State;
import life.game.Daemons;

/** The jobs that are running, and the threads for those that bring none of their own. */
public final class Jobs implements AutoCloseable {

    /** How long a closing window waits for cancelled jobs to tidy up. */
    private static final long PATIENCE_SECONDS = 2;

    /** It is cancelled by interrupting its thread. */
    @FunctionalInterface
    interface Work<T> {
        T run(DoubleConsumer progress) throws IOException;
    }

    private final ExecutorService threads = Daemons.pool("job");
    private final ObservableList<Job> running = FXCollections.observableArrayList();
    private final ObservableList<Job> view = FXCollections.unmodifiableObservableList(running);

    private int writing;
    private Runnable afterWriting = () -> {};

    public ObservableList<Job> running() {
        return view;
    }

    public void cancelAll() {
        List.copyOf(running).forEach(job -> job.cancel().ifPresent(Runnable::run));
    }

    /** Whether the job that calls this has been cancelled. */
    static boolean isCancelled() {
        return Thread.currentThread().isInterrupted();
    }

    /** Does something once no file is being written. */
    public void whenWritten(Runnable next) {
        afterWriting = () -> {};
        if (writing == 0) {
            next.run();
        } else {
            afterWriting = next;
        }
    }

    /**
     * Does work off the JavaFX thread, and hands its result or failure back on it. A cancelled job has neither.
     *
     * @return what cancels it
     */
    <T> Runnable run(String title, Work<T> work, Consumer<T> onResult, Consumer<Throwable> onFailure) {
        return start(title, work, onResult, onFailure, () -> {});
    }

    /** The same for writing a file, where being cancelled is a failure that the user must hear of. */
    <T> void write(String title, Work<T> work, Consumer<T> onResult, Consumer<Throwable> onFailure) {
        writing++;
        Consumer<Throwable> failed = failure -> {
            writing--;
            afterWriting = () -> {};
            onFailure.accept(failure);
        };
        Consumer<T> written = result -> {
            writing--;
            onResult.accept(result);
            whenWritten(afterWriting);
        };
        start(title, work, written, failed, () -> failed.accept(new InterruptedIOException("it was cancelled")));
    }

    private <T> Runnable start(
            String title, Work<T> work, Consumer<T> onResult, Consumer<Throwable> onFailure, Runnable onCancel) {
        Task<T> task = new Task<>() {
            @Override
            protected T call() throws IOException {
                return work.run(fraction -> updateProgress(fraction, 1));
            }
        };
        Runnable ended = track(new Job(title, task::getProgress, task::cancel));
        task.stateProperty().subscribe((before, state) -> {
            if (state == State.SUCCEEDED || state == State.FAILED || state == State.CANCELLED) {
                ended.run();
            }
        });
        task.setOnSucceeded(event -> onResult.accept(task.getValue()));
        task.setOnFailed(event -> onFailure.accept(task.getException()));
        task.setOnCancelled(event -> onCancel.run());
        threads.execute(task);
        return task::cancel;
    }

    /** Lists a job until the result is run. */
    Runnable track(Job job) {
        running.add(job);
        return () -> running.remove(job);
    }

    @Override
    public void close() {
        cancelAll();
        Daemons.finish(threads, PATIENCE_SECONDS);
    }
}

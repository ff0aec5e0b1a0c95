package life.ui.service;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.function.DoubleConsumer;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.concurrent.Task;
import javafx.concurrent.Worker.State;
import life.concurrent.DaemonExecutors;

/**
 * Runs work off the JavaFX thread, and lists it for the progress bar. The futures complete on the JavaFX thread.
 * Cancelling one interrupts its work.
 */
public final class Jobs implements AutoCloseable {

    /** How long a closing window waits for cancelled jobs to delete their temporary files. */
    private static final long CLOSE_TIMEOUT_SECONDS = 2;

    /** Work that reports its progress from 0 to 1, and stops when its thread is interrupted. */
    @FunctionalInterface
    public interface Work<T> {
        T run(DoubleConsumer progress) throws IOException;
    }

    private final ExecutorService threads = DaemonExecutors.pool("job");
    private final ExecutorService saveThread = DaemonExecutors.singleThread("save");
    private final ObservableList<Job> running = FXCollections.observableArrayList();
    private final ObservableList<Job> view = FXCollections.unmodifiableObservableList(running);
    private final List<CompletableFuture<?>> exports = new ArrayList<>();

    /** Oldest first. */
    public ObservableList<Job> running() {
        return view;
    }

    /** What Esc does: cancels every job except saves. */
    public void cancelAllButSaves() {
        List.copyOf(running).stream()
                .filter(Job::stopsOnEscape)
                .forEach(job -> job.cancel().ifPresent(Runnable::run));
    }

    /** What the Cancel button does: the same as Esc, and also cancels a save if that is the job on show. */
    public void cancelAll() {
        running.stream().findFirst().flatMap(Job::cancel).ifPresent(Runnable::run);
        cancelAllButSaves();
    }

    /** Completes when the running exports have ended. If one fails, it is cancelled, so that the user sees why. */
    public CompletableFuture<Void> afterExports() {
        exports.removeIf(CompletableFuture::isDone);
        return CompletableFuture.allOf(exports.toArray(CompletableFuture<?>[]::new))
                .exceptionally(reported -> {
                    throw new CancellationException();
                });
    }

    public <T> CompletableFuture<T> run(String title, Work<T> work) {
        return start(title, work, threads, true);
    }

    /** Like {@link #run}, for a file that quitting must wait for. */
    public <T> CompletableFuture<T> export(String title, Work<T> work) {
        CompletableFuture<T> result = run(title, work);
        exports.add(result);
        return result;
    }

    /** Like {@link #run}, but saves run one at a time and in order, and Esc does not cancel them. */
    public <T> CompletableFuture<T> save(String title, Work<T> work) {
        return start(title, work, saveThread, false);
    }

    /** Lists a job that runs elsewhere, until its future completes on the JavaFX thread. */
    public <T> CompletableFuture<T> track(Job job, CompletableFuture<T> result) {
        running.add(job);
        return result.whenComplete((value, failure) -> running.remove(job));
    }

    @Override
    public void close() {
        List.copyOf(running).forEach(job -> job.cancel().ifPresent(Runnable::run));
        DaemonExecutors.shutDownAndWait(List.of(threads, saveThread), CLOSE_TIMEOUT_SECONDS);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The caller gets the outcome through the future that is returned.
    private <T> CompletableFuture<T> start(String title, Work<T> work, Executor executor, boolean stopsOnEscape) {
        Task<T> task = new Task<>() {
            @Override
            protected T call() throws IOException {
                return work.run(fraction -> updateProgress(fraction, 1));
            }
        };
        Job job = new Job(title, task::getProgress, Optional.of(task::cancel), stopsOnEscape);
        running.add(job);
        CompletableFuture<T> result = new CompletableFuture<>();
        task.stateProperty().subscribe(state -> {
            if (state == State.SUCCEEDED || state == State.FAILED || state == State.CANCELLED) {
                running.remove(job);
            }
        });
        task.setOnSucceeded(event -> result.complete(task.getValue()));
        task.setOnFailed(event -> result.completeExceptionally(task.getException()));
        task.setOnCancelled(event -> result.cancel(true));
        result.whenComplete((value, failure) -> task.cancel());
        executor.execute(task);
        return result;
    }
}

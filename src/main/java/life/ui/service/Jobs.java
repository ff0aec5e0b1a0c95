package life.ui.service;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.concurrent.Task;
import javafx.concurrent.Worker.State;

/**
 * Runs a document's work off the JavaFX thread, and lists it for the progress bar. The futures complete on the JavaFX
 * thread. Cancelling one interrupts its work.
 */
public final class Jobs {

    /** Work that reports its progress from 0 to 1, and stops when its thread is interrupted. */
    @FunctionalInterface
    public interface Work<T> {
        T run(DoubleConsumer progress) throws IOException;
    }

    private final ApplicationServices application;
    private final ReadOnlyObjectWrapper<List<Job>> running = new ReadOnlyObjectWrapper<>(List.of());

    public Jobs(ApplicationServices application) {
        this.application = application;
    }

    /** Oldest first. */
    public ReadOnlyObjectProperty<List<Job>> runningProperty() {
        return running.getReadOnlyProperty();
    }

    public boolean isEmpty() {
        return running.get().isEmpty();
    }

    public void cancelAllButSaves() {
        running.get().stream().filter(Job::stopsOnEscape).forEach(Job::cancelIfPossible);
    }

    public void cancelAll() {
        running.get().forEach(Job::cancelIfPossible);
    }

    public <T> CompletableFuture<T> run(String title, Work<T> work) {
        return start(title, work, application.jobThreads(), true);
    }

    /** Like {@link #run}, but saves run one at a time and in order, and Esc does not cancel them. */
    public <T> CompletableFuture<T> save(String title, Work<T> work) {
        return start(title, work, application.saveThread(), false);
    }

    /** Lists a job that runs elsewhere, until its future completes on the JavaFX thread. */
    public <T> CompletableFuture<T> track(Job job, CompletableFuture<T> result) {
        add(job);
        return result.whenComplete((value, failure) -> remove(job));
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
        add(job);
        // The job leaves the list before the future completes, because what follows may open a modal dialog.
        task.stateProperty().subscribe(state -> {
            if (state == State.SUCCEEDED || state == State.FAILED || state == State.CANCELLED) {
                remove(job);
            }
        });
        CompletableFuture<T> result = new CompletableFuture<>();
        task.setOnSucceeded(event -> result.complete(task.getValue()));
        task.setOnFailed(event -> result.completeExceptionally(task.getException()));
        task.setOnCancelled(event -> result.cancel(true));
        result.whenComplete((value, failure) -> task.cancel());
        executor.execute(task);
        return result;
    }

    private void add(Job job) {
        running.set(Stream.concat(running.get().stream(), Stream.of(job)).toList());
    }

    private void remove(Job job) {
        List<Job> rest = new ArrayList<>(running.get());
        rest.remove(job);
        running.set(rest);
    }
}

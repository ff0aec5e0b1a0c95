package life.ui.service;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleConsumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.concurrent.Task;
import life.ui.service.Job.JobType;

/**
 * Runs a document's work off the JavaFX thread, and lists it for the progress bar. The futures complete on the JavaFX
 * thread.
 */
public final class Jobs {

    /** Work that reports its progress from 0 to 1, and stops when its thread is interrupted. */
    @FunctionalInterface
    public interface Work<T> {
        T run(DoubleConsumer progress) throws IOException;
    }

    private final ApplicationServices application;
    private final Map<CompletableFuture<?>, Job> jobsByResult = new LinkedHashMap<>();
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
        running.get().stream()
                .filter(job -> job.type() != JobType.SAVE)
                .forEach(job -> job.cancel().run());
    }

    public void cancelAll() {
        running.get().forEach(job -> job.cancel().run());
    }

    /** Stops the jobs of one type, and drops any result of theirs that has not been delivered yet. */
    public void abandon(JobType type) {
        Map.copyOf(jobsByResult).forEach((result, job) -> {
            if (job.type() == type) {
                result.cancel(true);
                job.cancel().run();
            }
        });
    }

    /** Completes when the running jobs of one type have ended. It fails if any of them does. */
    public CompletableFuture<Void> afterAll(JobType type) {
        return CompletableFuture.allOf(jobsByResult.entrySet().stream()
                .filter(entry -> entry.getValue().type() == type)
                .map(Map.Entry::getKey)
                .toArray(CompletableFuture<?>[]::new));
    }

    public <T> CompletableFuture<T> run(String title, Work<T> work) {
        return run(JobType.ORDINARY, title, work);
    }

    public <T> CompletableFuture<T> run(JobType type, String title, Work<T> work) {
        Task<T> task = new Task<>() {
            @Override
            protected T call() throws IOException {
                return work.run(fraction -> updateProgress(fraction, 1));
            }
        };
        CompletableFuture<T> result = new CompletableFuture<>();
        task.setOnSucceeded(event -> result.complete(task.getValue()));
        task.setOnFailed(event -> result.completeExceptionally(task.getException()));
        task.setOnCancelled(event -> result.cancel(true));
        (type == JobType.SAVE ? application.saveThread() : application.jobThreads()).execute(task);
        return track(new Job(type, title, task::getProgress, task::cancel), result);
    }

    /**
     * Lists a job until its work completes on the JavaFX thread. The result completes after the job has left the list, so
     * that no progress bar stays behind a dialog that opens next.
     */
    // The caller gets the outcome through the result, and futures are meant to be compared by identity.
    @SuppressWarnings({"FutureReturnValueIgnored", "CollectionUndefinedEquality"})
    public <T> CompletableFuture<T> track(Job job, CompletableFuture<T> work) {
        CompletableFuture<T> result = new CompletableFuture<>();
        jobsByResult.put(result, job);
        running.set(List.copyOf(jobsByResult.values()));
        work.whenComplete((value, failure) -> {
            jobsByResult.remove(result);
            running.set(List.copyOf(jobsByResult.values()));
            if (failure == null) {
                result.complete(value);
            } else {
                result.completeExceptionally(failure);
            }
        });
        return result;
    }
}

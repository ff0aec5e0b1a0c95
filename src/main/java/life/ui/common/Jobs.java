package life.ui.common;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import life.ui.common.BackgroundTask.Work;
import life.ui.common.Job.JobType;

/** The background work that a document's user is waiting for. It has a progress bar, and reports its own failure. */
public final class Jobs {

    private final ApplicationServices application;
    private final Notifications notifications;
    private final Map<CompletableFuture<?>, Job> jobsByResult = new LinkedHashMap<>();
    private final ReadOnlyObjectWrapper<List<Job>> running = new ReadOnlyObjectWrapper<>(List.of());

    public Jobs(ApplicationServices application, Notifications notifications) {
        this.notifications = notifications;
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

    /**
     * Stops the jobs of one type, and drops any result of theirs that has not been delivered yet. Returns false if
     * there were none.
     */
    public boolean abandon(JobType type) {
        boolean wasRunning = isRunning(type);
        Map.copyOf(jobsByResult).forEach((result, job) -> {
            if (job.type() == type) {
                result.cancel(true);
                job.cancel().run();
            }
        });
        return wasRunning;
    }

    public boolean isRunning(JobType type) {
        return running.get().stream().anyMatch(job -> job.type() == type);
    }

    /** Completes when the running jobs of one type have ended. It fails if any of them does. */
    public CompletableFuture<Void> afterAll(JobType type) {
        return CompletableFuture.allOf(jobsByResult.entrySet().stream()
                .filter(entry -> entry.getValue().type() == type)
                .map(Map.Entry::getKey)
                .toArray(CompletableFuture<?>[]::new));
    }

    public <T> void run(String title, Work<T> work, Consumer<T> onResult) {
        run(JobType.ORDINARY, title, work, onResult);
    }

    public <T> CompletableFuture<T> start(String title, Work<T> work) {
        return start(JobType.ORDINARY, title, work);
    }

    /** Runs work, and passes its result on. A failure is reported under the title, as in "Copying failed: …". */
    public <T> void run(JobType type, String title, Work<T> work, Consumer<T> onResult) {
        start(type, title, work).thenAccept(onResult).exceptionally(notifications.reportAs(title + " failed"));
    }

    /** Starts work without reporting a failure. The caller must handle a failure of the returned future. */
    public <T> CompletableFuture<T> start(JobType type, String title, Work<T> work) {
        BackgroundTask task =
                new BackgroundTask(type == JobType.SAVE ? application.saveThread() : application.jobThreads());
        CompletableFuture<T> result = new CompletableFuture<>();
        task.start(work, result::complete, result::completeExceptionally);
        Runnable cancel = () -> {
            task.cancel();
            result.cancel(true);
        };
        return track(new Job(type, title, task::progress, cancel), result);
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

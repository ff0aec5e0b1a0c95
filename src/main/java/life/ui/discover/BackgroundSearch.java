package life.ui.discover;

import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.util.Duration;
import life.search.SearchResult;
import life.search.SoupRange;
import life.search.SoupSearch;
import life.ui.common.ApplicationServices;
import life.ui.common.BackgroundTask;

/** One search with no end, and its progress for the JavaFX thread. It leaves one processor to the window. */
final class BackgroundSearch {

    private static final Duration REFRESH = Duration.millis(500);

    /** The share of the rate that its latest measurement makes up. */
    private static final double SMOOTHING = 0.3;

    /** The rate is in soups a second, and is 0 until it has been measured since the search was last resumed. */
    record SearchStatus(SearchResult result, boolean running, double rate) {}

    private final SoupSearch search;
    private final Executor background;
    private final InstantSource clock;
    private final BackgroundTask refresh;
    private final Consumer<Throwable> onFailure;
    private final PauseTransition delay = new PauseTransition(REFRESH);
    private final ReadOnlyObjectWrapper<SearchStatus> status;

    /** Cancels the latest run. */
    private AtomicBoolean cancelled = new AtomicBoolean(true);

    /** Completes on the JavaFX thread once the latest run has ended, and the status has all its soups. */
    private CompletableFuture<Void> stopped = CompletableFuture.completedFuture(null);

    private Optional<Path> file;
    private long measuredAt;
    private double unsavedSeconds;

    /** A paused search that goes on from the first soup of a result, skipping those that it has. */
    BackgroundSearch(
            SearchResult start, Optional<Path> file, ApplicationServices application, Consumer<Throwable> onFailure) {
        long first = start.ranges().stream().mapToLong(SoupRange::first).min().orElse(0);
        this.search = new SoupSearch(start, SoupRange.from(first));
        this.file = file;
        this.background = application.jobThreads();
        this.clock = application.clock();
        this.refresh = new BackgroundTask(background);
        this.onFailure = onFailure;
        this.status = new ReadOnlyObjectWrapper<>(new SearchStatus(start, false, 0));
        delay.setOnFinished(event -> refresh.start(progress -> search.result(), this::showProgress, onFailure));
    }

    ReadOnlyObjectProperty<SearchStatus> statusProperty() {
        return status.getReadOnlyProperty();
    }

    SearchResult result() {
        return status.get().result;
    }

    boolean isRunning() {
        return status.get().running;
    }

    /** The file that it was opened from or last saved to. */
    Optional<Path> file() {
        return file;
    }

    /** How long it has run since it was opened or saved. */
    double unsavedSeconds() {
        return unsavedSeconds;
    }

    /** Records a save that began when {@link #unsavedSeconds} had this value. */
    void markSaved(Path saved, double seconds) {
        file = Optional.of(saved);
        unsavedSeconds = Math.max(0, unsavedSeconds - seconds);
    }

    /** Counts searching that was done before it was opened, and is in no file of the user's. */
    void markUnsaved(double seconds) {
        unsavedSeconds += seconds;
    }

    void resume() {
        if (isRunning()) {
            return;
        }
        AtomicBoolean token = new AtomicBoolean();
        cancelled = token;
        measuredAt = clock.millis();
        status.set(new SearchStatus(result(), true, 0));
        delay.playFromStart();
        stopped = stopped.thenCompose(earlier -> search.start(Math.max(1, SoupSearch.defaultThreads() - 1), token::get))
                .exceptionally(failure -> {
                    Platform.runLater(() -> onFailure.accept(failure));
                    return null;
                })
                .thenApplyAsync(ended -> search.result(), background)
                .thenAcceptAsync(last -> showEndOfRun(token, last), Platform::runLater);
    }

    void pause() {
        cancelled.set(true);
        delay.stop();
        refresh.cancel();
        status.set(new SearchStatus(result(), false, 0));
    }

    /** The result on screen or, if the search is paused, the one that it ends with. */
    CompletableFuture<SearchResult> resultToSave() {
        return isRunning() ? CompletableFuture.completedFuture(result()) : stopped.thenApply(ended -> result());
    }

    /** Pauses as soon as the rule is seen to explode. A search that is resumed after that goes on. */
    private void showProgress(SearchResult latest) {
        SearchStatus before = status.get();
        long now = clock.millis();
        double seconds = Math.max(1, now - measuredAt) / 1e3;
        double rate = (latest.soups() - before.result.soups()) / seconds;
        measuredAt = now;
        unsavedSeconds += seconds;
        status.set(new SearchStatus(
                latest, true, before.rate == 0 ? rate : before.rate + SMOOTHING * (rate - before.rate)));
        delay.playFromStart();
        if (latest.explodes() && !before.result.explodes()) {
            pause();
        }
    }

    /** Leaves the status alone if the search has been resumed since the run was cancelled. */
    private void showEndOfRun(AtomicBoolean token, SearchResult last) {
        if (token.equals(cancelled)) {
            pause();
            status.set(new SearchStatus(last, false, 0));
        }
    }
}

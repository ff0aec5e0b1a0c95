package life.ui.discover;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.util.Duration;
import life.concurrent.DaemonExecutors;
import life.search.ResultFile;
import life.search.SearchResult;
import life.store.SearchStore;
import life.store.SearchStore.RecoveredSearch;

/** Stores an unsaved search every 10 seconds, in the background, so that a crash loses little of it. */
final class SearchAutosave {

    private static final long CLOSE_TIMEOUT_SECONDS = 10;

    private final SearchStore store;
    private final Supplier<Optional<SearchResult>> unsaved;
    private final Consumer<Throwable> onFailure;
    private final Executor thread = DaemonExecutors.singleThread("search-autosave");
    private final Timeline timer = new Timeline(new KeyFrame(Duration.seconds(10), event -> update()));

    // Only the background thread uses these two.
    private Optional<SearchResult> stored = Optional.empty();
    private boolean failing;

    /** Only the first failure of a series is reported. Both functions are called on the JavaFX thread. */
    SearchAutosave(SearchStore store, Supplier<Optional<SearchResult>> unsaved, Consumer<Throwable> onFailure) {
        this.store = store;
        this.unsaved = unsaved;
        this.onFailure = onFailure;
        timer.setCycleCount(Animation.INDEFINITE);
        timer.play();
    }

    /** Stores the unsaved search now or, if there is none, deletes the stored one. */
    void update() {
        Optional<SearchResult> result = unsaved.get();
        thread.execute(() -> write(result));
    }

    /** Deletes a recovered search that has been opened, but only once this window's own file holds it. */
    void takeOver(RecoveredSearch recovered) {
        update();
        thread.execute(() -> stored.ifPresent(own -> recovered.delete()));
    }

    /** Waits until the file is up to date and unlocked. */
    void close() {
        timer.stop();
        update();
        CompletableFuture.runAsync(store::close, thread)
                .completeOnTimeout(null, CLOSE_TIMEOUT_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    private void write(Optional<SearchResult> result) {
        try {
            if (result.isEmpty()) {
                store.delete();
            } else if (!result.equals(stored)) {
                store.write(ResultFile.toJson(result.get()));
            }
            stored = result;
            failing = false;
        } catch (IOException failure) {
            if (!failing) {
                Platform.runLater(() -> onFailure.accept(failure));
            }
            failing = true;
        }
    }
}

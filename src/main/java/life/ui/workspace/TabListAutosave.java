package life.ui.workspace;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.util.Duration;
import life.concurrent.DaemonExecutors;
import life.format.Pattern;
import life.game.GameSnapshot;
import life.game.SavedFile;
import life.render.Zoom;
import life.store.ClosedWindow;
import life.store.StoredTab;
import life.store.StoredTab.StoredView;
import life.store.TabStore;
import life.ui.playback.ViewportModel;

/** Stores the window's list of tabs within a second of any change, in the background. */
final class TabListAutosave {

    private final Workspace workspace;
    private final TabStore store;
    private final Executor thread = DaemonExecutors.singleThread("tabs");
    private final Timeline timer = new Timeline(new KeyFrame(Duration.seconds(1), event -> saveIfIdle()));
    private CompletableFuture<Void> writing = CompletableFuture.completedFuture(null);

    TabListAutosave(Workspace workspace, TabStore store) {
        this.workspace = workspace;
        this.store = store;
        timer.setCycleCount(Animation.INDEFINITE);
        timer.play();
    }

    /** Stores this window's tabs, and then deletes the lists that they replace. */
    void replace(List<ClosedWindow> earlier) {
        if (isWorthReopening()) {
            save(true);
            writing = writing.thenRunAsync(() -> earlier.forEach(ClosedWindow::delete), thread);
        }
    }

    /** The future completes when the list is written and unlocked. */
    CompletableFuture<Void> close() {
        timer.stop();
        save(true);
        return writing.thenRunAsync(store::close, thread);
    }

    private void saveIfIdle() {
        if (writing.isDone()) {
            save(false);
        }
    }

    /** Unless it is exact, a playing tab is stored at the start of its run, so that playing does not write every second. */
    private void save(boolean exact) {
        List<StoredTab> tabs = new ArrayList<>();
        Map<String, Pattern> boards = new HashMap<>();
        for (Document document : isWorthReopening() ? workspace.documents() : List.<Document>of()) {
            GameSnapshot snapshot = document.playback().snapshot();
            String id = document.autosave().idOf(snapshot.patternId());
            boolean active = document.equals(workspace.activeDocument());
            boolean changing = active && document.playback().isRunning() && !exact;
            long generation = changing ? snapshot.runStart().generation() : snapshot.generation();
            tabs.add(new StoredTab(
                    id,
                    workspace.nameOf(document),
                    snapshot.file().map(SavedFile::path),
                    generation,
                    viewOf(document.view()),
                    active));
            if (snapshot.file().isEmpty() && !Document.hasUnsavedWork(snapshot)) {
                boards.put(id, new Pattern(snapshot.history().lastEdit(), snapshot.description()));
            }
        }
        writing = writing.thenRunAsync(() -> write(tabs, boards), thread);
    }

    /** A window with only a random or empty board must not take the place of the last window that had work in it. */
    private boolean isWorthReopening() {
        Document active = workspace.activeDocument();
        return workspace.documents().size() > 1
                || !active.holdsNothingOfTheUsers()
                || !Document.nameOf(active.playback().snapshot()).isEmpty();
    }

    private void write(List<StoredTab> tabs, Map<String, Pattern> boards) {
        try {
            store.write(tabs, boards);
        } catch (IOException | OutOfMemoryError unwritable) {
            // No unsaved work is stored here, and Autosave reports a folder that cannot be written.
        }
    }

    private static Optional<StoredView> viewOf(ViewportModel view) {
        Zoom zoom = view.viewport().zoom();
        return view.isFitted()
                ? Optional.empty()
                : Optional.of(new StoredView(view.centre(), zoom.pixels(), zoom.level()));
    }
}

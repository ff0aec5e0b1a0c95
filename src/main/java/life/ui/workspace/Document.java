package life.ui.workspace;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import life.core.Board;
import life.game.Game;
import life.game.GameExecutor;
import life.game.GameSnapshot;
import life.store.Autosave;
import life.text.Failures;
import life.ui.edit.Editing;
import life.ui.inspect.Inspection;
import life.ui.playback.Playback;
import life.ui.playback.ViewportModel;
import life.ui.service.ApplicationServices;
import life.ui.service.Jobs;
import life.ui.service.Notification.Choice;
import life.ui.service.Notifications;
import life.ui.service.Preferences;

/**
 * One open board, with everything that lives as long as it does. Each part's constructor takes only the parts that it
 * uses, and a controller asks for single parts through {@link Active}.
 */
public record Document(
        GameExecutor executor,
        Autosave autosave,
        Notifications notifications,
        Jobs jobs,
        Playback playback,
        ViewportModel view,
        Editing editing,
        SaveActions saveActions,
        ExportActions exportActions,
        Inspection inspection) {

    /** A paused, untitled document. */
    static Document create(Board board, ApplicationServices application) {
        Preferences preferences = application.preferences();
        Notifications notifications = new Notifications();
        Autosave autosave = new Autosave(
                application.directories(),
                failure -> Platform.runLater(() -> notifications.ask(
                        "This board cannot be kept for recovery, so save it yourself: " + Failures.describe(failure),
                        Choice.dismiss("OK"))));
        Game game = new Game(board, application.memory());
        game.setEngine(preferences.engine().get());
        GameExecutor executor = new GameExecutor(game, snapshot -> autosave.update(snapshot.forAutosave()));
        Jobs jobs = new Jobs(application);
        Playback playback = new Playback(executor, preferences, notifications, jobs);
        ViewportModel view = new ViewportModel(playback);
        Editing editing = Editing.create(playback, view, jobs, preferences, notifications);
        return new Document(
                executor,
                autosave,
                notifications,
                jobs,
                playback,
                view,
                editing,
                new SaveActions(
                        playback, autosave, preferences.recentFiles(), application.dialogs(), jobs, notifications),
                new ExportActions(playback, view, editing.selection(), application, jobs, notifications),
                Inspection.create(playback, view, editing, application, jobs, notifications));
    }

    /** What Esc does on the board. Each press cancels one thing, in this order. */
    public void cancel() {
        if (editing.cancel()) {
            return;
        }
        if (!jobs.isEmpty()) {
            jobs.cancelAllButSaves();
        } else {
            notifications.clear();
            editing.selection().clear();
            inspection.census().choose(Optional.empty());
        }
    }

    /** Ends any mouse gesture, stops background analysis, and frees the caches for the document that is shown next. */
    void deactivate() {
        editing.deactivate();
        inspection.deactivate();
        playback.dropCaches();
    }

    /** Waits for pending edits and writes, then asks about unsaved changes. It is cancelled if the document must stay. */
    CompletableFuture<GameSnapshot> confirmClosing() {
        return playback.afterPendingCommands()
                .thenCompose(snapshot -> exportActions.afterRunningExports())
                .thenCompose(exported -> saveActions.confirmReplacing());
    }

    /** Stops its threads and listeners. The future completes when any unsaved work is in the recovery files. */
    CompletableFuture<Void> close() {
        jobs.cancelAll();
        deactivate();
        playback.close();
        return autosave.close();
    }
}

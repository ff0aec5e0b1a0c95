package life.ui.workspace;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import life.core.Board;
import life.game.Game;
import life.game.GameExecutor;
import life.game.GameSnapshot;
import life.game.SavedFile;
import life.store.Autosave;
import life.text.Failures;
import life.ui.edit.Editing;
import life.ui.inspect.Inspection;
import life.ui.inspect.MarkedObject;
import life.ui.playback.Playback;
import life.ui.playback.ViewportModel;
import life.ui.service.ApplicationServices;
import life.ui.service.Job.JobType;
import life.ui.service.Jobs;
import life.ui.service.Notification.Choice;
import life.ui.service.Notifications;
import life.ui.service.Preferences;
import org.jspecify.annotations.Nullable;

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
        Inspection inspection,
        MarkedObject markedObject) {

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
        GameExecutor executor = new GameExecutor(
                game,
                snapshot -> autosave.update(
                        snapshot.forAutosave().withSource(snapshot.file().map(SavedFile::path))));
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
                new SaveActions(playback, autosave, application, jobs, notifications),
                new ExportActions(playback, view, editing.selection(), application, jobs, notifications),
                Inspection.create(playback, view, editing, application, jobs, notifications),
                new MarkedObject(playback));
    }

    /** The name of a game's file, or else of its pattern. It is empty if there is neither. */
    public static String nameOf(GameSnapshot snapshot) {
        return snapshot.file()
                .map(file -> String.valueOf(file.path().getFileName()))
                .orElse(snapshot.description().name().strip());
    }

    /** Whether a game has edits that its file lacks or, if it has no file, any drawing. */
    public static boolean hasUnsavedWork(GameSnapshot snapshot) {
        return snapshot.isModified() || snapshot.forAutosave().unsaved().isPresent();
    }

    /** Whether it has no file and no edits, like a random board or a library pattern that was only played. */
    boolean holdsNothingOfTheUsers() {
        GameSnapshot snapshot = playback.snapshot();
        return !editing.pasteTool().isPlaced()
                && snapshot.file().isEmpty()
                && snapshot.revision() == snapshot.patternId()
                && !hasUnsavedWork(snapshot);
    }

    /** Documents are compared by identity, because their parts change. */
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(this);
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
            markedObject.clear();
        }
    }

    /** Ends any mouse gesture, stops running and analysing, and frees the caches. Saves and exports go on. */
    void deactivate() {
        editing.deactivate();
        inspection.deactivate();
        jobs.abandon(JobType.IDENTIFY);
        jobs.abandon(JobType.LOOK_AHEAD);
        playback.stopRunningAhead();
        playback.dropCaches();
    }

    /** Drops the oldest undo steps and edited boards beyond so many bytes. */
    void trimHistory(long bytes) {
        GameSnapshot snapshot = playback.snapshot();
        if (snapshot.nextUndo().isPresent() || snapshot.nextRedo().isPresent()) {
            playback.changeMetadata(game -> game.trimHistory(bytes)).exceptionally(playback.pauseOnFailure());
        }
    }

    /** Stops its threads and listeners. The future completes when any unsaved work is in the recovery files. */
    CompletableFuture<Void> close() {
        jobs.cancelAll();
        deactivate();
        playback.close();
        return autosave.close();
    }
}

package life.ui.workspace;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import javafx.application.Platform;
import life.concurrent.MemoryBudget;
import life.core.Board;
import life.core.Moment;
import life.game.Game;
import life.game.GameSnapshot;
import life.game.GameThread;
import life.game.piece.Arrangement;
import life.learn.Exercise;
import life.render.Zoom;
import life.store.Autosave;
import life.store.StoredTab.StoredView;
import life.store.TabState;
import life.ui.common.Active;
import life.ui.common.ApplicationServices;
import life.ui.common.Job.JobType;
import life.ui.common.Jobs;
import life.ui.common.Notifications;
import life.ui.common.Preferences;
import life.ui.edit.Editing;
import life.ui.export.Exporter;
import life.ui.inspect.Inspection;
import life.ui.label.LabelEditor;
import life.ui.learn.Practice;
import life.ui.play.Playback;
import life.ui.play.ViewportModel;
import org.jspecify.annotations.Nullable;

/**
 * One open board, with everything that lives as long as it does. Each part's constructor takes only the parts that it
 * uses, and a controller asks for single parts through {@link Active}.
 *
 * @param id tells it from the documents of all other windows and launches
 * @param practice present in the tab of a lesson or challenge
 */
public record Document(
        String id,
        Notifications notifications,
        Jobs jobs,
        Playback playback,
        ViewportModel view,
        Editing editing,
        LabelEditor labels,
        PatternSaver saver,
        Exporter exporter,
        Inspection inspection,
        Optional<Practice> practice) {

    /** A paused, untitled document. */
    static Document create(Board board, Optional<Exercise> exercise, ApplicationServices application) {
        Preferences preferences = application.preferences();
        Notifications notifications = new Notifications();
        String id = UUID.randomUUID().toString();
        Game game = new Game(board, MemoryBudget.ofHeap());
        game.setEngine(preferences.engine().get());
        GameThread gameThread = new GameThread(game, Platform::runLater, replaced -> {
            if (hasUnsavedWork(replaced, exercise.isPresent())) {
                keepAsCleared(id, replaced, application.autosave());
            }
        });
        Jobs jobs = new Jobs(application, notifications);
        Playback playback = new Playback(gameThread, preferences, notifications, jobs);
        ViewportModel view = new ViewportModel(playback);
        Editing editing = Editing.create(playback, view, jobs, preferences, notifications);
        return new Document(
                id,
                notifications,
                jobs,
                playback,
                view,
                editing,
                new LabelEditor(playback, view),
                new PatternSaver(playback, application, jobs, notifications),
                new Exporter(playback, view, editing.selection(), application, jobs, notifications),
                Inspection.create(playback, view, editing, preferences, notifications),
                exercise.map(chosen -> new Practice(chosen, playback, view, editing, notifications, preferences)));
    }

    /** Whether a state of this document's game has work that closing would lose. */
    public boolean hasUnsavedWork(GameSnapshot snapshot) {
        return hasUnsavedWork(snapshot, practice.isPresent());
    }

    /** An attempt at an exercise does not count as work, unless the user has saved it to a file. */
    private static boolean hasUnsavedWork(GameSnapshot snapshot, boolean isExercise) {
        return isExercise ? snapshot.isModified() : snapshot.hasUnsavedWork();
    }

    /** Whether it is an exercise that has no file, so that nothing of it is kept once it closes. */
    boolean isDisposable() {
        return practice.isPresent() && playback.snapshot().file().isEmpty();
    }

    /** The name of a game's file, or else of its pattern. It is empty if there is neither. */
    public static String nameOf(GameSnapshot snapshot) {
        return snapshot.file()
                .map(file -> String.valueOf(file.path().getFileName()))
                .orElse(snapshot.description().name().strip());
    }

    /**
     * What to store of this tab.
     *
     * @param exact false to store a playing game at the start of its run, so that playing alone changes nothing stored
     */
    TabState state(String name, boolean active, boolean exact) {
        GameSnapshot snapshot = playback.snapshot();
        Optional<Arrangement> piece = editing.pasteTool().placedPiece();
        boolean changing = active && playback.isRunning() && piece.isEmpty() && !exact;
        Map<Long, Moment> boards = new TreeMap<>();
        snapshot.history().boards().forEach(board -> boards.put(board.generation(), board));
        // A piece belongs to one generation, which must come back even if it would take long to replay.
        piece.ifPresent(floating -> boards.put(snapshot.generation(), snapshot.now()));
        Zoom zoom = view.viewport().zoom();
        return new TabState(
                storedId(id, snapshot),
                name,
                snapshot.description(),
                List.copyOf(boards.values()),
                snapshot.file(),
                snapshot.hasUnsavedWork() || piece.isPresent(),
                changing ? snapshot.runStart().generation() : snapshot.generation(),
                view.isFitted()
                        ? Optional.empty()
                        : Optional.of(
                                new StoredView(view.centre().x(), view.centre().y(), zoom.pixels(), zoom.level())),
                piece,
                active);
    }

    /** Puts the unsaved work of a game, if it has any, among the cleared drawings. Any thread may call it. */
    static void keepAsCleared(String documentId, GameSnapshot snapshot, Autosave autosave) {
        if (snapshot.hasUnsavedWork()) {
            autosave.keepCleared(new TabState(
                    storedId(documentId, snapshot),
                    nameOf(snapshot).isEmpty() ? "Untitled" : nameOf(snapshot),
                    snapshot.description(),
                    snapshot.history().boards(),
                    snapshot.file(),
                    true,
                    snapshot.history().start().generation(),
                    Optional.empty(),
                    Optional.empty(),
                    true));
        }
    }

    private static String storedId(String documentId, GameSnapshot snapshot) {
        return documentId + "/" + snapshot.patternId();
    }

    /** Whether it has no file and no edits, like a random board or a library pattern that was only played. */
    boolean holdsNothingOfTheUsers() {
        GameSnapshot snapshot = playback.snapshot();
        return practice.isEmpty()
                && !editing.pasteTool().isPlaced()
                && snapshot.file().isEmpty()
                && snapshot.revision() == snapshot.patternId()
                && !snapshot.hasUnsavedWork();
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

    /** What Esc does on the board. Each press cancels one thing, in this order. Returns false if there was none. */
    public boolean cancel() {
        if (!jobs.isRunning(JobType.FIND_PATTERN) && editing.cancel()) {
            return true;
        }
        if (!jobs.isEmpty()) {
            jobs.cancelAllButSaves();
            return true;
        }
        boolean hadSomething = !notifications.shownProperty().get().isEmpty()
                || editing.selection().area().isPresent();
        notifications.clear();
        editing.selection().clear();
        inspection.census().choose(Optional.empty());
        inspection.markedObject().clear();
        return hadSomething;
    }

    /** Ends any mouse gesture, stops running and analysing, and frees the caches. Saves and exports go on. */
    void deactivate() {
        editing.deactivate();
        inspection.deactivate();
        jobs.abandon(JobType.FIND_APPEARANCE);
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

    /** Stops its threads and listeners. A save that has started goes on. */
    void close() {
        jobs.cancelAllButSaves();
        deactivate();
        playback.close();
    }
}

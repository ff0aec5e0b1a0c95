package life.ui.workspace;

import javafx.application.Platform;
import life.core.Board;
import life.game.Game;
import life.game.GameExecutor;
import life.store.AppDirectories;
import life.store.Autosave;
import life.store.Recovery;
import life.store.Settings;
import life.text.Failures;
import life.ui.edit.BoardActions;
import life.ui.edit.DrawTool;
import life.ui.edit.NotesModel;
import life.ui.edit.PasteTool;
import life.ui.edit.Selection;
import life.ui.edit.UndoActions;
import life.ui.files.ExportActions;
import life.ui.files.SaveActions;
import life.ui.inspect.AnalysisActions;
import life.ui.inspect.CensusModel;
import life.ui.inspect.HoverInspector;
import life.ui.inspect.SettlingMonitor;
import life.ui.playback.Playback;
import life.ui.playback.ViewportModel;
import life.ui.service.Dialogs;
import life.ui.service.Jobs;
import life.ui.service.Notification.Choice;
import life.ui.service.Notifications;
import life.ui.service.Preferences;
import life.ui.service.RecentFiles;

/** The models of one window, wired together. */
public record Models(
        GameExecutor executor,
        Autosave autosave,
        Preferences preferences,
        Notifications notifications,
        Jobs jobs,
        Playback playback,
        ViewportModel view,
        UndoActions undo,
        BoardActions boardActions,
        DrawTool drawTool,
        Selection selection,
        PasteTool pasteTool,
        SaveActions saveActions,
        OpenActions openActions,
        ClipboardActions clipboardActions,
        ExportActions exportActions,
        RecoveryPrompt recoveryPrompt,
        SettlingMonitor settling,
        AnalysisActions analysisActions,
        CensusModel census,
        HoverInspector hoverInspector,
        NotesModel notes)
        implements AutoCloseable {

    /** Models of a paused game on a board with walls, which is random or else empty. */
    public static Models create(Settings settings, boolean random, AppDirectories directories, Dialogs dialogs) {
        Board empty = Board.empty(BoardActions.FIRST_EDGES);
        Preferences preferences = Preferences.from(settings);
        Notifications notifications = new Notifications();
        Jobs jobs = new Jobs();
        Autosave autosave = new Autosave(
                directories,
                failure -> Platform.runLater(() -> notifications.ask(
                        "This board cannot be kept for recovery, so save it yourself: " + Failures.describe(failure),
                        new Choice("OK", () -> {}))));
        GameExecutor executor = new GameExecutor(
                new Game(random ? BoardActions.withSoup(empty, empty.edges().box(), settings.density()) : empty),
                snapshot -> autosave.update(snapshot.forAutosave()));
        RecentFiles recent = new RecentFiles(preferences.recentFiles());
        Playback playback = new Playback(executor, preferences, notifications, jobs);
        ViewportModel view = new ViewportModel(playback);
        UndoActions undo = new UndoActions(playback, view);
        BoardActions boardActions = new BoardActions(playback, view, undo, preferences, notifications);
        DrawTool drawTool = new DrawTool(playback, view);
        Selection selection = new Selection(playback, drawTool, boardActions, preferences, notifications);
        PasteTool pasteTool = new PasteTool(playback, view, drawTool, selection, boardActions, notifications);
        SaveActions saveActions = new SaveActions(playback, autosave, recent, dialogs, jobs, notifications);
        OpenActions openActions = new OpenActions(playback, view, saveActions, recent, dialogs, jobs, notifications);
        return new Models(
                executor,
                autosave,
                preferences,
                notifications,
                jobs,
                playback,
                view,
                undo,
                boardActions,
                drawTool,
                selection,
                pasteTool,
                saveActions,
                openActions,
                new ClipboardActions(playback, selection, pasteTool, openActions, jobs, notifications),
                new ExportActions(playback, view, selection, preferences, recent, dialogs, jobs, notifications),
                new RecoveryPrompt(new Recovery(directories), autosave, openActions, saveActions, jobs, notifications),
                new SettlingMonitor(playback, preferences, notifications),
                new AnalysisActions(playback, selection, jobs, notifications),
                new CensusModel(playback),
                new HoverInspector(playback, drawTool, selection, jobs, notifications),
                new NotesModel(playback));
    }

    @Override
    public void close() {
        executor.close();
        settling.close();
        census.close();
        hoverInspector.close();
        autosave.close();
        jobs.close();
    }
}

package life.ui.edit;

import java.util.Optional;
import life.ui.playback.Playback;
import life.ui.playback.ViewportModel;
import life.ui.service.Jobs;
import life.ui.service.Notifications;
import life.ui.service.Preferences;

/** The parts of a document that edit its board. */
public record Editing(
        BoardCursor cursor, DrawTool drawTool, Selection selection, PasteTool pasteTool, BoardActions boardActions) {

    public static Editing create(
            Playback playback, ViewportModel view, Jobs jobs, Preferences preferences, Notifications notifications) {
        BoardCursor cursor = new BoardCursor(playback, view);
        BoardActions boardActions = new BoardActions(playback, view, preferences, notifications);
        Selection selection = new Selection(playback, cursor, jobs, preferences, notifications);
        PasteTool pasteTool = new PasteTool(playback, view, cursor, selection, boardActions, notifications);
        return new Editing(cursor, new DrawTool(playback), selection, pasteTool, boardActions);
    }

    /** Cancels the edit in progress. Returns false if there was none. */
    public boolean cancel() {
        boolean floating = pasteTool.isFloating();
        pasteTool.cancel();
        return floating;
    }

    /** Ends any mouse gesture, because the document is about to be hidden. */
    public void deactivate() {
        drawTool.endStroke();
        pasteTool.cancel();
        cursor.cellProperty().set(Optional.empty());
    }
}

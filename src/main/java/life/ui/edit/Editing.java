package life.ui.edit;

import java.util.Optional;
import life.core.Box;
import life.game.ChangeKind;
import life.ui.playback.Playback;
import life.ui.playback.ViewportModel;
import life.ui.service.Jobs;
import life.ui.service.Notifications;
import life.ui.service.Preferences;

/** The parts of a document that edit its board. */
public record Editing(
        BoardCursor cursor,
        DrawTool drawTool,
        Selection selection,
        PasteTool pasteTool,
        ForecastModel forecast,
        ReactionFinder reactionFinder,
        BoardActions boardActions) {

    public static Editing create(
            Playback playback, ViewportModel view, Jobs jobs, Preferences preferences, Notifications notifications) {
        BoardCursor cursor = new BoardCursor(playback, view);
        BoardActions boardActions = new BoardActions(playback, view, preferences, notifications);
        Selection selection = new Selection(playback, cursor, jobs, preferences, notifications);
        PieceNotices notices = new PieceNotices(playback, boardActions, notifications);
        PasteTool pasteTool = new PasteTool(playback, view, cursor, selection, notices, jobs);
        ReactionFinder reactionFinder = new ReactionFinder(playback, pasteTool, jobs, notifications);
        return new Editing(
                cursor,
                new DrawTool(playback, cursor, notifications),
                selection,
                pasteTool,
                new ForecastModel(playback, pasteTool),
                reactionFinder,
                boardActions);
    }

    /** Cancels the edit in progress. Returns false if there was none. */
    public boolean cancel() {
        if (reactionFinder.cancel() || drawTool.cancelStroke()) {
            return true;
        }
        boolean floating = pasteTool.isFloating();
        pasteTool.cancel();
        return floating;
    }

    /** Makes a piece that has been placed part of the board. Call it before the board is saved or closed. */
    public void putDownPiece() {
        pasteTool.putDownIfPlaced();
    }

    /** Undoes the last change and restores its selection. A placed piece is put down first, so that Redo brings it back. */
    public void undo() {
        if (pasteTool.isPlaced()) {
            selection.history().ifEdited(this::putDownPiece, this::undo);
        } else if (pasteTool.isFloating()) {
            pasteTool.cancel();
        } else {
            selection.history().replay(boardActions::undo, this::restoreSelection);
        }
    }

    public void redo() {
        selection.history().replay(boardActions::redo, this::restoreSelection);
    }

    /** Throws the floating piece away, or else erases the selection. */
    public void erase() {
        if (pasteTool.isFloating()) {
            pasteTool.discard(ChangeKind.ERASE_INSIDE);
        } else {
            selection.eraseInside();
        }
    }

    /** Ends any mouse gesture and puts the piece down, because the document is about to be hidden. */
    public void deactivate() {
        drawTool.cancelStroke();
        putDownPiece();
        pasteTool.cancel();
        cursor.cellProperty().set(Optional.empty());
    }

    private void restoreSelection(Optional<Box> area) {
        if (!pasteTool.isFloating()) {
            selection.set(area);
        }
    }
}

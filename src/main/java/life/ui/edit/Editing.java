package life.ui.edit;

import java.util.Optional;
import life.core.Board;
import life.core.Box;
import life.game.ChangeKind;
import life.game.piece.FloatingSelection;
import life.ui.common.Jobs;
import life.ui.common.Notifications;
import life.ui.common.Preferences;
import life.ui.play.Playback;
import life.ui.play.ViewportModel;

/** The parts of a document that edit its board. */
public record Editing(
        BoardCursor cursor,
        DrawTool drawTool,
        Selection selection,
        PasteTool pasteTool,
        Snapper snapper,
        ForecastModel forecast,
        ReactionFinder reactionFinder,
        BoardEditor boardEditor) {

    public static Editing create(
            Playback playback, ViewportModel view, Jobs jobs, Preferences preferences, Notifications notifications) {
        BoardCursor cursor = new BoardCursor(playback, view);
        BoardEditor boardEditor = new BoardEditor(playback, view, preferences, notifications);
        Selection selection = new Selection(playback, cursor, jobs, preferences);
        PieceNotices notices = new PieceNotices(playback, boardEditor, notifications);
        PasteTool pasteTool = new PasteTool(playback, view, cursor, selection, notices, jobs);
        ReactionFinder reactionFinder = new ReactionFinder(playback, pasteTool, jobs, notifications);
        return new Editing(
                cursor,
                new DrawTool(playback, cursor, notifications),
                selection,
                pasteTool,
                new Snapper(playback, pasteTool, cursor, notifications),
                new ForecastModel(playback, pasteTool),
                reactionFinder,
                boardEditor);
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
            selection.history().replay(boardEditor::undo, this::restoreSelection);
        }
    }

    public void redo() {
        selection.history().replay(boardEditor::redo, this::restoreSelection);
    }

    /** Throws the floating piece away, or else erases the selection. */
    public void erase() {
        if (pasteTool.isFloating()) {
            pasteTool.discard(ChangeKind.ERASE_INSIDE);
        } else {
            selection.eraseInside();
        }
    }

    /** Floats a shape, such as a text, as cells of the drawing state under a board's rule. */
    public void pasteShape(Board shape, Board target) {
        Board empty =
                FloatingSelection.of(target.cleared(), new Box(0, 0, 1, 1)).cells();
        pasteTool.startPaste(empty.withState(shape, drawTool.occupiedState()));
    }

    /** Makes the selection the whole board, with edges that wrap. */
    public void makeTorus() {
        selection
                .area()
                .ifPresent(area -> selection.editAndSelect(() -> boardEditor.makeTorus(area), Optional.empty()));
    }

    /** Ends any mouse gesture and puts the piece down, because the document is about to be hidden. */
    public void deactivate() {
        drawTool.cancelStroke();
        pasteTool.putDownOrCancel();
        cursor.cellProperty().set(Optional.empty());
    }

    private void restoreSelection(Optional<Box> area) {
        if (!pasteTool.isFloating()) {
            selection.set(area);
        }
    }
}

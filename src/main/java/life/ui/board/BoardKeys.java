package life.ui.board;

import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import life.ui.edit.BoardCursor;
import life.ui.edit.PasteTool;
import life.ui.edit.Selection;
import life.ui.playback.ViewportModel;
import life.ui.workspace.Active;

/**
 * The keys of the board itself. The arrows alone pan. With Shift they move the cursor, with Ctrl or Cmd the selection, and
 * with both they select. Enter puts a floating piece down.
 */
public record BoardKeys(
        Active<ViewportModel> view,
        Active<BoardCursor> cursor,
        Active<Selection> selection,
        Active<PasteTool> pasteTool) {

    private static final int PAN_PIXELS = 60;

    void listenTo(Node board) {
        board.setOnKeyPressed(event -> {
            if (!board.equals(event.getTarget())) {
                return;
            }
            switch (event.getCode()) {
                case ENTER -> enter(event);
                case LEFT -> arrow(event, -1, 0);
                case RIGHT -> arrow(event, 1, 0);
                case UP -> arrow(event, 0, -1);
                case DOWN -> arrow(event, 0, 1);
                default -> {}
            }
        });
    }

    private void enter(KeyEvent event) {
        if (pasteTool.get().isFloating() && !event.isShiftDown()) {
            event.consume();
            pasteTool.get().putDown();
        }
    }

    private void arrow(KeyEvent event, int dx, int dy) {
        event.consume();
        if (event.isShiftDown() && event.isShortcutDown()) {
            selection.get().extend(dx, dy);
        } else if (event.isShiftDown()) {
            cursor.get().move(dx, dy);
        } else if (event.isShortcutDown()) {
            pasteTool.get().moveBy(dx, dy);
        } else {
            view.get().pan(-dx * PAN_PIXELS, -dy * PAN_PIXELS);
        }
    }
}

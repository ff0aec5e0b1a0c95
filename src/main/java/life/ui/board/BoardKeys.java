package life.ui.board;

import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import life.ui.common.Active;
import life.ui.edit.Editing;
import life.ui.play.ViewportModel;

/**
 * The keys of the board itself. The arrows alone pan. With Shift they move the cursor, with Ctrl or Cmd the selection, and
 * with both they select. Enter puts a floating piece down.
 */
record BoardKeys(Active<ViewportModel> view, Active<Editing> editing) {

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
        if (editing.get().pasteTool().isFloating() && !event.isShiftDown()) {
            event.consume();
            editing.get().pasteTool().putDown();
        }
    }

    private void arrow(KeyEvent event, int dx, int dy) {
        event.consume();
        if (event.isShiftDown() && event.isShortcutDown()) {
            editing.get().selection().extend(dx, dy);
        } else if (event.isShiftDown()) {
            editing.get().cursor().move(dx, dy);
        } else if (event.isShortcutDown()) {
            editing.get().pasteTool().moveBy(dx, dy);
        } else {
            view.get().pan(-dx * PAN_PIXELS, -dy * PAN_PIXELS);
        }
    }
}

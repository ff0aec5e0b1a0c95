package life.ui.board;

import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import life.ui.workspace.Models;

/** The arrow keys on the board. Alone they pan. Shift moves the cursor, Ctrl or Cmd the selection, and both select. */
final class BoardKeys {

    private static final int PAN_PIXELS = 60;

    private final Models models;

    BoardKeys(Models models) {
        this.models = models;
    }

    void listenTo(Node board) {
        board.setOnKeyPressed(event -> {
            switch (event.getCode()) {
                case LEFT -> arrow(event, -1, 0);
                case RIGHT -> arrow(event, 1, 0);
                case UP -> arrow(event, 0, -1);
                case DOWN -> arrow(event, 0, 1);
                default -> {}
            }
        });
    }

    private void arrow(KeyEvent event, int dx, int dy) {
        event.consume();
        if (event.isShiftDown() && event.isShortcutDown()) {
            models.selection().stretch(dx, dy);
        } else if (event.isShiftDown()) {
            models.drawTool().moveCursor(dx, dy);
        } else if (event.isShortcutDown()) {
            models.pasteTool().transform("Move", piece -> piece.movedBy(dx, dy));
        } else {
            models.view().pan(-dx * PAN_PIXELS, -dy * PAN_PIXELS);
        }
    }
}

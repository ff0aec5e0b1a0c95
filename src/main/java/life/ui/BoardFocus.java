package life.ui;

import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Returns the focus to the board after a click on anything but a text field, so that the board's keys keep working. */
final class BoardFocus {

    private final Node board;

    BoardFocus(Node board) {
        this.board = board;
    }

    void keepWithin(Parent window) {
        window.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> Platform.runLater(() -> afterClick(event)));
        window.sceneProperty().flatMap(scene -> scene.focusOwnerProperty()).subscribe((before, owner) -> {
            if (owner == null) {
                board.requestFocus();
            }
        });
    }

    private void afterClick(MouseEvent event) {
        Node owner = board.getScene().getFocusOwner();
        if (owner instanceof ChoiceBox<?> choices && choices.isShowing()) {
            choices.setOnHidden(hidden -> board.requestFocus());
        } else if (owner instanceof MenuButton menu && menu.isShowing()) {
            menu.setOnHidden(hidden -> board.requestFocus());
        } else if (!(owner instanceof TextInputControl) && !isInText((Node) event.getTarget())) {
            board.requestFocus();
        }
    }

    private static boolean isInText(@Nullable Node node) {
        return node != null && (node instanceof TextInputControl || isInText(node.getParent()));
    }
}

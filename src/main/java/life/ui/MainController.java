package life.ui;

import java.util.Optional;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.Dragboard;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import life.ui.command.Actions;
import life.ui.command.Command;
import life.ui.command.Menus;
import life.ui.edit.PasteTool;
import life.ui.workspace.Active;
import life.ui.workspace.ClipboardActions;
import org.jspecify.annotations.Nullable;

/** The root of the window: the menu bar, the pages such as Help, dropped files, and the keyboard focus. */
public final class MainController {

    private final Active<PasteTool> pasteTool;
    private final ClipboardActions clipboardActions;
    private final Actions actions;
    private final Menus menuLayout;
    private final ViewLoader viewLoader;

    @FXML
    private Pane window;

    @FXML
    private MenuBar menus;

    @FXML
    private StackPane centre;

    @FXML
    private Pane boardAndPanel;

    @FXML
    private Node board;

    /** A page such as Help, while it is shown in place of the board. */
    private Optional<Node> page = Optional.empty();

    public MainController(
            Active<PasteTool> pasteTool,
            ClipboardActions clipboardActions,
            Actions actions,
            Menus menuLayout,
            ViewLoader viewLoader) {
        this.pasteTool = pasteTool;
        this.clipboardActions = clipboardActions;
        this.actions = actions;
        this.menuLayout = menuLayout;
        this.viewLoader = viewLoader;
    }

    @FXML
    void initialize() {
        actions.of(Command.HELP).does(() -> togglePage("help"));
        actions.of(Command.ABOUT).does(() -> togglePage("about"));
        actions.of(Command.EXPORT_ANIMATION).does(() -> togglePage("animation"));
        actions.of(Command.CANCEL).interceptedBy(this::returnToBoard);
        menuLayout.fill(menus);
        window.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> Platform.runLater(() -> focusBoardAfter(event)));
        window.sceneProperty().flatMap(Scene::focusOwnerProperty).subscribe((before, owner) -> {
            if (owner == null) {
                board.requestFocus();
            }
        });
        pasteTool
                .observe(PasteTool::previewProperty)
                .map(Optional::isPresent)
                .subscribe(floating -> board.requestFocus());
        window.setOnDragOver(event -> {
            Dragboard dragged = event.getDragboard();
            if (dragged.hasFiles() || dragged.hasString()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        window.setOnDragDropped(event -> {
            clipboardActions.open(event.getDragboard(), "What was dropped");
            event.setDropCompleted(true);
        });
    }

    /** A page's id is also the name of its FXML file. */
    private void togglePage(String id) {
        boolean shown = page.filter(node -> id.equals(node.getId())).isPresent();
        showPage(shown ? Optional.empty() : Optional.of(viewLoader.load("panel/" + id + ".fxml")));
    }

    private void showPage(Optional<Node> newPage) {
        page.ifPresent(centre.getChildren()::remove);
        page = newPage;
        page.ifPresent(centre.getChildren()::add);
        boardAndPanel.setVisible(page.isEmpty());
        page.map(node -> node.lookup(".first")).orElse(board).requestFocus();
    }

    /** Closes the page, or else takes the focus from a control. Returns false if there was neither to do. */
    private boolean returnToBoard() {
        boolean elsewhere = page.isPresent() || !board.equals(board.getScene().getFocusOwner());
        showPage(Optional.empty());
        return elsewhere;
    }

    /** Returns the focus to the board after a click on most controls, so that the board's keys keep working. */
    private void focusBoardAfter(MouseEvent event) {
        Node owner = board.getScene().getFocusOwner();
        if (owner instanceof ChoiceBox<?> choices && choices.isShowing()) {
            choices.setOnHidden(hidden -> board.requestFocus());
        } else if (owner instanceof MenuButton menu && menu.isShowing()) {
            menu.setOnHidden(hidden -> board.requestFocus());
        } else if (!(owner instanceof TextInputControl) && !keepsFocus((Node) event.getTarget())) {
            board.requestFocus();
        }
    }

    /** Whether the node is in a text field, or in a list whose rows have keys of their own. */
    private static boolean keepsFocus(@Nullable Node node) {
        return node != null
                && (node instanceof TextInputControl
                        || node.getStyleClass().contains("keeps-focus")
                        || keepsFocus(node.getParent()));
    }
}

package life.ui;

import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.MenuBar;
import javafx.scene.input.Dragboard;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import life.ui.command.Actions;
import life.ui.command.Command;
import life.ui.command.Menus;
import life.ui.workspace.Models;

/** Holds the panels together, and decides what Esc cancels. */
public final class MainController {

    private final Models models;
    private final Actions actions;
    private final ViewLoader viewLoader;

    @FXML
    private Pane window;

    @FXML
    private MenuBar menus;

    @FXML
    private StackPane stage;

    @FXML
    private Pane playground;

    @FXML
    private Node board;

    /** The Help or About page, while it is shown in place of the board. */
    private Optional<Node> page = Optional.empty();

    public MainController(Models models, Actions actions, ViewLoader viewLoader) {
        this.models = models;
        this.actions = actions;
        this.viewLoader = viewLoader;
    }

    @FXML
    void initialize() {
        actions.of(Command.HELP).does(() -> togglePage("help"));
        actions.of(Command.ABOUT).does(() -> togglePage("about"));
        actions.of(Command.CANCEL).does(this::cancel);
        new Menus(actions, models).fill(menus);
        new BoardFocus(board).keepWithin(window);
        models.pasteTool().previewProperty().map(Optional::isPresent).subscribe(carrying -> board.requestFocus());
        window.setOnDragOver(event -> {
            Dragboard dragged = event.getDragboard();
            if (dragged.hasFiles() || dragged.hasString()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        window.setOnDragDropped(event -> {
            models.clipboardActions().open(event.getDragboard(), "What was dropped");
            event.setDropCompleted(true);
        });
    }

    /** A page's id is also the name of its FXML file. */
    private void togglePage(String id) {
        boolean shown = page.filter(node -> id.equals(node.getId())).isPresent();
        showPage(shown ? Optional.empty() : Optional.of(viewLoader.load("panel/" + id + ".fxml")));
    }

    private void showPage(Optional<Node> newPage) {
        page.ifPresent(stage.getChildren()::remove);
        page = newPage;
        page.ifPresent(stage.getChildren()::add);
        playground.setVisible(page.isEmpty());
        page.map(node -> node.lookup(".first")).orElse(board).requestFocus();
    }

    /** One thing at a time, the most pressing first. */
    private void cancel() {
        if (page.isPresent()) {
            showPage(Optional.empty());
        } else if (!board.equals(board.getScene().getFocusOwner())) {
            board.requestFocus();
        } else if (models.pasteTool().isFloating()) {
            models.pasteTool().cancel();
        } else if (!models.jobs().running().isEmpty()) {
            models.jobs().cancelAllButSaves();
        } else {
            models.notifications().clear();
            models.selection().clear();
            models.census().choose(Optional.empty());
        }
    }
}

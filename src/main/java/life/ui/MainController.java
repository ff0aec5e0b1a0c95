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
import life.ui.model.Models;

/** Holds the panels together, and decides what Esc cancels. */
public final class MainController {

    private final Models models;
    private final Actions actions;
    private final Views views;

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

    private Optional<Node> help = Optional.empty();

    public MainController(Models models, Actions actions, Views views) {
        this.models = models;
        this.actions = actions;
        this.views = views;
    }

    @FXML
    void initialize() {
        actions.of(Command.HELP).does(() -> showHelp(help.isEmpty()));
        actions.of(Command.CANCEL).does(this::cancel);
        menus.getMenus().setAll(new Menus(actions, models).bar());
        new BoardFocus(board).keepWithin(window);
        models.hand().previewProperty().map(Optional::isPresent).subscribe(carrying -> board.requestFocus());
        window.setOnDragOver(event -> {
            Dragboard dragged = event.getDragboard();
            if (dragged.hasFiles() || dragged.hasString()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        window.setOnDragDropped(event -> {
            models.transfers().open(event.getDragboard(), "What was dropped");
            event.setDropCompleted(true);
        });
    }

    private void showHelp(boolean show) {
        help.ifPresent(stage.getChildren()::remove);
        help = show ? Optional.of(views.load("panel/help.fxml")) : Optional.empty();
        help.ifPresent(stage.getChildren()::add);
        playground.setVisible(!show);
        help.map(page -> page.lookup(".first")).orElse(board).requestFocus();
    }

    /** One thing at a time, the most pressing first. */
    private void cancel() {
        if (help.isPresent()) {
            showHelp(false);
        } else if (!board.equals(board.getScene().getFocusOwner())) {
            board.requestFocus();
        } else if (models.hand().isFull()) {
            models.hand().cancel();
        } else if (!models.jobs().running().isEmpty()) {
            models.jobs().cancelAll();
        } else {
            models.notices().clear();
            models.selection().clear();
            models.census().choose(Optional.empty());
        }
    }
}

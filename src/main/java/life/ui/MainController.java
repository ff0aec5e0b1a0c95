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
import life.ui.edit.PasteTool;
import life.ui.edit.Selection;
import life.ui.inspect.CensusModel;
import life.ui.service.Jobs;
import life.ui.service.Notifications;
import life.ui.workspace.Active;
import life.ui.workspace.ClipboardActions;

/** The root of the window: the menu bar, the Help and About pages, dropped files, and what Esc cancels. */
public final class MainController {

    private final Active<Selection> selection;
    private final Active<PasteTool> pasteTool;
    private final Active<CensusModel> census;
    private final Active<Jobs> jobs;
    private final Active<Notifications> notifications;
    private final ClipboardActions clipboardActions;
    private final Actions actions;
    private final Menus menuLayout;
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

    public MainController(
            Active<Selection> selection,
            Active<PasteTool> pasteTool,
            Active<CensusModel> census,
            Active<Jobs> jobs,
            Active<Notifications> notifications,
            ClipboardActions clipboardActions,
            Actions actions,
            Menus menuLayout,
            ViewLoader viewLoader) {
        this.selection = selection;
        this.pasteTool = pasteTool;
        this.census = census;
        this.jobs = jobs;
        this.notifications = notifications;
        this.clipboardActions = clipboardActions;
        this.actions = actions;
        this.menuLayout = menuLayout;
        this.viewLoader = viewLoader;
    }

    @FXML
    void initialize() {
        actions.of(Command.HELP).does(() -> togglePage("help"));
        actions.of(Command.ABOUT).does(() -> togglePage("about"));
        actions.of(Command.CANCEL).does(this::cancel);
        menuLayout.fill(menus);
        new BoardFocus(board).keepWithin(window);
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
        page.ifPresent(stage.getChildren()::remove);
        page = newPage;
        page.ifPresent(stage.getChildren()::add);
        playground.setVisible(page.isEmpty());
        page.map(node -> node.lookup(".first")).orElse(board).requestFocus();
    }

    /** Each press of Esc cancels one thing, in this order. */
    private void cancel() {
        if (page.isPresent()) {
            showPage(Optional.empty());
        } else if (!board.equals(board.getScene().getFocusOwner())) {
            board.requestFocus();
        } else if (pasteTool.get().isFloating()) {
            pasteTool.get().cancel();
        } else if (!jobs.get().isEmpty()) {
            jobs.get().cancelAllButSaves();
        } else {
            notifications.get().clear();
            selection.get().clear();
            census.get().choose(Optional.empty());
        }
    }
}

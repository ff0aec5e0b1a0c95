package life.ui;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.Dragboard;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import life.game.ChangeKind;
import life.ui.command.Command;
import life.ui.command.CommandHandlers;
import life.ui.common.Active;
import life.ui.play.Playback;
import life.ui.script.Scripts;
import life.ui.workspace.Document;
import life.ui.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/** The root of the window: the menu bar, the pages such as Help, dropped files, and the keyboard focus. */
public final class MainController {

    /** The state of a small window. The style sheet then gives the bars less room. */
    private static final PseudoClass COMPACT = PseudoClass.getPseudoClass("compact");

    private static final double COMPACT_BELOW_WIDTH = 1000;
    private static final double COMPACT_BELOW_HEIGHT = 620;

    /** The changes that are made by typing in a field, which keeps the focus. */
    private static final Set<ChangeKind> TYPED_CHANGES = Set.of(ChangeKind.NOTES, ChangeKind.RESIZE, ChangeKind.RULE);

    private final Workspace workspace;
    private final CommandHandlers commands;
    private final Menus menuLayout;
    private final ViewLoader viewLoader;
    private final Scripts scripts;
    private final Map<String, Node> helpPages = new HashMap<>();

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

    MainController(
            Workspace workspace, CommandHandlers commands, Menus menuLayout, ViewLoader viewLoader, Scripts scripts) {
        this.workspace = workspace;
        this.scripts = scripts;
        this.commands = commands;
        this.menuLayout = menuLayout;
        this.viewLoader = viewLoader;
    }

    @FXML
    void initialize() {
        commands.of(Command.LEARN).does(() -> togglePage("learn/course.fxml"));
        commands.of(Command.HELP).does(() -> togglePage("help/help.fxml"));
        commands.of(Command.ALL_COMMANDS).does(() -> togglePage("help/commands.fxml"));
        commands.of(Command.ABOUT).does(() -> togglePage("help/about.fxml"));
        commands.of(Command.EXPORT_ANIMATION).does(() -> togglePage("export/animation.fxml"));
        commands.of(Command.CANCEL).interceptedBy(this::returnToBoard);
        menuLayout.fill(menus);
        scripts.runningProperty().subscribe((before, running) -> lockForScript(running));
        window.layoutBoundsProperty()
                .subscribe(size -> window.pseudoClassStateChanged(
                        COMPACT, size.getWidth() < COMPACT_BELOW_WIDTH || size.getHeight() < COMPACT_BELOW_HEIGHT));
        window.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> Platform.runLater(() -> focusBoardAfter(event)));
        window.sceneProperty().flatMap(Scene::focusOwnerProperty).subscribe((before, owner) -> {
            if (owner == null) {
                board.requestFocus();
            }
        });
        workspace
                .active()
                .observe(tab -> tab.editing().pasteTool().previewProperty())
                .map(Optional::isPresent)
                .subscribe(floating -> board.requestFocus());
        Active<Playback> playback = workspace.active().map(Document::playback);
        playback.onSwitch(this::leaveTextField);
        playback.observe(Playback::snapshotProperty).subscribe((before, after) -> {
            if (before.revision() != after.revision()
                    && after.nextUndo().filter(TYPED_CHANGES::contains).isEmpty()) {
                leaveTextField();
            }
        });
        window.setOnDragOver(event -> {
            Dragboard dragged = event.getDragboard();
            if (dragged.hasFiles() || dragged.hasString() || dragged.hasImage()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        window.setOnDragDropped(event -> {
            workspace.clipboard().open(event.getDragboard(), "What was dropped");
            event.setDropCompleted(true);
        });
    }

    /** In the FXML, all else that could change a tab is disabled with the menu bar. macOS heeds only the menus' state. */
    private void lockForScript(boolean locked) {
        showPage(Optional.empty());
        menus.getMenus().forEach(Menu::hide);
        menus.setDisable(locked);
        menus.getMenus().forEach(menu -> menu.setDisable(locked));
        board.lookup("#selectionBar").setDisable(locked);
    }

    /** A page's id is also the name of its FXML file. */
    private void togglePage(String file) {
        boolean shown =
                page.filter(node -> file.endsWith("/" + node.getId() + ".fxml")).isPresent();
        showPage(shown ? Optional.empty() : Optional.of(load(file)));
    }

    /** The Help pages are loaded once. The animation page belongs to one document, so it is loaded each time. */
    private Node load(String file) {
        return file.startsWith("help/") ? helpPages.computeIfAbsent(file, viewLoader::load) : viewLoader.load(file);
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

    /** A field has an Undo of its own, so it must not keep the focus once something else has changed the board. */
    private void leaveTextField() {
        Node owner = board.getScene().getFocusOwner();
        if (owner instanceof TextInputControl || owner instanceof Spinner) {
            board.requestFocus();
        }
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

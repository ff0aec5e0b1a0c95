package life.ui.inspect;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.input.ContextMenuEvent;
import life.core.Board;
import life.format.Pattern;
import life.io.OperatingSystem;
import life.text.Counts;
import life.ui.command.Command;
import life.ui.command.CommandHandlers;
import life.ui.command.MenuItems;
import life.ui.common.Active;
import life.ui.common.Controls;
import life.ui.common.Notifications;
import life.ui.common.Observables;
import life.ui.common.SystemClipboard;
import life.ui.inspect.CensusModel.ChosenObjects;
import life.ui.play.Playback;

/** The actions on the selected row of the list of objects: a bar under the list, a right-click menu and keys. */
public final class ObjectsBarController {

    /** Its key works only in the list, so it is shown in the title and is not the menu item's accelerator. */
    private record RowAction(String title, String key, BooleanSupplier isPossible, Runnable work) {

        MenuItem toMenuItem() {
            MenuItem item =
                    MenuItems.item(title + "  (" + OperatingSystem.current().keyText(key) + ")", work);
            item.setDisable(!isPossible.getAsBoolean());
            return item;
        }
    }

    private final Active<CensusModel> census;
    private final Active<Notifications> notifications;
    private final Active<Playback> playback;
    private final Consumer<Pattern> openInNewTab;
    private final Consumer<Board> copy;
    private final CommandHandlers commands;
    private final ContextMenu contextMenu = new ContextMenu();

    @FXML
    private Node bar;

    @FXML
    private Button previous;

    @FXML
    private Label position;

    @FXML
    private Button next;

    @FXML
    private MenuButton more;

    public ObjectsBarController(
            Active<CensusModel> census,
            Active<Notifications> notifications,
            Active<Playback> playback,
            Consumer<Pattern> openInNewTab,
            Consumer<Board> copy,
            CommandHandlers commands) {
        this.copy = copy;
        this.census = census;
        this.notifications = notifications;
        this.playback = playback;
        this.openInNewTab = openInNewTab;
        this.commands = commands;
    }

    @FXML
    void initialize() {
        previous.setOnAction(event -> census.get().previous());
        next.setOnAction(event -> census.get().next());
        more.setOnShowing(event -> more.getItems().setAll(menuItems()));
        Observables.onAnyChange(
                this::update,
                census.observe(CensusModel::chosenProperty),
                census.observe(CensusModel::countProperty),
                playback.observe(Playback::runningProperty));
        update();
    }

    /** Gives the list the keys and the right-click menu. */
    void attachTo(ListView<?> list) {
        // Enter plays or pauses, as it does everywhere else. The list would keep it while a row is selected.
        Controls.onRowKey(list, "Enter", row -> commands.of(Command.PLAY).run());
        rowActions().forEach(action -> Controls.onRowKey(list, action.key, row -> action.work.run()));
        list.setContextMenu(contextMenu);
        list.addEventFilter(
                ContextMenuEvent.CONTEXT_MENU_REQUESTED,
                event -> contextMenu.getItems().setAll(menuItems()));
    }

    private void update() {
        Controls.show(bar, chosen().isPresent());
        position.setText(chosen().map(ObjectsBarController::position).orElse(""));
        previous.setDisable(playback.get().isRunning());
        next.setDisable(playback.get().isRunning());
    }

    private static String position(ChosenObjects chosen) {
        String count = Counts.grouped(chosen.entry().count());
        return chosen.index().isPresent()
                ? Counts.grouped(chosen.index().getAsInt() + 1) + " of " + count
                : count + " in all";
    }

    private List<RowAction> rowActions() {
        BooleanSupplier located = () -> census.get().isUpToDate();
        Supplier<Optional<Pattern>> object = () -> census.get().pattern();
        Supplier<Optional<String>> apgcode = () -> census.get().apgcode();
        Runnable copyApgcode = () -> apgcode.get().ifPresent(code -> SystemClipboard.copy(code, notifications.get()));
        return List.of(
                new RowAction(
                        "Go to the Next", "Right", located, () -> census.get().next()),
                new RowAction(
                        "Go to the Previous",
                        "Left",
                        located,
                        () -> census.get().previous()),
                new RowAction(
                        "Select", "Shift+Enter", located, () -> census.get().select()),
                new RowAction(
                        "Copy",
                        "Shortcut+C",
                        () -> true,
                        () -> object.get().map(Pattern::board).ifPresent(copy)),
                new RowAction(
                        "Copy Its Apgcode",
                        "Shortcut+Shift+C",
                        () -> apgcode.get().isPresent(),
                        copyApgcode),
                new RowAction(
                        "Open in a New Tab",
                        "Shortcut+Enter",
                        () -> true,
                        () -> object.get().ifPresent(openInNewTab)));
    }

    private List<MenuItem> menuItems() {
        return chosen().isEmpty()
                ? List.of()
                : rowActions().stream().map(RowAction::toMenuItem).toList();
    }

    private Optional<ChosenObjects> chosen() {
        return census.get().chosenProperty().get();
    }
}

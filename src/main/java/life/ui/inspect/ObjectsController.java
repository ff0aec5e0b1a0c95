package life.ui.inspect;

import java.math.BigInteger;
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
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import life.analysis.Census;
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
import life.ui.common.PictureRow;
import life.ui.common.Preferences;
import life.ui.common.SystemClipboard;
import life.ui.inspect.CensusModel.ChosenObjects;
import life.ui.inspect.LiveAnalysis.Finding;
import life.ui.play.Playback;

/**
 * The list of objects in the What Is This tab. Selecting a row pauses the game and highlights those objects. A bar under
 * the list, a right-click menu and keys act on that row.
 */
public final class ObjectsController {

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
    private final Preferences preferences;
    private final Active<Notifications> notifications;
    private final Active<Playback> playback;
    private final Consumer<Pattern> openInNewTab;
    private final Consumer<Board> copy;
    private final CommandHandlers commands;
    private final ContextMenu contextMenu = new ContextMenu();

    @FXML
    private Label summary;

    @FXML
    private ListView<Census.ObjectCount> objects;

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

    private boolean refilling;

    public ObjectsController(
            Active<CensusModel> census,
            Active<Playback> playback,
            Active<Notifications> notifications,
            Preferences preferences,
            CommandHandlers commands,
            Consumer<Pattern> openInNewTab,
            Consumer<Board> copy) {
        this.playback = playback;
        this.notifications = notifications;
        this.commands = commands;
        this.openInNewTab = openInNewTab;
        this.copy = copy;
        this.census = census;
        this.preferences = preferences;
    }

    @FXML
    void initialize() {
        objects.setCellFactory(list -> new ObjectRow());
        connectActions();
        objects.getSelectionModel().selectedItemProperty().subscribe((before, entry) -> {
            if (!refilling) {
                census.get().choose(Optional.ofNullable(entry));
            }
        });
        census.observe(CensusModel::chosenProperty).subscribe(chosen -> {
            if (chosen.isEmpty()) {
                objects.getSelectionModel().clearSelection();
            }
        });
        census.observe(CensusModel::countProperty).subscribe(this::show);
    }

    private void show(Optional<Finding<Census>> count) {
        summary.setText(count.map(ObjectsController::summarise).orElse("Counting…"));
        refilling = true;
        objects.getItems()
                .setAll(count.flatMap(Finding::value).map(Census::entries).orElse(List.of()));
        objects.getSelectionModel().clearSelection();
        census.get().chosenProperty().get().map(ChosenObjects::entry).ifPresent(objects.getSelectionModel()::select);
        refilling = false;
    }

    private static String summarise(Finding<Census> count) {
        if (count.value().isEmpty()) {
            return count.problem();
        }
        Census census = count.value().get();
        if (census.entries().isEmpty() && census.unsettled().isEmpty()) {
            return "There are no live cells to count.";
        }
        long objects =
                census.entries().stream().mapToLong(Census.ObjectCount::count).sum();
        BigInteger unsettled = census.unsettled().population();
        return Counts.of(objects, "object") + " at generation "
                + Counts.grouped(count.subject().generation())
                + (unsettled.signum() == 0 ? "." : ", and " + Counts.of(unsettled, "cell") + " still changing.");
    }

    private void connectActions() {
        previous.setOnAction(event -> census.get().previous());
        next.setOnAction(event -> census.get().next());
        more.setOnShowing(event -> more.getItems().setAll(menuItems()));
        Observables.onAnyChange(
                this::showBar,
                census.observe(CensusModel::chosenProperty),
                census.observe(CensusModel::countProperty),
                playback.observe(Playback::runningProperty));
        showBar();

        // Enter plays or pauses, as it does everywhere else. The list would keep it while a row is selected.
        Controls.onRowKey(objects, "Enter", row -> commands.of(Command.PLAY).run());
        rowActions().forEach(action -> Controls.onRowKey(objects, action.key, row -> action.work.run()));
        objects.setContextMenu(contextMenu);
        objects.addEventFilter(
                ContextMenuEvent.CONTEXT_MENU_REQUESTED,
                event -> contextMenu.getItems().setAll(menuItems()));
    }

    private void showBar() {
        Controls.show(bar, chosen().isPresent());
        position.setText(chosen().map(ObjectsController::position).orElse(""));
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

    private final class ObjectRow extends PictureRow<Census.ObjectCount> {

        ObjectRow() {
            super(40, preferences);
            addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
                if (isSelected() && event.getButton() == MouseButton.PRIMARY && !event.isPopupTrigger()) {
                    event.consume();
                    objects.getSelectionModel().clearSelection();
                }
            });
        }

        @Override
        protected void show(Census.ObjectCount entry) {
            ObjectLabel label = ObjectLabel.of(entry.classification());
            title.setText(label.title());
            detail.setText(label.behaviour());
            number.setText(Counts.grouped(entry.count()));
            paintThumbnail(entry.picture(), fitting(entry.picture(), 2));
        }
    }
}

package life.ui.help;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.MultipleSelectionModel;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import life.io.OperatingSystem;
import life.ui.command.Command;
import life.ui.command.CommandHandlers;
import life.ui.command.MenuItems;
import org.jspecify.annotations.Nullable;

/** The page that lists every command with its key, in groups. Typing narrows the list, and Enter or a click runs one. */
public final class CommandListController {

    private record CommandRow(String group, MenuItem item) {

        String key() {
            return item.getAccelerator() == null ? "" : item.getAccelerator().getDisplayText();
        }

        boolean matches(String words) {
            String text = (group + " " + item.getText() + " " + key()).toLowerCase(Locale.ROOT);
            return Pattern.compile("\\s+")
                    .splitAsStream(words.toLowerCase(Locale.ROOT))
                    .allMatch(text::contains);
        }
    }

    private final CommandHandlers commands;
    private final List<CommandRow> rows;

    @FXML
    private TextField commandSearch;

    @FXML
    private ListView<CommandRow> commandList;

    /** Each menu is a group. */
    public CommandListController(List<Menu> groups, CommandHandlers commands) {
        this.commands = commands;
        this.rows = Stream.concat(groups.stream(), Stream.of(gestures()))
                .flatMap(group -> group.getItems().stream()
                        .filter(item -> !(item instanceof SeparatorMenuItem))
                        .map(item -> new CommandRow(group.getText(), item)))
                .toList();
    }

    @FXML
    void initialize() {
        commandList.setCellFactory(list -> new CommandCell());
        commandSearch.textProperty().subscribe(this::listMatches);
        commandList.sceneProperty().subscribe(scene -> {
            commandSearch.clear();
            listMatches("");
            commandList.refresh();
        });
        commandSearch.addEventFilter(KeyEvent.KEY_PRESSED, this::handleKey);
        commandList.addEventFilter(KeyEvent.KEY_PRESSED, this::handleKey);
    }

    /** The arrows and Enter act on the list, whichever of the field and the list has the focus. */
    private void handleKey(KeyEvent event) {
        MultipleSelectionModel<CommandRow> selection = commandList.getSelectionModel();
        switch (event.getCode()) {
            case ENTER -> selection.getSelectedItems().stream().findFirst().ifPresent(this::run);
            case DOWN -> selection.selectNext();
            case UP -> selection.selectPrevious();
            default -> {
                return;
            }
        }
        commandList.scrollTo(Math.max(0, selection.getSelectedIndex() - 3));
        event.consume();
    }

    private void listMatches(String words) {
        commandList
                .getItems()
                .setAll(rows.stream().filter(row -> row.matches(words)).toList());
        commandList.getItems().stream()
                .filter(row -> !row.item.isDisable())
                .findFirst()
                .ifPresent(commandList.getSelectionModel()::select);
        commandList.scrollTo(0);
    }

    private void run(CommandRow row) {
        if (!row.item.isDisable()) {
            commands.of(Command.CANCEL).run();
            row.item.fire();
        }
    }

    /** What the mouse and the arrows do. These rows run nothing. */
    private static Menu gestures() {
        boolean touchpadPans = OperatingSystem.current() != OperatingSystem.LINUX;
        return MenuItems.menu(
                "Mouse and arrows",
                List.of(
                        gesture("Draw", "Click or drag"),
                        gesture("Move the view", "Right drag, arrows" + (touchpadPans ? ", two fingers" : "")),
                        gesture("Zoom", touchpadPans ? "Wheel, pinch" : "Wheel, two fingers up or down"),
                        gesture("Select", "Shift+drag"),
                        gesture("Select one object", "Shift+click"),
                        gesture("Move the selection", "Drag, Shortcut+arrows"),
                        gesture("Menu of editing commands", "Right click"),
                        gesture("Move the cursor", "Shift+arrows"),
                        gesture("Select from the cursor", "Shortcut+Shift+arrows")));
    }

    private static MenuItem gesture(String effect, String input) {
        MenuItem item = new MenuItem(effect);
        item.setAccelerator(MenuItems.keyLabel(OperatingSystem.current().keyText(input)));
        return item;
    }

    /** The first row of a group shows the group's name beside it. */
    private final class CommandCell extends ListCell<CommandRow> {

        private static final PseudoClass STARTS_GROUP = PseudoClass.getPseudoClass("starts-group");

        private final Label group = new Label();
        private final Label title = new Label();
        private final Label key = new Label();
        private final BorderPane content = new BorderPane(title, null, key, null, group);

        CommandCell() {
            group.getStyleClass().addAll("group", "text-bold");
            key.getStyleClass().add("text-muted");
            title.setMaxWidth(Double.MAX_VALUE);
            setPrefWidth(0);
            setOnMouseClicked(event -> Optional.ofNullable(getItem()).ifPresent(CommandListController.this::run));
        }

        @Override
        protected void updateItem(@Nullable CommandRow row, boolean empty) {
            super.updateItem(row, empty);
            boolean startsGroup = row != null
                    && (getIndex() == 0
                            || !commandList.getItems().get(getIndex() - 1).group.equals(row.group));
            pseudoClassStateChanged(STARTS_GROUP, startsGroup);
            setGraphic(row == null ? null : content);
            if (row != null) {
                boolean ticked = row.item instanceof CheckMenuItem check && check.isSelected();
                group.setText(startsGroup ? row.group : "");
                title.setText(row.item.getText() + (ticked ? "  ✓" : ""));
                title.setDisable(row.item.isDisable());
                key.setText(row.key());
                setAccessibleText(row.group + ": " + title.getText() + " " + row.key());
            }
        }
    }
}

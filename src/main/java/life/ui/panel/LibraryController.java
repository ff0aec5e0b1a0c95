package life.ui.panel;

import java.util.Arrays;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.VBox;
import life.library.Category;
import life.library.Entry;
import life.library.Library;
import life.ui.command.Action;
import life.ui.service.Observables;
import life.ui.workspace.Models;
import org.jspecify.annotations.Nullable;

/** The library of patterns. A click picks one up to place on the board, and a double click opens it on its own. */
public final class LibraryController {

    private static final String ALL = "All";

    private final Models models;

    @FXML
    private TextField search;

    @FXML
    private ChoiceBox<String> category;

    @FXML
    private ListView<Entry> patterns;

    @FXML
    private VBox details;

    @FXML
    private Label name;

    @FXML
    private Label credit;

    @FXML
    private Label story;

    @FXML
    private Button open;

    public LibraryController(Models models) {
        this.models = models;
    }

    @FXML
    void initialize() {
        Action.addTooltip(search, "Search the library", "Search by name, kind or discoverer");
        Action.addTooltip(category, "Category", "Show one kind of pattern");
        Action.addTooltip(open, "Open on its own", "Open this pattern on an infinite board (double click)");
        category.getItems().add(ALL);
        Arrays.stream(Category.values()).map(Category::title).forEach(category.getItems()::add);
        category.setValue(ALL);
        Observables.onAnyChange(this::filter, search.textProperty(), category.valueProperty());
        filter();

        patterns.setCellFactory(list -> row());
        patterns.getSelectionModel().selectedItemProperty().subscribe(this::describe);
        patterns.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                event.consume();
                pickUp();
            }
        });
        search.setOnAction(event -> {
            patterns.getSelectionModel().selectFirst();
            pickUp();
        });
        details.managedProperty().bind(details.visibleProperty());
    }

    @FXML
    void openOnItsOwn() {
        models.pasteTool().cancel();
        chosen().ifPresent(entry -> models.openActions().open(entry.pattern()));
    }

    private void pickUp() {
        chosen().ifPresent(
                        entry -> models.pasteTool().startPaste(entry.pattern().board()));
    }

    private Optional<Entry> chosen() {
        return Optional.ofNullable(patterns.getSelectionModel().getSelectedItem());
    }

    private LibraryRow row() {
        LibraryRow row = new LibraryRow(models.preferences());
        row.setOnMouseClicked(event -> {
            if (event.getButton() == MouseButton.PRIMARY && !row.isEmpty()) {
                if (event.getClickCount() == 2) {
                    openOnItsOwn();
                } else {
                    pickUp();
                }
            }
        });
        return row;
    }

    private void filter() {
        String shelf = category.getValue();
        patterns.getSelectionModel().clearSelection();
        patterns.getItems()
                .setAll(Library.search(search.getText()).stream()
                        .filter(entry ->
                                shelf.equals(ALL) || entry.category().title().equals(shelf))
                        .toList());
        patterns.scrollTo(0);
    }

    private void describe(@Nullable Entry entry) {
        details.setVisible(entry != null);
        if (entry != null) {
            name.setText(entry.name());
            credit.setText(entry.credit().isEmpty() ? entry.summary() : entry.credit());
            story.setText(entry.story());
        }
    }
}

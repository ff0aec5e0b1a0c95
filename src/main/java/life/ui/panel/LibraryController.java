package life.ui.panel;

import java.util.Optional;
import java.util.function.Predicate;
import javafx.fxml.FXML;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.VBox;
import life.library.Category;
import life.library.Library;
import life.library.LibraryEntry;
import life.ui.edit.PasteTool;
import life.ui.service.Observables;
import life.ui.service.Preferences;
import life.ui.workspace.Active;
import life.ui.workspace.OpenActions;
import org.jspecify.annotations.Nullable;

/** The Library tab. A click starts pasting a pattern, and a double click opens it on its own. */
public final class LibraryController {

    private record CategoryFilter(String title, Predicate<LibraryEntry> accepts) {
        @Override
        public String toString() {
            return title;
        }
    }

    private final Active<PasteTool> pasteTool;
    private final Preferences preferences;
    private final OpenActions openActions;

    @FXML
    private TextField search;

    @FXML
    private ChoiceBox<CategoryFilter> category;

    @FXML
    private ListView<LibraryEntry> patterns;

    @FXML
    private VBox details;

    @FXML
    private Label name;

    @FXML
    private Label credit;

    @FXML
    private Label description;

    public LibraryController(Active<PasteTool> pasteTool, Preferences preferences, OpenActions openActions) {
        this.pasteTool = pasteTool;
        this.preferences = preferences;
        this.openActions = openActions;
    }

    @FXML
    void initialize() {
        category.getItems().add(new CategoryFilter("All", entry -> true));
        for (Category each : Category.values()) {
            category.getItems().add(new CategoryFilter(each.title(), entry -> entry.category() == each));
        }
        category.getSelectionModel().selectFirst();
        Observables.onAnyChange(this::filter, search.textProperty(), category.valueProperty());
        filter();

        patterns.setCellFactory(list -> row());
        patterns.getSelectionModel().selectedItemProperty().subscribe(this::describe);
        patterns.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                event.consume();
                paste();
            }
        });
        search.setOnAction(event -> {
            patterns.getSelectionModel().selectFirst();
            paste();
        });
        details.managedProperty().bind(details.visibleProperty());
    }

    @FXML
    void openOnItsOwn() {
        pasteTool.get().cancel();
        chosen().ifPresent(entry -> openActions.open(entry.pattern()));
    }

    private void paste() {
        chosen().ifPresent(entry -> pasteTool.get().startPaste(entry.pattern().board()));
    }

    private Optional<LibraryEntry> chosen() {
        return Optional.ofNullable(patterns.getSelectionModel().getSelectedItem());
    }

    private LibraryRow row() {
        LibraryRow row = new LibraryRow(preferences);
        row.setOnMouseClicked(event -> {
            if (event.getButton() == MouseButton.PRIMARY && !row.isEmpty()) {
                if (event.getClickCount() == 2) {
                    openOnItsOwn();
                } else {
                    paste();
                }
            }
        });
        return row;
    }

    private void filter() {

        patterns.getSelectionModel().clearSelection();
        patterns.getItems()
                .setAll(Library.search(search.getText()).stream()
                        .filter(category.getValue().accepts)
                        .toList());
        patterns.scrollTo(0);
    }

    private void describe(@Nullable LibraryEntry entry) {
        details.setVisible(entry != null);
        if (entry != null) {
            name.setText(entry.name());
            credit.setText(entry.credit().isEmpty() ? entry.summary() : entry.credit());
            description.setText(entry.description());
        }
    }
}

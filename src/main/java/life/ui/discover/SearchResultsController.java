package life.ui.discover;

import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import life.search.SearchResult;
import life.text.Counts;
import life.ui.discover.BackgroundSearch.SearchStatus;
import life.ui.service.Preferences;

/** The list of a search's finds, or of its longest-lived soups. Clicking a row opens its soup. */
public final class SearchResultsController {

    private final Discovery discovery;
    private final Preferences preferences;

    @FXML
    private ToggleGroup listing;

    @FXML
    private ToggleButton showFinds;

    @FXML
    private ListView<SearchRow> finds;

    @FXML
    private Label noFinds;

    @FXML
    private SearchRowController selectedRowController;

    public SearchResultsController(Discovery discovery, Preferences preferences) {
        this.discovery = discovery;
        this.preferences = preferences;
    }

    @FXML
    void initialize() {
        LiveList rows = new LiveList(finds);
        finds.setCellFactory(list -> cell());
        finds.addEventFilter(KeyEvent.KEY_PRESSED, selectedRowController::handleKey);
        rows.selectedProperty().subscribe(selectedRowController::show);
        discovery.onNewSearch(() -> refill(rows));
        discovery.statusProperty().map(SearchStatus::result).subscribe(result -> update(rows));
        listing.selectedToggleProperty().subscribe((before, toggle) -> {
            if (toggle == null) {
                before.setSelected(true);
            } else {
                refill(rows);
            }
        });
    }

    private void refill(LiveList rows) {
        rows.clear();
        update(rows);
    }

    private void update(LiveList rows) {
        Optional.ofNullable(discovery.statusProperty().getValue()).ifPresent(status -> {
            SearchResult result = status.result();
            showFinds.setText("Finds (" + Counts.grouped(result.objects().size()) + ")");
            noFinds.setText(result.soups() == 0 ? "" : "These soups have left nothing so far.");
            rows.update(showFinds.isSelected() ? SearchRow.findsOf(result) : SearchRow.longestOf(result));
        });
    }

    /** It acts on the press, because the footer may cover the row by the time of the release. */
    private ListCell<SearchRow> cell() {
        SearchRowCell cell = new SearchRowCell(preferences);
        cell.setOnMousePressed(event -> {
            if (!cell.isEmpty() && event.getButton() == MouseButton.PRIMARY) {
                if (event.getClickCount() == 1) {
                    selectedRowController.openSoup();
                } else {
                    selectedRowController.goToGeneration();
                }
            }
        });
        return cell;
    }
}

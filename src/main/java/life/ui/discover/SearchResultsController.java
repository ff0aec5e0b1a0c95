package life.ui.discover;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import javafx.fxml.FXML;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.MouseButton;
import life.analysis.ObjectType;
import life.search.SearchResult;
import life.ui.common.PictureRow;
import life.ui.common.Preferences;
import life.ui.discover.BackgroundSearch.SearchStatus;
import org.kordamp.ikonli.feather.Feather;

/** The list of a search's finds, or of its longest-lived soups. Clicking a row opens its soup. */
public final class SearchResultsController {

    /** A choice of what to list. */
    private record Listing(String title, Function<SearchResult, List<SearchRow>> rows) {
        static Listing of(String title, ObjectType... types) {
            return new Listing(title, result -> SearchRow.findsOf(result, Set.of(types)));
        }

        @Override
        public String toString() {
            return title;
        }
    }

    private static final List<Listing> LISTINGS = List.of(
            Listing.of("All finds", ObjectType.values()),
            Listing.of("Growing objects", ObjectType.GROWING),
            Listing.of("Spaceships", ObjectType.SPACESHIP),
            Listing.of("Oscillators", ObjectType.OSCILLATOR),
            Listing.of("Still lifes", ObjectType.STILL_LIFE),
            new Listing("Longest-lived soups", SearchRow::longestOf));

    private final Discovery discovery;
    private final Preferences preferences;

    @FXML
    private ChoiceBox<Listing> listing;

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
        listing.getItems().setAll(LISTINGS);
        listing.setValue(LISTINGS.get(0));
        listing.setOnAction(event -> refill(rows));
        finds.setCellFactory(list -> cell());
        selectedRowController.attachTo(finds);
        rows.selectedProperty().subscribe(selectedRowController::show);
        discovery.onNewSearch(() -> refill(rows));
        discovery.statusProperty().map(SearchStatus::result).subscribe(result -> update(rows));
    }

    private void refill(LiveList rows) {
        rows.clear();
        update(rows);
    }

    private void update(LiveList rows) {
        Optional.ofNullable(discovery.statusProperty().getValue()).ifPresent(status -> {
            SearchResult result = status.result();
            noFinds.setText(result.soups() == 0 ? "" : "None so far.");
            rows.update(listing.getValue().rows().apply(result));
        });
    }

    /** It acts on the press, because the footer may cover the row by the time of the release. */
    private ListCell<SearchRow> cell() {
        ListCell<SearchRow> cell = new SearchRowCell();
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

    /** It paints the picture again only for another row, or in other colours. */
    private final class SearchRowCell extends PictureRow<SearchRow> {

        private String painted = "";

        SearchRowCell() {
            super(40, preferences);
        }

        @Override
        protected void show(SearchRow row) {
            title.setText(row.title());
            detail.setText(row.detail());
            number.setText(row.figure());
            String wanted = row.key() + preferences.dark().get();
            if (!wanted.equals(painted)) {
                painted = wanted;
                row.picture()
                        .filter(picture -> !picture.isEmpty())
                        .ifPresentOrElse(
                                picture -> paintThumbnail(picture, fitting(picture, 2)),
                                () -> showIcon(Feather.TRENDING_UP));
            }
        }
    }
}

package life.ui.discover;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.MouseButton;
import life.analysis.ObjectType;
import life.format.Format;
import life.format.Pattern;
import life.format.PatternWriter;
import life.search.SearchResult;
import life.search.SoupSeries;
import life.ui.common.Controls;
import life.ui.common.PictureRow;
import life.ui.common.Preferences;
import life.ui.common.SystemClipboard;
import life.ui.discover.BackgroundSearch.SearchStatus;
import life.ui.discover.SearchRow.FindRow;
import life.ui.discover.SearchRow.SoupRow;
import life.ui.workspace.Workspace;
import org.kordamp.ikonli.feather.Feather;

/**
 * The list of a search's finds, or of its longest-lived soups. Clicking a row opens its soup. A footer describes the
 * selected row, and has the other actions on it.
 */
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
    private final SoupOpener soupOpener;
    private final Workspace workspace;

    @FXML
    private ChoiceBox<Listing> listing;

    @FXML
    private ListView<SearchRow> finds;

    @FXML
    private Label noFinds;

    @FXML
    private Node footer;

    @FXML
    private Label findCode;

    @FXML
    private Label findDescription;

    @FXML
    private Button copyRle;

    @FXML
    private Button goToFind;

    @FXML
    private Button nextSample;

    private Optional<SearchRow> selected = Optional.empty();

    /** The index of the selected row's soup that the actions apply to. */
    private int sample;

    public SearchResultsController(Discovery discovery, Preferences preferences, Workspace workspace) {
        this.soupOpener = new SoupOpener(workspace);
        this.workspace = workspace;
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
        Controls.onRowKey(finds, "Enter", row -> openSoup());
        Controls.onRowKey(finds, "Shift+Enter", row -> goToGeneration());
        Controls.onRowKey(finds, "Right", row -> openNextSoup());
        Controls.onRowKey(finds, "Shortcut+C", row -> copyCode());
        Controls.onRowKey(finds, "Shortcut+Shift+C", row -> copyRle());
        rows.selectedProperty().subscribe(this::showSelected);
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
                    openSoup();
                } else {
                    goToGeneration();
                }
            }
        });
        return cell;
    }

    private void showSelected(Optional<SearchRow> row) {
        if (!row.map(SearchRow::key).equals(selected.map(SearchRow::key))) {
            sample = 0;
            copyRle.setDisable(row.flatMap(SearchRow::picture).isEmpty());
        }
        selected = row;
        Controls.show(footer, row.isPresent());
        row.ifPresent(this::describe);
    }

    private void openSoup() {
        selected.ifPresent(row -> soupOpener.open(series(), row.soups().get(sample)));
    }

    @FXML
    void goToGeneration() {
        selected.ifPresent(row -> {
            long soup = row.soups().get(sample);
            if (row instanceof FindRow find) {
                soupOpener.showAppearance(series(), soup, find.find().apgcode(), find.label());
            } else if (row instanceof SoupRow longLived) {
                longLived.settled().ifPresent(generation -> soupOpener.showSettled(series(), soup, generation));
            }
        });
    }

    @FXML
    void openNextSoup() {
        selected.ifPresent(row -> {
            sample = (sample + 1) % row.soups().size();
            describe(row);
            openSoup();
        });
    }

    @FXML
    void copyCode() {
        selected.ifPresent(row -> SystemClipboard.copy(row.key(), workspace.notifications()));
    }

    @FXML
    void copyRle() {
        selected.flatMap(SearchRow::picture)
                .map(cells -> PatternWriter.toText(Pattern.of(cells), Format.RLE))
                .ifPresent(rle -> SystemClipboard.copy(rle, workspace.notifications()));
    }

    private void describe(SearchRow row) {
        findCode.setText("Code: " + row.key());
        findDescription.setText(row.description());
        goToFind.setText(row instanceof FindRow ? "Show it appear" : "Go to its end");
        goToFind.setDisable(row instanceof SoupRow soup && soup.settled().isEmpty());
        Controls.show(nextSample, row.soups().size() > 1);
        nextSample.setText("Soup " + (sample + 1) + " of " + row.soups().size());
    }

    private SoupSeries series() {
        return discovery.statusProperty().getValue().result().series();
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

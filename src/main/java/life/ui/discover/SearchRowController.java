package life.ui.discover;

import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import life.format.Format;
import life.format.Pattern;
import life.format.PatternWriter;
import life.search.SoupSeries;
import life.ui.common.Active;
import life.ui.common.Controls;
import life.ui.common.Notifications;
import life.ui.common.SystemClipboard;
import life.ui.discover.SearchRow.FindRow;
import life.ui.discover.SearchRow.SoupRow;

/** The footer of the Discover tab, which describes the selected row and has the actions on it. */
public final class SearchRowController {

    private final Discovery discovery;
    private final SoupOpener soupOpener;
    private final Active<Notifications> notifications;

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

    public SearchRowController(Discovery discovery, SoupOpener soupOpener, Active<Notifications> notifications) {
        this.discovery = discovery;
        this.soupOpener = soupOpener;
        this.notifications = notifications;
    }

    void show(Optional<SearchRow> row) {
        if (!row.map(SearchRow::key).equals(selected.map(SearchRow::key))) {
            sample = 0;
            copyRle.setDisable(row.flatMap(SearchRow::picture).isEmpty());
        }
        selected = row;
        Controls.show(footer, row.isPresent());
        row.ifPresent(this::describe);
    }

    /** Gives the list the keys for the actions. */
    void attachTo(ListView<SearchRow> list) {
        Controls.onRowKey(list, "Enter", row -> openSoup());
        Controls.onRowKey(list, "Shift+Enter", row -> goToGeneration());
        Controls.onRowKey(list, "Right", row -> openNextSoup());
        Controls.onRowKey(list, "Shortcut+C", row -> copyCode());
        Controls.onRowKey(list, "Shortcut+Shift+C", row -> copyRle());
    }

    void openSoup() {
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
        selected.ifPresent(row -> SystemClipboard.copy(row.key(), notifications.get()));
    }

    @FXML
    void copyRle() {
        selected.flatMap(SearchRow::picture)
                .map(cells -> PatternWriter.toText(Pattern.of(cells), Format.RLE))
                .ifPresent(rle -> SystemClipboard.copy(rle, notifications.get()));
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
}

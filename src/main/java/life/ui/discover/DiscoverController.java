package life.ui.discover;

import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import life.search.SearchResult;
import life.ui.discover.BackgroundSearch.SearchStatus;

/** The Discover tab. It shows the form for a new search, or else the search's progress above its results. */
public final class DiscoverController {

    private final Discovery discovery;

    @FXML
    private Node setup;

    @FXML
    private Node progress;

    @FXML
    private Label soupsDone;

    @FXML
    private Label pace;

    @FXML
    private Label series;

    @FXML
    private Label explosion;

    @FXML
    private Button pauseSearch;

    public DiscoverController(Discovery discovery) {
        this.discovery = discovery;
    }

    @FXML
    void initialize() {
        series.setTooltip(new Tooltip());
        explosion.managedProperty().bind(explosion.visibleProperty());
        discovery.statusProperty().subscribe(status -> {
            setup.setVisible(status == null);
            progress.setVisible(status != null);
            Optional.ofNullable(status).ifPresent(this::show);
        });
    }

    private void show(SearchStatus status) {
        SearchResult result = status.result();
        soupsDone.setText(SearchWording.soups(result.soups()));
        pace.setText(SearchWording.pace(status));
        series.setText(SearchWording.series(result.series()));
        series.getTooltip()
                .setText(series.getText() + ", seed " + result.series().seed());
        explosion.setVisible(result.explodes());
        explosion.setText(result.explodes() ? SearchWording.explosion(result) : "");
        pauseSearch.setText(status.running() ? "Pause" : "Resume");
    }
}

package life.ui.discover;

import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import life.search.SearchResult;
import life.text.Counts;
import life.ui.common.Observables;
import life.ui.discover.BackgroundSearch.SearchStatus;
import life.ui.find.DiscoverJob;

/** The Discover tab. It shows the form for finding a pattern or for a new soup search, or else the search's progress above its results. */
public final class DiscoverController {

    private final Discovery discovery;

    @FXML
    private ChoiceBox<DiscoverJob> discoverJob;

    @FXML
    private Node find;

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
        discoverJob.getItems().setAll(DiscoverJob.values());
        discoverJob.valueProperty().bindBidirectional(discovery.jobProperty());
        Observables.onAnyChange(this::update, discovery.statusProperty(), discovery.jobProperty());
        update();
    }

    private void update() {
        SearchStatus status = discovery.statusProperty().getValue();
        find.setVisible(discovery.jobProperty().get() != DiscoverJob.SOUPS);
        setup.setVisible(!find.isVisible() && status == null);
        progress.setVisible(!find.isVisible() && status != null);
        Optional.ofNullable(status).ifPresent(this::show);
    }

    private void show(SearchStatus status) {
        SearchResult result = status.result();
        soupsDone.setText(Counts.of(result.soups(), "soup"));
        pace.setText(SearchWording.pace(status));
        series.setText(SearchWording.series(result.series()));
        series.getTooltip()
                .setText(series.getText() + ", seed " + result.series().seed());
        explosion.setVisible(result.explodes());
        explosion.setText(result.explodes() ? SearchWording.explosion(result) : "");
        pauseSearch.setText(status.running() ? "Pause" : "Resume");
    }
}

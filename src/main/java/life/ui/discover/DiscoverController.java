package life.ui.discover;

import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import life.core.rule.Automaton;
import life.library.rules.RuleExamples;
import life.library.soup.Symmetry;
import life.search.SearchResult;
import life.text.Counts;
import life.ui.command.SymmetryMenu;
import life.ui.common.Active;
import life.ui.common.Observables;
import life.ui.discover.BackgroundSearch.SearchStatus;
import life.ui.find.DiscoverJob;
import life.ui.play.Playback;

/** The Discover tab. It shows the form for finding a pattern or for a new soup search, or else the search's progress above its results. */
public final class DiscoverController {

    private final Discovery discovery;
    private final Active<Playback> playback;
    private final ObjectProperty<Symmetry> symmetry = new SimpleObjectProperty<>(Symmetry.C1);

    @FXML
    private ChoiceBox<DiscoverJob> discoverJob;

    @FXML
    private Node find;

    @FXML
    private Node setup;

    @FXML
    private Button startSearch;

    @FXML
    private Label searchRule;

    @FXML
    private MenuButton searchSymmetry;

    @FXML
    private TextField seed;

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

    public DiscoverController(Discovery discovery, Active<Playback> playback) {
        this.playback = playback;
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
        searchSymmetry.getItems().setAll(SymmetryMenu.forSearch(symmetry));
        searchSymmetry.textProperty().bind(symmetry.map(SymmetryMenu::title));
        playback.observe(Playback::automatonProperty).subscribe(automaton -> {
            searchRule.setText(ruleAdvice(automaton));
            startSearch.setDisable(Discovery.searchedRule(automaton).isEmpty());
        });
    }

    @FXML
    void start() {
        discovery.start(symmetry.get(), seed.getText());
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
        String rule = RuleExamples.titleOf(result.series().rule());
        soupsDone.setText(Counts.of(result.soups(), "soup"));
        pace.setText(pace(status));
        series.setText(rule + " · " + SymmetryMenu.title(result.series().symmetry()));
        series.getTooltip()
                .setText(series.getText() + ", seed " + result.series().seed());
        explosion.setVisible(result.explodes());
        explosion.setText(
                "Under " + rule + ", nearly every soup keeps growing, so there is little to count. Try another rule.");
        pauseSearch.setText(status.running() ? "Pause" : "Resume");
    }

    /** Such as "8,200 a second", rounded to hundreds from 1,000 up so that it is steady enough to read. */
    private static String pace(SearchStatus status) {
        if (!status.running()) {
            return "Paused";
        }
        long step = status.rate() >= 1000 ? 100 : 1;
        long rate = step * Math.round(status.rate() / step);
        return rate == 0 ? "Searching…" : Counts.grouped(rate) + " a second";
    }

    /** What a search would run under the board's rule, or why it cannot. */
    private static String ruleAdvice(Automaton automaton) {
        return Discovery.searchedRule(automaton)
                .map(rule -> "It uses the board's rule: " + RuleExamples.titleOf(rule) + ".")
                .orElse(
                        "It cannot search this board's rule. Choose one like Life, in which cells are only alive or dead"
                                + " and look only at the cells next to them.");
    }
}

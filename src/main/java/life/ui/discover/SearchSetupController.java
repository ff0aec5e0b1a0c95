package life.ui.discover;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import life.library.soup.Symmetry;
import life.ui.command.SymmetryMenu;
import life.ui.common.Active;
import life.ui.play.Playback;

/** The form that starts a search in the board's rule. */
public final class SearchSetupController {

    private final Discovery discovery;
    private final Active<Playback> playback;
    private final ObjectProperty<Symmetry> symmetry = new SimpleObjectProperty<>(Symmetry.C1);

    @FXML
    private Button startSearch;

    @FXML
    private Label searchRule;

    @FXML
    private MenuButton searchSymmetry;

    @FXML
    private TextField seed;

    public SearchSetupController(Discovery discovery, Active<Playback> playback) {
        this.discovery = discovery;
        this.playback = playback;
    }

    @FXML
    void initialize() {
        searchSymmetry.getItems().setAll(SymmetryMenu.forSearch(symmetry));
        searchSymmetry.textProperty().bind(symmetry.map(SymmetryMenu::title));
        playback.observe(Playback::snapshotProperty)
                .map(snapshot -> snapshot.board().automaton())
                .subscribe(automaton -> {
                    searchRule.setText(SearchWording.ruleAdvice(automaton));
                    startSearch.setDisable(Discovery.searchedRule(automaton).isEmpty());
                });
    }

    @FXML
    void start() {
        discovery.start(symmetry.get(), seed.getText());
    }
}

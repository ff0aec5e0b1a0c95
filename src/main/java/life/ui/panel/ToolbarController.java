package life.ui.panel;

import javafx.beans.property.DoubleProperty;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import life.ui.command.Actions;
import life.ui.playback.Playback;
import life.ui.service.Preferences;
import life.ui.service.SpeedScale;
import life.ui.workspace.Active;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The primary controls: playing, the speed, Random and Clear. */
public final class ToolbarController {

    /** The state of the scene's root in a small window. The style sheet then gives the bars less room. */
    private static final PseudoClass COMPACT = PseudoClass.getPseudoClass("compact");

    private static final double COMPACT_BELOW_WIDTH = 1000;
    private static final double COMPACT_BELOW_HEIGHT = 620;

    private final Active<Playback> playback;
    private final Actions actions;
    private final DoubleProperty wantedRate;

    @FXML
    private Button play;

    @FXML
    private Button back;

    @FXML
    private Button step;

    @FXML
    private FontIcon playIcon;

    @FXML
    private Slider speed;

    @FXML
    private Label rate;

    public ToolbarController(Active<Playback> playback, Actions actions, Preferences preferences) {
        this.actions = actions;
        this.playback = playback;
        this.wantedRate = preferences.rate();
    }

    @FXML
    void initialize() {
        playback.observe(Playback::runningProperty).subscribe(running -> {
            play.setText(running ? "Pause" : "Play");
            playIcon.setIconCode(running ? Feather.PAUSE : Feather.PLAY);
        });
        back.textProperty().bind(actions.withStepSize("Back"));
        step.textProperty().bind(actions.withStepSize("Step"));
        play.sceneProperty()
                .flatMap(Scene::rootProperty)
                .flatMap(Node::layoutBoundsProperty)
                .subscribe((before, size) -> play.getScene()
                        .getRoot()
                        .pseudoClassStateChanged(
                                COMPACT,
                                size.getWidth() < COMPACT_BELOW_WIDTH || size.getHeight() < COMPACT_BELOW_HEIGHT));

        speed.setMax(SpeedScale.LAST_POSITION);
        wantedRate.subscribe(value -> {
            rate.setText(SpeedScale.label(wantedRate.get()));
            if (SpeedScale.at(speed.getValue()) != wantedRate.get()) {
                speed.setValue(SpeedScale.positionOf(wantedRate.get()));
            }
        });
        speed.valueProperty().subscribe((before, position) -> wantedRate.set(SpeedScale.at(position.doubleValue())));
    }
}

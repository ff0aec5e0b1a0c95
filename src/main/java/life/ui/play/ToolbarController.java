package life.ui.play;

import javafx.beans.property.DoubleProperty;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import life.ui.common.Active;
import life.ui.common.Observables;
import life.ui.common.Preferences;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The primary controls: playing, the speed, Random and Clear. */
public final class ToolbarController {

    private final Active<Playback> playback;
    private final DoubleProperty wantedRate;

    @FXML
    private Button play;

    @FXML
    private Button step;

    @FXML
    private FontIcon playIcon;

    @FXML
    private Slider speed;

    @FXML
    private Label rate;

    public ToolbarController(Active<Playback> playback, Preferences preferences) {
        this.playback = playback;
        this.wantedRate = preferences.rate();
    }

    @FXML
    void initialize() {
        playback.observe(Playback::runningProperty).subscribe(running -> {
            play.setText(running ? "Pause" : "Play");
            playIcon.setIconCode(running ? Feather.PAUSE : Feather.PLAY);
        });
        step.textProperty().bind(playback.observe(game -> game.withStepSize("Step")));

        speed.setMax(SpeedScale.LAST_POSITION);
        Observables.onAnyChange(
                this::showRate,
                playback.observe(Playback::stepSizeProperty),
                playback.observe(Playback::wholeStepsProperty));
        wantedRate.subscribe(value -> {
            showRate();
            if (SpeedScale.at(speed.getValue()) != wantedRate.get()) {
                speed.setValue(SpeedScale.positionOf(wantedRate.get()));
            }
        });
        speed.valueProperty().subscribe((before, position) -> wantedRate.set(SpeedScale.at(position.doubleValue())));
    }

    private void showRate() {
        rate.setText(SpeedScale.label(playback.get().wantedRate()));
    }
}

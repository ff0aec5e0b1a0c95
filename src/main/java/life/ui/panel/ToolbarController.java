package life.ui.panel;

import javafx.beans.property.DoubleProperty;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import life.ui.playback.Playback;
import life.ui.service.Preferences;
import life.ui.service.SpeedScale;
import life.ui.workspace.Active;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The primary controls: playing, the speed, Random and Clear. */
public final class ToolbarController {

    private final Active<Playback> playback;
    private final DoubleProperty wantedRate;

    @FXML
    private Button play;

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

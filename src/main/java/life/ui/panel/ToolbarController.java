package life.ui.panel;

import javafx.beans.property.DoubleProperty;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import life.ui.command.Action;
import life.ui.command.Actions;
import life.ui.command.Command;
import life.ui.playback.Playback;
import life.ui.service.Preferences;
import life.ui.service.SpeedScale;
import life.ui.workspace.Active;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The primary controls: playing, the speed, Random and Clear. */
public final class ToolbarController {

    private final Active<Playback> playback;
    private final Preferences preferences;
    private final Actions actions;

    @FXML
    private Button play;

    @FXML
    private FontIcon playIcon;

    @FXML
    private Button back;

    @FXML
    private Button step;

    @FXML
    private Button reset;

    @FXML
    private Slider speed;

    @FXML
    private Label rate;

    @FXML
    private Button random;

    @FXML
    private Button clear;

    public ToolbarController(Active<Playback> playback, Preferences preferences, Actions actions) {
        this.playback = playback;
        this.preferences = preferences;
        this.actions = actions;
    }

    @FXML
    void initialize() {
        actions.of(Command.PLAY).attach(play, "Run or pause the game");
        actions.of(Command.BACK).attach(back, "Go back one generation");
        actions.of(Command.STEP).attach(step, "Pause, or go on one generation");
        actions.of(Command.RESET).attach(reset, "Return to the board that this run began with");
        actions.of(Command.RANDOM).attach(random, "Fill the board with random cells");
        actions.of(Command.CLEAR).attach(clear, "Empty the board and stop");
        playback.observe(Playback::runningProperty).subscribe(running -> {
            play.setText(running ? "Pause" : "Play");
            playIcon.setIconCode(running ? Feather.PAUSE : Feather.PLAY);
        });
        connectSpeed(preferences.rate());
    }

    private void connectSpeed(DoubleProperty wanted) {
        Action.addTooltip(speed, "Speed", "Generations a second (+ and -)");
        speed.setMax(SpeedScale.LAST_POSITION);
        wanted.subscribe(value -> {
            rate.setText(SpeedScale.label(wanted.get()));
            if (SpeedScale.at(speed.getValue()) != wanted.get()) {
                speed.setValue(SpeedScale.positionOf(wanted.get()));
            }
        });
        speed.valueProperty().subscribe((before, position) -> wanted.set(SpeedScale.at(position.doubleValue())));
    }
}

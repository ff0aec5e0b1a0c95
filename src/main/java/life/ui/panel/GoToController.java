package life.ui.panel;

import atlantafx.base.theme.Styles;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import life.core.error.RefusalException;
import life.text.Counts;
import life.text.Failures;
import life.ui.command.Actions;
import life.ui.command.Command;
import life.ui.playback.Playback;
import life.ui.service.Sentences;
import life.ui.workspace.Active;

/** The Go to Generation box. It hides when it loses the focus. */
public final class GoToController {

    private static final String EXAMPLES = "Such as 1000, 1,000,000, 1e9 or 2^40.";

    private final Active<Playback> playback;
    private final Actions actions;

    @FXML
    private VBox goTo;

    @FXML
    private TextField target;

    @FXML
    private Label advice;

    public GoToController(Active<Playback> playback, Actions actions) {
        this.playback = playback;
        this.actions = actions;
    }

    @FXML
    void initialize() {
        actions.of(Command.GO_TO).does(() -> {
            advise(EXAMPLES, false);
            goTo.setVisible(true);
            target.requestFocus();
            target.selectAll();
        });
        goTo.focusWithinProperty().subscribe((before, within) -> goTo.setVisible(goTo.isVisible() && within));
        target.textProperty().subscribe(text -> advise(EXAMPLES, false));
    }

    @FXML
    void go() {
        try {
            long generation = Counts.parse(target.getText());
            long first = playback.get().snapshot().history().first();
            if (generation < first) {
                advise("This game's history begins at generation " + Counts.grouped(first) + ".", true);
                return;
            }
            actions.of(Command.CANCEL).run();
            playback.get().leapTo(generation);
        } catch (RefusalException mistake) {
            advise(Sentences.of(Failures.describe(mistake)), true);
        }
    }

    private void advise(String text, boolean mistake) {
        advice.setText(text);
        target.pseudoClassStateChanged(Styles.STATE_DANGER, mistake);
        advice.pseudoClassStateChanged(Styles.STATE_DANGER, mistake);
    }
}

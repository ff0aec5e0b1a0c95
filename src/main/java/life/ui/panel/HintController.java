package life.ui.panel;

import javafx.fxml.FXML;
import javafx.scene.control.Label;
import life.ui.service.Observables;
import life.ui.workspace.Models;

/** A quiet line above the board that says what to do next, until the user has done it. */
public final class HintController {

    private final Models models;

    @FXML
    private Label hint;

    private boolean newcomer = true;

    public HintController(Models models) {
        this.models = models;
    }

    @FXML
    void initialize() {
        Observables.onAnyChange(
                this::update,
                models.playback().snapshotProperty(),
                models.playback().runningProperty(),
                models.pasteTool().previewProperty(),
                models.preferences().explain());
        update();
    }

    private void update() {
        var snapshot = models.playback().snapshot();
        newcomer &= snapshot.undoName()
                .filter(name -> !name.equals("Clear") && !name.equals("Random"))
                .isEmpty();
        hint.setText(advice());
        hint.setVisible(
                !hint.getText().isEmpty() && !models.preferences().explain().get());
    }

    private String advice() {
        if (models.pasteTool().isFloating()) {
            return "Click to place  ·  < > rotate  ·  X Y flip  ·  Esc cancels";
        }
        if (!newcomer) {
            return "";
        }
        return models.playback().isRunning()
                ? "Pause or Clear, then click cells to draw your own pattern"
                : "Click or drag to draw cells, then press Play";
    }
}

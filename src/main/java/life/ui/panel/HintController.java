package life.ui.panel;

import javafx.fxml.FXML;
import javafx.scene.control.Label;
import life.game.ChangeKind;
import life.game.GameSnapshot;
import life.ui.edit.PasteTool;
import life.ui.edit.Selection;
import life.ui.playback.Playback;
import life.ui.service.Observables;
import life.ui.service.Preferences;
import life.ui.workspace.Active;
import life.ui.workspace.Document;

/**
 * The hint above the board that tells a newcomer what to do next. It goes after their first edit, or once a file or a
 * recovered board is opened.
 */
public final class HintController {

    private final Active<Playback> playback;
    private final Active<PasteTool> pasteTool;
    private final Active<Selection> selection;
    private final Preferences preferences;

    @FXML
    private Label hint;

    private boolean newcomer = true;

    public HintController(
            Active<Playback> playback,
            Active<PasteTool> pasteTool,
            Active<Selection> selection,
            Preferences preferences) {
        this.playback = playback;
        this.pasteTool = pasteTool;
        this.selection = selection;
        this.preferences = preferences;
    }

    @FXML
    void initialize() {
        Observables.onAnyChange(
                this::update,
                playback.observe(Playback::snapshotProperty),
                playback.observe(Playback::runningProperty),
                pasteTool.observe(PasteTool::previewProperty),
                selection.observe(Selection::areaProperty),
                preferences.explain());
        update();
    }

    private void update() {
        GameSnapshot snapshot = playback.get().snapshot();
        newcomer &= snapshot.file().isEmpty()
                && !Document.hasUnsavedWork(snapshot)
                && snapshot.nextUndo()
                        .filter(kind -> kind != ChangeKind.CLEAR && kind != ChangeKind.RANDOM)
                        .isEmpty();
        hint.setText(advice());
        hint.setVisible(!hint.getText().isEmpty() && !preferences.explain().get());
    }

    private String advice() {
        if (!newcomer || pasteTool.get().isFloating() || selection.get().area().isPresent()) {
            return "";
        }
        return playback.get().isRunning()
                ? "Pause or Clear, then click cells to draw your own pattern"
                : "Click or drag to draw cells, then press Play";
    }
}

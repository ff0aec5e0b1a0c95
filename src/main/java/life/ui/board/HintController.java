package life.ui.board;

import javafx.fxml.FXML;
import javafx.scene.control.Label;
import life.game.ChangeKind;
import life.game.GameSnapshot;
import life.ui.common.Active;
import life.ui.common.Observables;
import life.ui.common.Preferences;
import life.ui.workspace.Document;

/**
 * The hint above the board that tells a newcomer what to do next, and offers the lessons. It goes after their first
 * edit, or once a lesson, a file or a recovered board is opened.
 */
public final class HintController {

    private final Active<Document> document;
    private final Preferences preferences;

    @FXML
    private Label hint;

    private boolean newcomer = true;

    public HintController(Active<Document> document, Preferences preferences) {
        this.document = document;
        this.preferences = preferences;
    }

    @FXML
    void initialize() {
        Observables.onAnyChange(
                this::update,
                document.observe(tab -> tab.playback().snapshotProperty()),
                document.observe(tab -> tab.playback().runningProperty()),
                document.observe(tab -> tab.editing().pasteTool().previewProperty()),
                document.observe(tab -> tab.editing().selection().areaProperty()),
                document.observe(tab -> tab.notifications().shownProperty()),
                preferences.explain());
        update();
    }

    private void update() {
        Document tab = document.get();
        GameSnapshot snapshot = tab.playback().snapshot();
        newcomer &= tab.practice().isEmpty()
                && snapshot.file().isEmpty()
                && !snapshot.hasUnsavedWork()
                && snapshot.nextUndo()
                        .filter(kind -> kind != ChangeKind.CLEAR && kind != ChangeKind.RANDOM)
                        .isEmpty();
        hint.setText(advice(tab));
        hint.setVisible(!hint.getText().isEmpty()
                && tab.notifications().shownProperty().get().isEmpty()
                && !preferences.explain().get());
    }

    private String advice(Document tab) {
        if (!newcomer
                || tab.editing().pasteTool().isFloating()
                || tab.editing().selection().area().isPresent()) {
            return "";
        }
        return tab.playback().isRunning()
                ? "Pause or Clear, then click cells to draw"
                : "Click cells to draw, then press Play";
    }
}

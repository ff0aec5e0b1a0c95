package life.ui.board;

import javafx.fxml.FXML;
import javafx.scene.control.Label;
import life.game.ChangeKind;
import life.game.GameSnapshot;
import life.ui.common.Active;
import life.ui.common.Notifications;
import life.ui.common.Observables;
import life.ui.common.Preferences;
import life.ui.edit.Editing;
import life.ui.edit.PasteTool;
import life.ui.edit.Selection;
import life.ui.play.Playback;
import life.ui.workspace.Document;

/**
 * The hint above the board that tells a newcomer what to do next, and offers the lessons. It goes after their first
 * edit, or once a lesson, a file or a recovered board is opened.
 */
public final class HintController {

    private final Active<Document> document;
    private final Active<Playback> playback;
    private final Active<PasteTool> pasteTool;
    private final Active<Selection> selection;
    private final Active<Notifications> notifications;
    private final Preferences preferences;

    @FXML
    private Label hint;

    private boolean newcomer = true;

    public HintController(Active<Document> document, Preferences preferences) {
        this.document = document;
        this.notifications = document.map(Document::notifications);
        this.playback = document.map(Document::playback);
        this.pasteTool = document.map(Document::editing).map(Editing::pasteTool);
        this.selection = document.map(Document::editing).map(Editing::selection);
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
                notifications.observe(Notifications::shownProperty),
                preferences.explain());
        update();
    }

    private void update() {
        GameSnapshot snapshot = playback.get().snapshot();
        newcomer &= document.get().practice().isEmpty()
                && snapshot.file().isEmpty()
                && !snapshot.hasUnsavedWork()
                && snapshot.nextUndo()
                        .filter(kind -> kind != ChangeKind.CLEAR && kind != ChangeKind.RANDOM)
                        .isEmpty();
        hint.setText(advice());
        hint.setVisible(!hint.getText().isEmpty()
                && notifications.get().shownProperty().get().isEmpty()
                && !preferences.explain().get());
    }

    private String advice() {
        if (!newcomer || pasteTool.get().isFloating() || selection.get().area().isPresent()) {
            return "";
        }
        return playback.get().isRunning()
                ? "Pause or Clear, then click cells to draw"
                : "Click cells to draw, then press Play";
    }
}

package life.ui.learn;

import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Rectangle;
import life.core.Box;
import life.core.Point;
import life.game.GameSnapshot;
import life.ui.common.Active;
import life.ui.common.Observables;
import life.ui.learn.Practice.Help;
import life.ui.play.LayerGeometry;
import life.ui.play.Playback;
import life.ui.play.ViewportModel;

/** Outlines the cells of an exercise's answer that have yet to be drawn. */
public final class AnswerLayerController {
    private final Active<Optional<Practice>> practice;
    private final Active<Playback> playback;
    private final Active<ViewportModel> view;

    @FXML
    private Pane answer;

    public AnswerLayerController(
            Active<Optional<Practice>> practice, Active<Playback> playback, Active<ViewportModel> view) {
        this.practice = practice;
        this.playback = playback;
        this.view = view;
    }

    @FXML
    void initialize() {
        answer.layoutBoundsProperty()
                .subscribe(bounds -> answer.setClip(new Rectangle(bounds.getWidth(), bounds.getHeight())));
        Observables.onAnyChange(
                this::update,
                Practice.observe(practice, Practice::helpProperty),
                playback.observe(Playback::snapshotProperty),
                view.observe(ViewportModel::viewportProperty));
    }

    private void update() {
        GameSnapshot now = playback.get().snapshot();
        answer.getChildren()
                .setAll(
                        practice
                                .get()
                                .filter(shown -> shown.helpProperty().get() == Help.ANSWER && now.generation() == 0)
                                .stream()
                                .flatMap(shown ->
                                        shown.exercise().puzzle().answer().occupiedCells())
                                .filter(cell -> !now.board().isAlive(cell))
                                .map(this::outline)
                                .toList());
    }

    private Polygon outline(Point cell) {
        Polygon outline = new Polygon();
        outline.setManaged(false);
        new LayerGeometry(view).frame(outline, Optional.of(Box.spanning(cell, cell)));
        return outline;
    }
}

package life.ui.board;

import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.fxml.FXML;
import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import javafx.stage.Window;
import javafx.util.Duration;
import life.core.Board;
import life.core.Edges;
import life.render.CellAges;
import life.render.Viewport;
import life.ui.service.Observables;
import life.ui.workspace.Models;

/** Drives the game on a timeline, and keeps the canvas showing it. */
public final class BoardController {

    /** Shorter than a frame, so that no frame goes without a tick. */
    private static final Duration TICK = Duration.millis(8);

    /** A timeline makes up for missed ticks all at once. Those that follow another this closely are skipped. */
    private static final long SHORTEST_GAP_NANOSECONDS = 1_000_000;

    private final Models models;
    private final Timeline timeline = new Timeline();

    @FXML
    private Pane board;

    @FXML
    private Canvas canvas;

    private CellAges ages = CellAges.unknown(Board.empty(Edges.INFINITE));
    private long agedGeneration;
    private long lastTick = System.nanoTime();
    private boolean outdated = true;

    public BoardController(Models models) {
        this.models = models;
    }

    @FXML
    void initialize() {
        BoardCanvas cells = new BoardCanvas(canvas);
        new BoardMouse(models).listenTo(board);
        new BoardKeys(models).listenTo(board);
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(board.widthProperty());
        clip.heightProperty().bind(board.heightProperty());
        board.setClip(clip);

        var window = board.sceneProperty().flatMap(Scene::windowProperty);
        var scale = window.flatMap(Window::renderScaleXProperty).orElse(1.0);
        Runnable resize = () -> models.view()
                .resize(board.getWidth(), board.getHeight(), scale.getValue().doubleValue());
        board.layoutBoundsProperty().subscribe(bounds -> resize.run());
        scale.subscribe(factor -> resize.run());

        Observables.onAnyChange(
                () -> outdated = true,
                models.playback().snapshotProperty(),
                models.view().viewportProperty(),
                models.pasteTool().previewProperty(),
                models.preferences().dark(),
                models.preferences().colourByAge());
        timeline.getKeyFrames().add(new KeyFrame(TICK, event -> tick(cells)));
        timeline.setCycleCount(Animation.INDEFINITE);
        window.flatMap(Window::showingProperty).orElse(false).subscribe(showing -> {
            if (showing) {
                paint(cells);
                timeline.play();
            } else {
                timeline.stop();
            }
        });
    }

    private void tick(BoardCanvas cells) {
        if (System.nanoTime() - lastTick > SHORTEST_GAP_NANOSECONDS) {
            models.playback().tick(models.view().viewport().zoom());
            if (outdated) {
                paint(cells);
            }
            lastTick = System.nanoTime();
        }
    }

    private void paint(BoardCanvas cells) {
        outdated = false;
        Board shown = models.pasteTool().remainder(models.playback().board());
        Viewport viewport = models.view().viewport();
        age(shown, viewport);
        cells.show(ages, viewport, models.preferences().palette(), models.view().scale());
    }

    private void age(Board shown, Viewport viewport) {
        long generation = models.playback().snapshot().generation();
        if (!models.preferences().colourByAge().get() || !viewport.zoom().isCloseUp() || generation < agedGeneration) {
            ages = CellAges.unknown(shown);
        } else {
            ages = generation > agedGeneration ? ages.followedBy(shown, viewport.visibleCells()) : ages.editedTo(shown);
        }
        agedGeneration = generation;
    }
}

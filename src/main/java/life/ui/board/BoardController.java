package life.ui.board;

import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import javafx.stage.Window;
import javafx.util.Duration;
import life.core.Board;
import life.core.Edges;
import life.game.piece.Arrangement;
import life.render.CellAges;
import life.render.Viewport;
import life.ui.edit.PasteTool;
import life.ui.playback.Playback;
import life.ui.playback.ViewportModel;
import life.ui.service.Observables;
import life.ui.service.Preferences;
import life.ui.workspace.Active;

/** Drives the active document's game on a timeline, and repaints the canvas. */
public final class BoardController {

    /** Shorter than a frame, so that no frame goes without a tick. */
    private static final Duration TICK = Duration.millis(8);

    /** After a stall, a timeline fires all its missed ticks at once. Ticks this close together are skipped. */
    private static final long SHORTEST_GAP_NANOSECONDS = 1_000_000;

    private final Active<Playback> playback;
    private final Active<ViewportModel> view;
    private final Active<PasteTool> pasteTool;
    private final Preferences preferences;
    private final BoardMouse mouse;
    private final BoardKeys keys;
    private final Timeline timeline = new Timeline();

    @FXML
    private Pane board;

    @FXML
    private Canvas canvas;

    private CellAges ages = CellAges.unknown(Board.empty(Edges.INFINITE));
    private long agedGeneration;
    private long lastTick = System.nanoTime();
    private boolean outdated = true;

    public BoardController(
            Active<Playback> playback,
            Active<ViewportModel> view,
            Active<PasteTool> pasteTool,
            Preferences preferences,
            BoardMouse mouse,
            BoardKeys keys) {
        this.playback = playback;
        this.view = view;
        this.pasteTool = pasteTool;
        this.preferences = preferences;
        this.mouse = mouse;
        this.keys = keys;
    }

    @FXML
    void initialize() {
        BoardCanvas cells = new BoardCanvas(canvas);
        mouse.listenTo(board);
        keys.listenTo(board);
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(board.widthProperty());
        clip.heightProperty().bind(board.heightProperty());
        board.setClip(clip);

        ObservableValue<Window> window = board.sceneProperty().flatMap(Scene::windowProperty);
        ObservableValue<Number> scale =
                window.flatMap(Window::renderScaleXProperty).orElse(1.0);
        Runnable resize = () -> view.get()
                .resize(board.getWidth(), board.getHeight(), scale.getValue().doubleValue());
        board.layoutBoundsProperty().subscribe(bounds -> resize.run());
        scale.subscribe(factor -> resize.run());
        view.onSwitch(() -> {
            resize.run();
            agedGeneration = Long.MAX_VALUE;
        });

        Observables.onAnyChange(
                () -> outdated = true,
                playback.observe(Playback::snapshotProperty),
                view.observe(ViewportModel::viewportProperty),
                pasteTool.observe(PasteTool::previewProperty),
                preferences.dark(),
                preferences.colourByAge());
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
            playback.get().tick(view.get().viewport().zoom());
            if (outdated) {
                paint(cells);
            }
            lastTick = System.nanoTime();
        }
    }

    private void paint(BoardCanvas cells) {
        outdated = false;
        Board shown = pasteTool
                .get()
                .previewProperty()
                .get()
                .map(Arrangement::underPiece)
                .orElse(playback.get().board());
        Viewport viewport = view.get().viewport();
        updateAges(shown, viewport);
        cells.show(ages, viewport, preferences.palette(), view.get().scale());
    }

    private void updateAges(Board shown, Viewport viewport) {
        long generation = playback.get().snapshot().generation();
        boolean byAge = preferences.colourByAge().get() && shown.automaton().states() == 2;
        if (!byAge || !viewport.zoom().showsCells() || generation < agedGeneration) {
            ages = CellAges.unknown(shown);
        } else {
            ages = generation > agedGeneration ? ages.followedBy(shown, viewport.visibleCells()) : ages.editedTo(shown);
        }
        agedGeneration = generation;
    }
}

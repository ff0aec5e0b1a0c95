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
import life.game.Game;
import life.game.piece.Arrangement;
import life.render.Palette;
import life.render.ShadedCells;
import life.render.Viewport;
import life.ui.command.CommandHandlers;
import life.ui.common.Active;
import life.ui.common.Observables;
import life.ui.common.Preferences;
import life.ui.edit.Editing;
import life.ui.edit.PasteTool;
import life.ui.label.LabelEditor;
import life.ui.play.Playback;
import life.ui.play.ViewportModel;

/**
 * Drives the game on a timeline, and repaints the canvas. One tick goes like this:
 *
 * <ol>
 *   <li>{@link Playback#tick} asks the game's thread for the generations that are due.
 *   <li>There, {@link Game#playSteps} leads to {@link Board#next}, or to a faster engine if the board is large or the speed high.
 *   <li>A later tick takes the new board into {@link Playback#snapshotProperty}, which marks the canvas as outdated.
 *   <li>That tick ends in {@link #paint}, where {@link BoardCanvas} repaints the cells that have changed.
 * </ol>
 */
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
    private final Shading shading;
    private final Timeline timeline = new Timeline();

    @FXML
    private Pane board;

    @FXML
    private Canvas canvas;

    private long lastTick = System.nanoTime();
    private boolean outdated = true;

    public BoardController(
            Active<Playback> playback,
            Active<ViewportModel> view,
            Active<Editing> editing,
            Active<LabelEditor> labels,
            Preferences preferences,
            CommandHandlers commands) {
        this.playback = playback;
        this.view = view;
        this.pasteTool = editing.map(Editing::pasteTool);
        this.preferences = preferences;
        this.mouse = new BoardMouse(view, editing, labels, new BoardMenu(commands, editing, labels));
        this.shading = new Shading(preferences);
        this.keys = new BoardKeys(view, editing);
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
                .resize(board.getWidth(), board.getHeight(), scale.getValue().doubleValue() * magnification());
        Observables.onAnyChange(resize, board.layoutBoundsProperty(), board.localToSceneTransformProperty(), scale);
        view.onSwitch(() -> {
            resize.run();
            shading.forget();
        });

        Observables.onAnyChange(
                () -> outdated = true,
                playback.observe(Playback::snapshotProperty),
                view.observe(ViewportModel::viewportProperty),
                pasteTool.observe(PasteTool::previewProperty),
                preferences.dark(),
                preferences.colourByAge(),
                preferences.fade());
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

    /** How much larger than usual everything is drawn. It is over 1 only in full screen. */
    private double magnification() {
        return board.getLocalToSceneTransform().getMxx();
    }

    private void tick(BoardCanvas cells) {
        if (System.nanoTime() - lastTick > SHORTEST_GAP_NANOSECONDS) {
            playback.get().tick(view.get().viewport().zoom());
            if (shading.stepFade(System.nanoTime()) || outdated) {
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
        ShadedCells shaded = shading.shade(shown, playback.get().snapshot().generation(), viewport);
        Palette palette = magnification() > 1 ? preferences.palette().withBoldGrid() : preferences.palette();
        cells.show(shaded, viewport, palette, view.get().scale());
    }
}

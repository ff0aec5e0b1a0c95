package life.ui.panel;

import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import javafx.stage.Screen;
import life.core.Board;
import life.core.Box;
import life.render.Painter;
import life.render.Palette;
import life.render.Viewport;
import life.ui.board.Images;

/** A small square picture of a board, sharp at any scaling of the screen. */
final class Thumbnail extends StackPane {

    private final ImageView view = new ImageView();
    private final double scale = Screen.getPrimary().getOutputScaleX();
    private final int pixels;
    private final int largestCell;

    Thumbnail(int side, int largestCell) {
        this.pixels = (int) Math.round(side * scale);
        this.largestCell = (int) Math.round(largestCell * scale);
        view.setFitWidth(pixels / scale);
        view.setFitHeight(pixels / scale);
        view.setSmooth(false);
        getChildren().add(view);
        getStyleClass().add("thumbnail");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    }

    /** The viewport in which a box fills the thumbnail, apart from a margin in pixels. */
    Viewport fitting(Box box, int margin) {
        return Viewport.fitting(box, pixels, pixels, (int) (margin * scale), largestCell);
    }

    void show(Board board, Viewport viewport, Palette palette) {
        view.setImage(Images.of(Painter.render(board, viewport, palette)));
    }
}

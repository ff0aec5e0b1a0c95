package life.ui.board;

import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.shape.Rectangle;
import life.core.Box;
import life.core.Point;
import life.render.Raster;
import life.render.Region;
import life.render.Viewport;
import life.ui.model.Camera;

/** Puts the nodes of the layer above the board over the cells that they belong to. */
final class Placement {

    /** Shapes end a little out of view, since one that is millions of pixels wide is slow to draw. */
    private static final int OVERHANG = 8;

    private static final double LABEL_GAP = 8;

    private final Camera camera;

    Placement(Camera camera) {
        this.camera = camera;
    }

    /** The side of a cell. */
    double cellSize() {
        return camera.viewport().zoom().pixels() / camera.scale();
    }

    Point2D centreOf(Point cell) {
        Viewport viewport = camera.viewport();
        return new Point2D(viewport.pixelX(cell.x()), viewport.pixelY(cell.y()))
                .multiply(1 / camera.scale())
                .add(cellSize() / 2, cellSize() / 2);
    }

    /** Lays a rectangle over a box, or hides it if there is none in view. */
    void frame(Rectangle rectangle, Optional<Box> box) {
        Viewport viewport = camera.viewport();
        Region around = new Region(-OVERHANG, -OVERHANG, viewport.width() + OVERHANG, viewport.height() + OVERHANG);
        Optional<Region> pixels =
                box.map(viewport::regionOf).map(around::intersection).filter(region -> !region.isEmpty());
        rectangle.setVisible(pixels.isPresent());
        pixels.ifPresent(region -> {
            rectangle.setX(region.left() / camera.scale());
            rectangle.setY(region.top() / camera.scale());
            rectangle.setWidth(region.width() / camera.scale());
            rectangle.setHeight(region.height() / camera.scale());
        });
    }

    /** Shows a picture of some of the view's pixels in their place. */
    void show(ImageView view, Raster picture, Region region) {
        view.setImage(Images.of(picture));
        view.setX(region.left() / camera.scale());
        view.setY(region.top() / camera.scale());
        view.setFitWidth(region.width() / camera.scale());
        view.setFitHeight(region.height() / camera.scale());
    }

    /** Shows a label above a box, or below it if there is no room, and always within the view. */
    void caption(Label label, String text, Box box) {
        label.setText(text);
        label.setVisible(true);
        label.applyCss();
        label.autosize();
        Region region = camera.viewport().regionOf(box);
        double scale = camera.scale();
        double gap = LABEL_GAP + cellSize() / 3;
        double above = region.top() / scale - gap - label.getHeight();
        double x = (region.left() + region.right()) / scale / 2 - label.getWidth() / 2;
        double y = above >= 0 ? above : region.bottom() / scale + gap;
        label.relocate(
                Math.rint(Math.max(0, Math.min(x, camera.viewport().width() / scale - label.getWidth()))),
                Math.rint(Math.max(0, Math.min(y, camera.viewport().height() / scale - label.getHeight()))));
    }
}

package life.ui.board;

import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.shape.Rectangle;
import life.core.Box;
import life.core.Point;
import life.render.PixelRect;
import life.render.Raster;
import life.render.Viewport;
import life.ui.playback.ViewportModel;
import life.ui.workspace.Active;

/** Positions the nodes of the layers above the canvas over their cells. */
record LayerGeometry(Active<ViewportModel> view) {

    /** Shapes are clipped this many pixels outside the view, because one millions of pixels wide is slow to draw. */
    private static final int OVERHANG = 8;

    private static final double LABEL_GAP = 8;

    /** The side of a cell, in logical pixels. */
    double cellSize() {
        return view.get().viewport().zoom().pixels() / view.get().scale();
    }

    Point2D centreOf(Point cell) {
        Viewport viewport = view.get().viewport();
        return new Point2D(viewport.pixelX(cell.x()), viewport.pixelY(cell.y()))
                .multiply(1 / view.get().scale())
                .add(cellSize() / 2, cellSize() / 2);
    }

    /** Lays a rectangle over a box, or hides it if there is none in view. */
    void frame(Rectangle rectangle, Optional<Box> box) {
        Viewport viewport = view.get().viewport();
        PixelRect around =
                new PixelRect(-OVERHANG, -OVERHANG, viewport.width() + OVERHANG, viewport.height() + OVERHANG);
        Optional<PixelRect> pixels =
                box.map(viewport::regionOf).map(around::intersection).filter(region -> !region.isEmpty());
        rectangle.setVisible(pixels.isPresent());
        pixels.ifPresent(region -> {
            rectangle.setX(region.left() / view.get().scale());
            rectangle.setY(region.top() / view.get().scale());
            rectangle.setWidth(region.width() / view.get().scale());
            rectangle.setHeight(region.height() / view.get().scale());
        });
    }

    /** Shows a picture over the region of the view that it was painted for. */
    void show(ImageView imageView, Raster picture, PixelRect region) {
        imageView.setImage(Images.of(picture));
        imageView.setX(region.left() / view.get().scale());
        imageView.setY(region.top() / view.get().scale());
        imageView.setFitWidth(region.width() / view.get().scale());
        imageView.setFitHeight(region.height() / view.get().scale());
    }

    /** Shows a label above a box, or below it if there is no room, and always within the view. */
    void caption(Label label, String text, Box box) {
        label.setText(text);
        label.setVisible(true);
        label.applyCss();
        label.autosize();
        PixelRect region = view.get().viewport().regionOf(box);
        double scale = view.get().scale();
        double gap = LABEL_GAP + cellSize() / 3;
        double above = region.top() / scale - gap - label.getHeight();
        double x = (region.left() + region.right()) / scale / 2 - label.getWidth() / 2;
        double y = above >= 0 ? above : region.bottom() / scale + gap;
        label.relocate(
                Math.rint(Math.max(0, Math.min(x, view.get().viewport().width() / scale - label.getWidth()))),
                Math.rint(Math.max(0, Math.min(y, view.get().viewport().height() / scale - label.getHeight()))));
    }
}

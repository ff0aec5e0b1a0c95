package life.ui.play;

import java.util.Arrays;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.shape.Polygon;
import life.core.Box;
import life.core.Point;
import life.render.PixelRect;
import life.render.Raster;
import life.render.Tiling;
import life.render.Viewport;
import life.ui.common.Active;
import life.ui.common.Images;

/** Positions the nodes of the layers above the canvas over their cells. */
public record LayerGeometry(Active<ViewportModel> view) {

    private static final PseudoClass HEXAGONAL = PseudoClass.getPseudoClass("hexagonal");
    private static final double LABEL_GAP = 8;

    /** The side of a cell, in logical pixels. */
    public double cellSize() {
        return view.get().viewport().zoom().pixels() / view.get().scale();
    }

    public Point2D centreOf(Point cell) {
        PixelRect region = view.get().viewport().regionOf(Box.spanning(cell, cell));
        return new Point2D(region.left() + region.right(), region.top() + region.bottom())
                .multiply(0.5 / view.get().scale());
    }

    /** Lays a polygon round a box, or hides it if there is none in view. */
    public void frame(Polygon polygon, Optional<Box> box) {
        Viewport viewport = view.get().viewport();
        double[] corners = box.map(viewport::outlineOf).orElse(new double[0]);
        polygon.setVisible(corners.length > 0);
        polygon.pseudoClassStateChanged(HEXAGONAL, viewport.tiling() == Tiling.HEXAGONAL);
        polygon.getPoints()
                .setAll(Arrays.stream(corners)
                        .mapToObj(pixel -> pixel / view.get().scale())
                        .toList());
    }

    /** Shows a picture over the region of the view that it was painted for. */
    public void show(ImageView imageView, Raster picture, PixelRect region) {
        imageView.setImage(Images.of(picture));
        imageView.setX(region.left() / view.get().scale());
        imageView.setY(region.top() / view.get().scale());
        imageView.setFitWidth(region.width() / view.get().scale());
        imageView.setFitHeight(region.height() / view.get().scale());
    }

    /** Shows a label above a box, or below it if there is no room, and always within the view. */
    public void caption(Label label, String text, Box box) {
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

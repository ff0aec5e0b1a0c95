package life.render;

import java.util.Objects;
import life.core.Box;
import life.core.Point;
import org.jspecify.annotations.Nullable;

/** Which cells a rectangle of pixels shows. It is immutable, and exact at any coordinate. */
public final class Viewport {

    private final ViewportAxis across;
    private final ViewportAxis down;

    private Viewport(ViewportAxis across, ViewportAxis down) {
        this.across = across;
        this.down = down;
    }

    /** A view with the box in its middle. */
    public static Viewport centredOn(Box box, Zoom zoom, int width, int height) {
        return new Viewport(
                ViewportAxis.centring(zoom, box.x(), box.right(), Math.max(1, width)),
                ViewportAxis.centring(zoom, box.y(), box.bottom(), Math.max(1, height)));
    }

    /** The nearest view, up to so many pixels a cell, that shows the whole box with a margin in pixels. */
    public static Viewport fitting(Box box, int width, int height, int margin, int largestCell) {
        Zoom wide = Zoom.fitting(box.width(), Math.max(1, width - 2 * margin), largestCell);
        Zoom high = Zoom.fitting(box.height(), Math.max(1, height - 2 * margin), largestCell);
        return centredOn(box, wide.scale() < high.scale() ? wide : high, width, height);
    }

    public Zoom zoom() {
        return across.zoom();
    }

    public int width() {
        return across.length();
    }

    public int height() {
        return down.length();
    }

    /** All the pixels. */
    public Region region() {
        return new Region(0, 0, width(), height());
    }

    /** The cells that are wholly or partly in view. */
    public Box visibleCells() {
        return Box.spanning(cellAt(0, 0), new Point(across.lastCell(), down.lastCell()));
    }

    public Point cellAt(double x, double y) {
        return new Point(across.cellAt(x), down.cellAt(y));
    }

    /** The first column of pixels that shows this column of cells. */
    public int pixelX(long x) {
        return across.pixelOf(x);
    }

    /** The first row of pixels that shows this row of cells. */
    public int pixelY(long y) {
        return down.pixelOf(y);
    }

    /** The pixels of a box of cells, which may be out of view. */
    public Region regionOf(Box box) {
        int size = zoom().pixels();
        return new Region(pixelX(box.x()), pixelY(box.y()), pixelX(box.right()) + size, pixelY(box.bottom()) + size);
    }

    /** The view after the picture has been dragged by some pixels. */
    public Viewport panned(int dx, int dy) {
        return new Viewport(across.panned(dx), down.panned(dy));
    }

    /** The view at another zoom, with the same cell under the pixel (x, y). */
    public Viewport zoomed(Zoom zoom, double x, double y) {
        return new Viewport(across.zoomed(zoom, x), down.zoomed(zoom, y));
    }

    /** The view at another size, with the same middle. */
    public Viewport resized(int width, int height) {
        int left = width() / 2 - width / 2;
        int top = height() / 2 - height / 2;
        return part(new Region(left, top, left + Math.max(1, width), top + Math.max(1, height)));
    }

    /** Some of the pixels, as a view of their own. */
    public Viewport part(Region region) {
        return new Viewport(across.part(region.left(), region.width()), down.part(region.top(), region.height()));
    }

    /** The view in which cells look as if they had been moved by (dx, dy). */
    public Viewport shifted(long dx, long dy) {
        return new Viewport(across.shifted(dx), down.shifted(dy));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Viewport viewport && across.equals(viewport.across) && down.equals(viewport.down);
    }

    @Override
    public int hashCode() {
        return Objects.hash(across, down);
    }

    @Override
    public String toString() {
        return visibleCells() + " at " + zoom();
    }
}

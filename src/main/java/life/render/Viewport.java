package life.render;

import life.core.Box;
import life.core.Point;

/** The mapping between cells and the pixels of a view. It is immutable, and exact at every coordinate. */
public record Viewport(ViewportAxis xAxis, ViewportAxis yAxis) {

    /** A view with the box in its centre. */
    public static Viewport centredOn(Box box, Zoom zoom, int width, int height) {
        return new Viewport(
                ViewportAxis.centred(zoom, box.x(), box.right(), Math.max(1, width)),
                ViewportAxis.centred(zoom, box.y(), box.bottom(), Math.max(1, height)));
    }

    /** The most zoomed-in view that shows the whole box. The margin and the maximum cell size are in pixels. */
    public static Viewport fitting(Box box, int width, int height, int margin, int maxCellSize) {
        Zoom byWidth = Zoom.fitting(box.width(), Math.max(1, width - 2 * margin), maxCellSize);
        Zoom byHeight = Zoom.fitting(box.height(), Math.max(1, height - 2 * margin), maxCellSize);
        return centredOn(box, byWidth.scale() < byHeight.scale() ? byWidth : byHeight, width, height);
    }

    public Zoom zoom() {
        return xAxis.zoom();
    }

    public int width() {
        return xAxis.length();
    }

    public int height() {
        return yAxis.length();
    }

    /** The bounds of the view, in pixels. */
    public PixelRect region() {
        return new PixelRect(0, 0, width(), height());
    }

    /** The cells that are wholly or partly in view. */
    public Box visibleCells() {
        return Box.spanning(cellAt(0, 0), new Point(xAxis.lastCell(), yAxis.lastCell()));
    }

    public Point cellAt(double x, double y) {
        return new Point(xAxis.cellAt(x), yAxis.cellAt(y));
    }

    /** The first column of pixels that shows this column of cells. */
    public int pixelX(long x) {
        return xAxis.pixelOf(x);
    }

    /** The first row of pixels that shows this row of cells. */
    public int pixelY(long y) {
        return yAxis.pixelOf(y);
    }

    /** The pixels of a box of cells, which may be out of view. */
    public PixelRect regionOf(Box box) {
        int size = zoom().pixels();
        return new PixelRect(pixelX(box.x()), pixelY(box.y()), pixelX(box.right()) + size, pixelY(box.bottom()) + size);
    }

    /** The view after its content has been dragged by (dx, dy) pixels. */
    public Viewport panned(int dx, int dy) {
        return new Viewport(xAxis.panned(dx), yAxis.panned(dy));
    }

    /** The view at another zoom, with the same cell under the pixel (x, y). */
    public Viewport zoomed(Zoom zoom, double x, double y) {
        return new Viewport(xAxis.zoomed(zoom, x), yAxis.zoomed(zoom, y));
    }

    /** The view at another size, with the same centre. */
    public Viewport resized(int width, int height) {
        int left = width() / 2 - width / 2;
        int top = height() / 2 - height / 2;
        return part(new PixelRect(left, top, left + Math.max(1, width), top + Math.max(1, height)));
    }

    /** The view of a region of this view's pixels. */
    public Viewport part(PixelRect region) {
        return new Viewport(xAxis.part(region.left(), region.width()), yAxis.part(region.top(), region.height()));
    }

    /** A view that draws every cell as if it had been moved by (dx, dy) cells. */
    public Viewport shifted(long dx, long dy) {
        return new Viewport(xAxis.shifted(dx), yAxis.shifted(dy));
    }
}

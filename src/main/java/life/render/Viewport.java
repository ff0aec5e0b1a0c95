package life.render;

import java.util.stream.DoubleStream;
import life.core.Box;
import life.core.Point;

/** The mapping between cells and the pixels of a view. It is immutable, and exact at every coordinate. */
public record Viewport(Tiling tiling, ViewportAxis xAxis, ViewportAxis yAxis) {

    /** A view with the box in its centre. */
    public static Viewport centredOn(Tiling tiling, Box box, Zoom zoom, int width, int height) {
        long first = tiling.column(box.x(), box.bottom(), zoom);
        long last = tiling.column(box.right(), box.y(), zoom);
        int indent = (tiling.indent(box.y(), zoom) + tiling.indent(box.bottom(), zoom) + 1) / 2;
        return new Viewport(
                tiling,
                ViewportAxis.centred(zoom, first, last, Math.max(1, width)).panned(indent),
                ViewportAxis.centred(tiling.rowZoom(zoom), box.y(), box.bottom(), Math.max(1, height)));
    }

    /** The most zoomed-in view that shows the whole box. The margin and the maximum cell size are in pixels. */
    public static Viewport fitting(Tiling tiling, Box box, int width, int height, int margin, int maxCellSize) {
        Zoom zoom = tiling.fitting(box, Math.max(1, width - 2 * margin), Math.max(1, height - 2 * margin), maxCellSize);
        return centredOn(tiling, box, zoom, width, height);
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

    /** The box round the cells that are wholly or partly in view. With hexagons, two of its corners are out of view. */
    public Box visibleCells() {
        int tip = tiling.tip(zoom());
        int indent = tiling.indent(1, zoom());
        long top = yAxis.cellAt(-tip);
        long bottom = yAxis.lastCellAt(height() - 1 + tip);
        return Box.spanning(
                new Point(tiling.cellX(xAxis.cellAt(0), top, zoom()), top),
                new Point(tiling.cellX(xAxis.lastCellAt(width() - 1 + indent), bottom, zoom()), bottom));
    }

    /** Whether every cell of a box is at least partly in view. */
    public boolean shows(Box box) {
        PixelRect region = regionOf(box);
        int cell = zoom().pixels();
        return region.left() > -cell
                && region.top() > -cell
                && region.right() < width() + cell
                && region.bottom() < height() + cell;
    }

    public Point cellAt(double x, double y) {
        long row = yAxis.cellAt(y);
        Point cell = cellInRow(x, row);
        if (!tiling.drawsHexagons(zoom())) {
            return cell;
        }
        int across = (int) Math.floor(x) - pixelX(cell.x(), row);
        double down = y - pixelY(row);
        if (down < tiling.topEdge(across, zoom())) {
            return cellInRow(x, yAxis.cellAt(y - rowHeight()));
        }
        return down < tiling.bottomEdge(across, row, zoom()) ? cell : cellInRow(x, yAxis.cellAt(y + rowHeight()));
    }

    /** The first column of pixels that shows the cell (x, y). */
    public int pixelX(long x, long y) {
        return xAxis.pixelOf(tiling.column(x, y, zoom())) - tiling.indent(y, zoom());
    }

    /** The first row of pixels that shows this row of cells, not counting the tips of hexagons. */
    public int pixelY(long y) {
        return yAxis.pixelOf(y);
    }

    /** The rectangle of pixels round a box of cells, which may be out of view. */
    public PixelRect regionOf(Box box) {
        int tip = tiling.tip(zoom());
        return new PixelRect(
                pixelX(box.x(), box.bottom()),
                pixelY(box.y()) - tip,
                pixelX(box.right(), box.y()) + zoom().pixels(),
                pixelY(box.bottom()) + rowHeight() + tip);
    }

    /**
     * The corners of the polygon round a box of cells, clockwise, as x and y in turn. The polygon is cut off outside the
     * view, because one that is millions of pixels wide is slow to draw. It is empty if the box is far out of view.
     */
    public double[] outlineOf(Box box) {
        int overhang = 8;
        return part(new PixelRect(-overhang, -overhang, width() + overhang, height() + overhang))
                .visibleCells()
                .intersection(box)
                .map(near -> tiling.drawsHexagons(zoom()) ? roundHexagons(near) : cornersOf(near))
                .orElse(new double[0]);
    }

    /** The view after its content has been dragged by (dx, dy) pixels. */
    public Viewport panned(int dx, int dy) {
        return new Viewport(tiling, xAxis.panned(dx), yAxis.panned(dy));
    }

    /** The view that has followed a movement by (dx, dy) cells, to the nearest pixel. */
    public Viewport following(double dx, double dy) {
        return panned((int) -Math.round(tiling.across(dx, dy) * zoom().scale()), (int)
                -Math.round(dy * yAxis.zoom().scale()));
    }

    /** The view at another zoom, with the same cell under the pixel (x, y). */
    public Viewport zoomed(Zoom zoom, double x, double y) {
        return new Viewport(tiling, xAxis.zoomed(zoom, x), yAxis.zoomed(tiling.rowZoom(zoom), y));
    }

    /** The view at another size, with the same centre. */
    public Viewport resized(int width, int height) {
        int left = width() / 2 - width / 2;
        int top = height() / 2 - height / 2;
        return part(new PixelRect(left, top, left + Math.max(1, width), top + Math.max(1, height)));
    }

    /** The view of a region of this view's pixels. */
    public Viewport part(PixelRect region) {
        return new Viewport(
                tiling, xAxis.part(region.left(), region.width()), yAxis.part(region.top(), region.height()));
    }

    /** The distance between rows of cells, in pixels. */
    int rowHeight() {
        return yAxis.zoom().pixels();
    }

    private Point cellInRow(double x, long row) {
        return new Point(tiling.cellX(xAxis.cellAt(x + tiling.indent(row, zoom())), row, zoom()), row);
    }

    private double[] cornersOf(Box box) {
        int size = zoom().pixels();
        int top = pixelY(box.y());
        int bottom = pixelY(box.bottom()) + rowHeight();
        return new double[] {
            pixelX(box.x(), box.y()),
            top,
            pixelX(box.right(), box.y()) + size,
            top,
            pixelX(box.right(), box.bottom()) + size,
            bottom,
            pixelX(box.x(), box.bottom()),
            bottom
        };
    }

    /** Follows the top, right, bottom and left sides in turn. Each cell on a side gives two corners. */
    private double[] roundHexagons(Box box) {
        double width = zoom().pixels();
        int tip = tiling.tip(zoom());
        int height = rowHeight();
        DoubleStream.Builder corners = DoubleStream.builder();
        for (long x = box.x(); x <= box.right(); x++) {
            addCorners(corners, x, box.y(), 0, tip, width / 2, -tip);
        }
        for (long y = box.y(); y <= box.bottom(); y++) {
            addCorners(corners, box.right(), y, width, tip, width, height - tip);
        }
        for (long x = box.right(); x >= box.x(); x--) {
            addCorners(corners, x, box.bottom(), width / 2, height + tip, 0, height - tip);
        }
        for (long y = box.bottom(); y > box.y(); y--) {
            addCorners(corners, box.x(), y, 0, tip, width / 2, -tip);
        }
        return corners.build().toArray();
    }

    private void addCorners(DoubleStream.Builder corners, long x, long y, double... offsets) {
        for (int i = 0; i < offsets.length; i += 2) {
            corners.add(pixelX(x, y) + offsets[i]).add(pixelY(y) + offsets[i + 1]);
        }
    }
}

package life.render;

import java.util.ArrayList;
import java.util.List;

/** The pixels of one cell: one rectangle for a square, and one for each row of pixels in a hexagon. */
final class CellShape {

    /** Relative to the cell's {@linkplain Viewport#pixelX position}. */
    private final PixelRect[] parts;

    private CellShape(List<PixelRect> parts) {
        this.parts = parts.toArray(PixelRect[]::new);
    }

    /** The shape of the cells in row y, less a grid line of this width along their right and bottom. */
    static CellShape of(Tiling tiling, Zoom zoom, long y, int lineWidth) {
        int width = zoom.pixels() - lineWidth;
        int height = tiling.rowZoom(zoom).pixels() - lineWidth;
        if (!tiling.drawsHexagons(zoom)) {
            return new CellShape(List.of(new PixelRect(0, 0, width, height)));
        }
        List<PixelRect> rows = new ArrayList<>();
        for (int row = -tiling.tip(zoom); row < height + tiling.tip(zoom); row++) {
            int left = width;
            int right = 0;
            for (int x = 0; x < width; x++) {
                if (row >= tiling.topEdge(x, zoom) && row < tiling.bottomEdge(x, y, zoom) - lineWidth) {
                    left = Math.min(left, x);
                    right = x + 1;
                }
            }
            rows.add(new PixelRect(left, row, right, row + 1));
        }
        return new CellShape(rows.stream().filter(row -> !row.isEmpty()).toList());
    }

    void paint(Raster raster, int x, int y, int colour) {
        for (PixelRect part : parts) {
            raster.fill(x + part.left(), y + part.top(), x + part.right(), y + part.bottom(), colour);
        }
    }

    void addTo(DirtyRegion dirty, int x, int y) {
        for (PixelRect part : parts) {
            dirty.addFilled(x + part.left(), y + part.top(), x + part.right(), y + part.bottom());
        }
    }
}

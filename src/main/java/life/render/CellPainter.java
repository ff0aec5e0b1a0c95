package life.render;

import java.util.List;
import life.core.Box;
import life.core.tree.Leaf;
import life.core.tree.Quadtree;

/** Paints a board when zoomed in, with a square or a hexagon of one or more pixels for each cell. */
final class CellPainter {

    private static final int MIN_CELL_SIZE_FOR_GRID = 4;

    private final Raster raster;
    private final Viewport viewport;
    private final Palette palette;
    private final int[] colours;
    private final int cellSize;
    private final int lineWidth;
    private final CellShape[] shapes;

    /** The colours are indexed as {@link Painter} says. */
    CellPainter(Raster raster, Viewport viewport, Palette palette, int[] colours) {
        this.raster = raster;
        this.viewport = viewport;
        this.palette = palette;
        this.colours = colours;
        this.cellSize = viewport.zoom().pixels();
        this.lineWidth = cellSize >= MIN_CELL_SIZE_FOR_GRID && palette.grid() != palette.dead() ? 1 : 0;
        this.shapes = evenAndOddShapes(viewport, lineWidth);
    }

    /** Paints a box of empty cells at any zoom, with grid lines along their right and bottom from 4 pixels up. */
    void paintEmpty(Box cells) {
        if (viewport.tiling().drawsHexagons(viewport.zoom())) {
            paintEach(cells, evenAndOddShapes(viewport, 0), palette.grid());
            paintEach(cells, shapes, palette.dead());
            return;
        }
        PixelRect region = viewport.regionOf(cells);
        int level = viewport.zoom().level();
        for (long row = cells.y() >> level; row <= cells.bottom() >> level; row++) {
            long y = row << level;
            int top = viewport.pixelY(y);
            int right = viewport.pixelX(cells.right(), y) + cellSize;
            raster.fill(viewport.pixelX(cells.x(), y), top, right, top + viewport.rowHeight(), palette.dead());
        }
        if (lineWidth > 0) {
            for (int x = region.left() + cellSize; x <= region.right(); x += cellSize) {
                raster.fill(x - lineWidth, region.top(), x, region.bottom(), palette.grid());
            }
            for (int y = region.top() + cellSize; y <= region.bottom(); y += cellSize) {
                raster.fill(region.left(), y - lineWidth, region.right(), y, palette.grid());
            }
        }
    }

    /** Paints the cells in the box whose state or age changed. Both arguments must have the same number of layers. */
    void paintChanges(List<Quadtree> before, List<Quadtree> after, Box cells, DirtyRegion dirty) {
        for (long top = cells.y() & -Leaf.SIDE; top <= cells.bottom(); top += Leaf.SIDE) {
            for (long left = cells.x() & -Leaf.SIDE; left <= cells.right(); left += Leaf.SIDE) {
                Box part = cells.intersection(new Box(left, top, Leaf.SIDE, Leaf.SIDE))
                        .orElseThrow();
                paintLeafChanges(leavesAt(before, left, top), leavesAt(after, left, top), part, dirty);
            }
        }
    }

    /** Paints the changes within one 64 × 64 leaf. */
    private void paintLeafChanges(Leaf[] before, Leaf[] after, Box part, DirtyRegion dirty) {
        long columns = Leaf.span((int) part.x() & 63, (int) part.right() & 63);
        for (long y = part.y(); y <= part.bottom(); y++) {
            int row = (int) y & 63;
            int left = viewport.pixelX(part.x(), y) - ((int) part.x() & 63) * cellSize;
            int top = viewport.pixelY(y);
            CellShape shape = shapes[row & 1];
            long changed = 0;
            for (int layer = 0; layer < after.length; layer++) {
                changed |= before[layer].row(row) ^ after[layer].row(row);
            }
            for (changed &= columns; changed != 0; changed &= changed - 1) {
                int column = Long.numberOfTrailingZeros(changed);
                int x = left + column * cellSize;
                shape.paint(raster, x, top, colours[colourIndex(after, column, row)]);
                shape.addTo(dirty, x, top);
            }
        }
    }

    static int colourIndex(Leaf[] layers, int column, int row) {
        int index = 0;
        for (int layer = 0; layer < layers.length; layer++) {
            index |= ((int) (layers[layer].row(row) >>> column) & 1) << layer;
        }
        return index;
    }

    private void paintEach(Box cells, CellShape[] evenAndOdd, int colour) {
        for (long y = cells.y(); y <= cells.bottom(); y++) {
            int top = viewport.pixelY(y);
            int right = Math.min(viewport.pixelX(cells.right(), y), raster.width());
            for (int x = viewport.pixelX(cells.x(), y); x <= right; x += cellSize) {
                evenAndOdd[(int) y & 1].paint(raster, x, top, colour);
            }
        }
    }

    private static CellShape[] evenAndOddShapes(Viewport viewport, int lineWidth) {
        return new CellShape[] {
            CellShape.of(viewport.tiling(), viewport.zoom(), 0, lineWidth),
            CellShape.of(viewport.tiling(), viewport.zoom(), 1, lineWidth)
        };
    }

    private static Leaf[] leavesAt(List<Quadtree> layers, long x, long y) {
        return layers.stream().map(layer -> layer.leafAt(x, y)).toArray(Leaf[]::new);
    }
}

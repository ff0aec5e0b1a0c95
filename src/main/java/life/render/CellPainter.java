package life.render;

import java.util.stream.IntStream;
import life.core.Box;
import life.core.tree.Leaf;

/** Paints a board when zoomed in, with a square of one or more pixels for each cell. */
final class CellPainter {

    private static final int MIN_CELL_SIZE_FOR_GRID = 5;

    private final Raster raster;
    private final Viewport viewport;
    private final Palette palette;
    private final int cellSize;
    private final int lineWidth;

    CellPainter(Raster raster, Viewport viewport, Palette palette) {
        this.raster = raster;
        this.viewport = viewport;
        this.palette = palette;
        this.cellSize = viewport.zoom().pixels();
        this.lineWidth = cellSize >= MIN_CELL_SIZE_FOR_GRID && palette.grid() != palette.dead() ? 1 : 0;
    }

    /** Draws grid lines along the right and bottom of each cell in the box. Cells under 5 pixels have none. */
    void paintGrid(Box cells) {
        if (lineWidth == 0) {
            return;
        }
        PixelRect region = viewport.regionOf(cells);
        for (int x = region.left() + cellSize; x <= region.right(); x += cellSize) {
            raster.fill(x - lineWidth, region.top(), x, region.bottom(), palette.grid());
        }
        for (int y = region.top() + cellSize; y <= region.bottom(); y += cellSize) {
            raster.fill(region.left(), y - lineWidth, region.right(), y, palette.grid());
        }
    }

    /** Paints the cells in the box whose state or age changed. Both arguments must have the same number of layers. */
    void paintChanges(CellAges before, CellAges after, Box cells, DirtyRegion dirty) {
        int layers = after.layers().size();
        int[] colours = IntStream.rangeClosed(0, layers)
                .map(age ->
                        age == 0 ? palette.dead() : palette.colourOfAge(age == layers ? 1 : (age - 1.0) / (layers - 1)))
                .toArray();
        for (long top = cells.y() & -Leaf.SIDE; top <= cells.bottom(); top += Leaf.SIDE) {
            for (long left = cells.x() & -Leaf.SIDE; left <= cells.right(); left += Leaf.SIDE) {
                Box part = cells.intersection(new Box(left, top, Leaf.SIDE, Leaf.SIDE))
                        .orElseThrow();
                paintLeafChanges(leavesAt(before, left, top), leavesAt(after, left, top), part, colours, dirty);
            }
        }
    }

    /** Paints the changes within one 64 × 64 leaf. A cell's age is the number of layers that contain it. */
    private void paintLeafChanges(Leaf[] before, Leaf[] after, Box part, int[] colours, DirtyRegion dirty) {
        long columns = Leaf.span((int) part.x() & 63, (int) part.right() & 63);
        int left = viewport.pixelX(part.x() & -Leaf.SIDE);
        for (long y = part.y(); y <= part.bottom(); y++) {
            int row = (int) y & 63;
            int top = viewport.pixelY(y);
            long changed = 0;
            for (int layer = 0; layer < after.length; layer++) {
                changed |= before[layer].row(row) ^ after[layer].row(row);
            }
            for (changed &= columns; changed != 0; changed &= changed - 1) {
                int column = Long.numberOfTrailingZeros(changed);
                int age = 0;
                for (Leaf layer : after) {
                    age += (int) (layer.row(row) >>> column) & 1;
                }
                int x = left + column * cellSize;
                raster.fill(x, top, x + cellSize - lineWidth, top + cellSize - lineWidth, colours[age]);
                dirty.addSquare(x, top, cellSize - lineWidth);
            }
        }
    }

    private static Leaf[] leavesAt(CellAges ages, long x, long y) {
        return ages.layers().stream().map(layer -> layer.tree().leafAt(x, y)).toArray(Leaf[]::new);
    }
}

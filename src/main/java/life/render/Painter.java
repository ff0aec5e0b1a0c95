package life.render;

import life.core.Board;
import life.core.Box;
import life.core.Edges;
import org.jspecify.annotations.Nullable;

/** Paints boards into a raster. It remembers the last board, and paints only the cells that differ from it. */
public final class Painter {

    /** Everything that affects the picture except the cells. A change to any of it repaints the whole raster. */
    private record Appearance(Viewport viewport, Palette palette, Box grid, int ageLayers) {}

    private final Raster raster;
    private @Nullable Appearance appearance;
    private CellAges painted = CellAges.unknown(Board.empty(Edges.INFINITE));

    /** Every viewport passed to {@link #paint} must have the size of this raster. */
    public Painter(Raster raster) {
        this.raster = raster;
    }

    /** Paints a board into a new raster. */
    public static Raster render(Board board, Viewport viewport, Palette palette) {
        Raster raster = new Raster(viewport.width(), viewport.height());
        new Painter(raster).paint(CellAges.unknown(board), viewport, palette);
        return raster;
    }

    /** Updates the raster to show these cells, and returns the pixels that were painted. */
    public DirtyRegion paint(CellAges cells, Viewport viewport, Palette palette) {
        DirtyRegion dirty = new DirtyRegion(viewport.region());
        Box grid = cells.board().edges().box();
        Appearance wanted =
                new Appearance(viewport, palette, grid, cells.layers().size());
        if (!wanted.equals(appearance)) {
            appearance = wanted;
            paintEmptyGrid(grid, viewport, palette);
            painted = cells.cleared();
            dirty.add(viewport.region());
        }
        grid.intersection(viewport.visibleCells()).ifPresent(visible -> {
            if (viewport.zoom().showsCells()) {
                new CellPainter(raster, viewport, palette).paintChanges(painted, cells, visible, dirty);
            } else {
                new DensityPainter(raster, viewport, palette, visible)
                        .paintChanges(painted.board(), cells.board(), dirty);
            }
        });
        painted = cells;
        return dirty;
    }

    private void paintEmptyGrid(Box grid, Viewport viewport, Palette palette) {
        raster.fill(viewport.region(), palette.beyond());
        grid.intersection(viewport.visibleCells()).ifPresent(visible -> {
            raster.fill(viewport.regionOf(visible), palette.dead());
            new CellPainter(raster, viewport, palette).paintGrid(visible);
        });
    }
}

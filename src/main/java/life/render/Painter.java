package life.render;

import java.util.Collections;
import life.core.Board;
import life.core.Box;
import life.core.tree.Quadtree;
import org.jspecify.annotations.Nullable;

/** Keeps a raster showing a board. It remembers what it painted last, and paints only the cells that differ. */
public final class Painter {

    /** Everything but the cells. When this changes, all is painted again. */
    private record Setting(Viewport viewport, Palette palette, Box grid, int tiers) {}

    private final Raster raster;
    private @Nullable Setting setting;
    private CellAges painted = CellAges.unknown(Quadtree.EMPTY);

    /** The viewports to come must be as large as the raster. */
    public Painter(Raster raster) {
        this.raster = raster;
    }

    /** A picture of a board, painted afresh. */
    public static Raster picture(Board board, Viewport viewport, Palette palette) {
        Raster raster = new Raster(viewport.width(), viewport.height());
        new Painter(raster).paint(CellAges.unknown(board.tree()), board.edges().box(), viewport, palette);
        return raster;
    }

    /** Brings the raster up to date with the cells of a grid, and tells which pixels that touched. */
    public DirtyRegion paint(CellAges cells, Box grid, Viewport viewport, Palette palette) {
        DirtyRegion dirty = new DirtyRegion(viewport.region());
        Setting wanted = new Setting(viewport, palette, grid, cells.tiers().size());
        if (!wanted.equals(setting)) {
            setting = wanted;
            paintEmpty(wanted);
            dirty.add(viewport.region());
        }
        grid.intersection(viewport.visibleCells()).ifPresent(visible -> {
            if (viewport.zoom().isCloseUp()) {
                new CellPainter(raster, viewport, palette).paintChanges(painted, cells, visible, dirty);
            } else {
                new DensityPainter(raster, viewport, palette, visible)
                        .paintChanges(painted.cells(), cells.cells(), dirty);
            }
        });
        painted = cells;
        return dirty;
    }

    private void paintEmpty(Setting empty) {
        Viewport viewport = empty.viewport;
        raster.fill(viewport.region(), empty.palette.beyond());
        empty.grid.intersection(viewport.visibleCells()).ifPresent(visible -> {
            raster.fill(viewport.regionOf(visible), empty.palette.dead());
            new CellPainter(raster, viewport, empty.palette).paintGrid(visible);
        });
        painted = new CellAges(Collections.nCopies(empty.tiers, Quadtree.EMPTY));
    }
}

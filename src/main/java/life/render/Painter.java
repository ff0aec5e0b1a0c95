package life.render;

import java.util.List;
import life.core.Automaton;
import life.core.Board;
import life.core.Box;
import org.jspecify.annotations.Nullable;

/** Paints boards into a raster. It remembers the last board, and paints only the cells that differ from it. */
public final class Painter {

    /** Everything that affects the picture except the cells. A change to any of it repaints the whole raster. */
    private record Appearance(Viewport viewport, Palette palette, Box grid, Automaton automaton, int layers) {}

    private final Raster raster;
    private @Nullable Appearance appearance;
    private CellLayers painted = new CellLayers(List.of());
    private int[] colours = {};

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
        Board board = cells.board();
        Box grid = board.edges().box();
        CellLayers layers = CellLayers.of(viewport.zoom().showsCells() ? cells : CellAges.unknown(board), palette);
        Appearance wanted = new Appearance(viewport, palette, grid, board.automaton(), layers.count());
        if (!wanted.equals(appearance)) {
            appearance = wanted;
            colours = layers.colours(board, palette);
            painted = layers.cleared();
            raster.fill(viewport.region(), palette.beyond());
            grid.intersection(viewport.visibleCells())
                    .ifPresent(new CellPainter(raster, viewport, palette, colours)::paintEmpty);
            dirty.add(viewport.region());
        }
        grid.intersection(viewport.visibleCells()).ifPresent(visible -> {
            if (viewport.zoom().showsCells()) {
                new CellPainter(raster, viewport, palette, colours).paintChanges(painted, layers, visible, dirty);
            } else {
                boolean oddStatesLive = board.automaton().baseRule().isPresent();
                new DensityPainter(raster, viewport, palette, colours, oddStatesLive, visible)
                        .paintChanges(painted, layers, dirty);
            }
        });
        painted = layers;
        return dirty;
    }
}

package life.render;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import life.core.Board;
import life.core.Box;
import life.core.rule.Automaton;
import life.core.tree.Quadtree;
import org.jspecify.annotations.Nullable;

/**
 * Paints boards into a raster. It remembers the last board, and paints only the cells that differ from it.
 *
 * <p>A cell's colour depends on which <em>layers</em> hold it: bit n of its index in the table of colours is set if layer
 * n does. Under two states the layers are those of {@link ShadedCells}. Under more they are the bit planes, so the index
 * is the state.
 */
public final class Painter {

    /** Everything that affects the picture except the cells. A change to any of it repaints the whole raster. */
    private record PaintSettings(Viewport viewport, Palette palette, Box grid, Automaton automaton, int layers) {}

    private final Raster raster;
    private @Nullable PaintSettings appearance;
    private List<Quadtree> painted = List.of();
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
    public DirtyRegion paint(ShadedCells cells, Viewport viewport, Palette palette) {
        DirtyRegion dirty = new DirtyRegion(viewport.region());
        Board board = cells.board();
        Box grid = board.edges().box();
        ShadedCells shown = viewport.zoom().showsCells() ? cells : CellAges.unknown(board);
        int states = board.automaton().states();
        boolean showsStates = states > 2 && !palette.isOverlay(); // An overlay has one colour for all states.
        List<Quadtree> layers = showsStates
                ? board.planes().toList(states)
                : shown.layers().stream()
                        .map(layer -> layer.planes().occupied())
                        .toList();
        PaintSettings wanted = new PaintSettings(viewport, palette, grid, board.automaton(), layers.size());
        if (!wanted.equals(appearance)) {
            appearance = wanted;
            colours = new int[showsStates ? states : 1 << layers.size()];
            StateColours stateColours = new StateColours(board.automaton(), palette);
            Arrays.setAll(colours, index -> showsStates ? stateColours.of(index) : shown.colour(index, palette));
            painted = Collections.nCopies(layers.size(), Quadtree.EMPTY);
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

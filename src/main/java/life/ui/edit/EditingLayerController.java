package life.ui.edit;

import java.util.Optional;
import java.util.function.BiFunction;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.geometry.Bounds;
import javafx.scene.image.ImageView;
import javafx.scene.shape.Polygon;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.game.BoardEdits;
import life.game.piece.Arrangement;
import life.render.Painter;
import life.render.Palette;
import life.render.Raster;
import life.render.Viewport;
import life.ui.common.Active;
import life.ui.common.Observables;
import life.ui.common.Preferences;
import life.ui.play.LayerGeometry;
import life.ui.play.Playback;
import life.ui.play.ViewportModel;

/** Draws the board's edges, the cursor, the selection, a floating piece with its trail, and an unfinished shape above the canvas. */
public final class EditingLayerController {

    private static final PseudoClass JOINED = PseudoClass.getPseudoClass("joined");
    private static final Palette PREVIEW_COLOURS = Palette.overlay(0xFFE8790C);
    private static final Palette TRAIL_COLOURS = Palette.overlay(0xFF8591A3);
    private static final double SMALLEST_CURSOR = 3;

    private final Active<Playback> playback;
    private final Active<ViewportModel> view;
    private final Active<BoardCursor> cursor;
    private final Active<Selection> selection;
    private final Active<PasteTool> pasteTool;
    private final Active<DrawTool> drawTool;
    private final Active<ForecastModel> forecast;
    private final Preferences preferences;
    private final LayerGeometry geometry;

    @FXML
    private Polygon border;

    @FXML
    private Polygon cursorFrame;

    @FXML
    private Polygon selectionFrame;

    @FXML
    private Polygon previewFrame;

    @FXML
    private ImageView previewCells;

    @FXML
    private ImageView draftCells;

    @FXML
    private ImageView pieceTrail;

    public EditingLayerController(
            Active<Playback> playback, Active<ViewportModel> view, Active<Editing> editing, Preferences preferences) {
        this.preferences = preferences;
        this.playback = playback;
        this.view = view;
        this.cursor = editing.map(Editing::cursor);
        this.selection = editing.map(Editing::selection);
        this.pasteTool = editing.map(Editing::pasteTool);
        this.drawTool = editing.map(Editing::drawTool);
        this.forecast = editing.map(Editing::forecast);
        this.geometry = new LayerGeometry(view);
    }

    @FXML
    void initialize() {
        ObservableValue<Viewport> viewport = view.observe(ViewportModel::viewportProperty);
        ObservableValue<Optional<Arrangement>> preview = pasteTool.observe(PasteTool::previewProperty);
        Observables.onAnyChange(this::showBorder, viewport, playback.observe(Playback::edgesProperty));
        Observables.onAnyChange(this::showCursor, viewport, preview, cursor.observe(BoardCursor::cellProperty));
        Observables.onAnyChange(this::showSelection, viewport, preview, selection.observe(Selection::areaProperty));
        Observables.onAnyChange(this::showPreview, viewport, preview, preferences.dark());
        ObservableValue<Optional<Board>> draft = drawTool.observe(DrawTool::draftProperty);
        Observables.onAnyChange(() -> paint(draftCells, draft.getValue(), PREVIEW_COLOURS), viewport, draft);
        ObservableValue<Optional<Board>> trail = forecast.observe(ForecastModel::trailProperty);
        Observables.onAnyChange(() -> paint(pieceTrail, trail.getValue(), TRAIL_COLOURS), viewport, trail);
    }

    private void showBorder() {
        Edges edges = playback.get().board().edges();
        border.pseudoClassStateChanged(JOINED, edges.surface() != Edges.Surface.WALLS);
        geometry.frame(border, Optional.of(edges.box()).filter(box -> !edges.isInfinite()));
        // This moves the line just off the cells. An outside stroke would too, but its dashes are cut out in every
        // frame.
        Bounds line = border.getLayoutBounds();
        border.setScaleX(line.getWidth() / Math.max(1, line.getWidth() - 1));
        border.setScaleY(line.getHeight() / Math.max(1, line.getHeight() - 1));
    }

    private void showCursor() {
        boolean useful =
                geometry.cellSize() >= SMALLEST_CURSOR && !pasteTool.get().isFloating();
        geometry.frame(
                cursorFrame,
                cursor.get()
                        .cell()
                        .filter(cell -> useful && playback.get().grid().contains(cell))
                        .map(cell -> Box.spanning(cell, cell)));
    }

    private void showSelection() {
        geometry.frame(
                selectionFrame,
                selection.get().area().filter(area -> pasteTool.get().preview().isEmpty()));
    }

    private void showPreview() {
        Optional<Arrangement> shown = pasteTool.get().preview();
        geometry.frame(
                previewFrame, shown.map(arrangement -> arrangement.piece().area()));
        paint(previewCells, shown.map(Arrangement::visiblePiece), this::renderPiece);
    }

    /** A piece with more than two states keeps their colours. */
    private Raster renderPiece(Board cells, Viewport viewport) {
        if (cells.automaton().states() == 2) {
            return Painter.render(cells, viewport, PREVIEW_COLOURS);
        }
        Palette palette = preferences.palette().withoutGrid();
        Raster picture = Painter.render(BoardEdits.withoutEdges(cells), viewport, palette);
        picture.erase(palette.dead());
        return picture;
    }

    private void paint(ImageView layer, Optional<Board> cells, Palette palette) {
        paint(layer, cells, (board, viewport) -> Painter.render(board, viewport, palette));
    }

    /** Paints the part of some cells that is in view, or nothing if there are none. */
    private void paint(ImageView layer, Optional<Board> cells, BiFunction<Board, Viewport, Raster> render) {
        Viewport viewport = view.get().viewport();
        layer.setImage(null);
        cells.flatMap(Board::bounds)
                .map(bounds -> viewport.regionOf(bounds).intersection(viewport.region()))
                .filter(region -> !region.isEmpty())
                .ifPresent(region ->
                        geometry.show(layer, render.apply(cells.orElseThrow(), viewport.part(region)), region));
    }
}

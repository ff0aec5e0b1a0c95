package life.ui.board;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.image.ImageView;
import javafx.scene.shape.Rectangle;
import life.core.Box;
import life.core.Edges;
import life.game.FloatingSelection;
import life.render.Painter;
import life.render.Palette;
import life.render.PixelRect;
import life.render.Viewport;
import life.ui.edit.BoardCursor;
import life.ui.edit.PasteTool;
import life.ui.edit.Selection;
import life.ui.playback.Playback;
import life.ui.playback.ViewportModel;
import life.ui.service.Observables;
import life.ui.workspace.Active;

/** Draws the board's edges, the cursor, the selection and a floating paste above the canvas. */
public final class EditingLayerController {

    private static final PseudoClass JOINED = PseudoClass.getPseudoClass("joined");
    private static final Palette PREVIEW_COLOURS = Palette.overlay(0xFFE8790C);
    private static final double SMALLEST_CURSOR = 3;

    private final Active<Playback> playback;
    private final Active<ViewportModel> view;
    private final Active<BoardCursor> cursor;
    private final Active<Selection> selection;
    private final Active<PasteTool> pasteTool;
    private final LayerGeometry geometry;

    @FXML
    private Rectangle border;

    @FXML
    private Rectangle cursorFrame;

    @FXML
    private Rectangle selectionFrame;

    @FXML
    private Rectangle previewFrame;

    @FXML
    private ImageView previewCells;

    public EditingLayerController(
            Active<Playback> playback,
            Active<ViewportModel> view,
            Active<BoardCursor> cursor,
            Active<Selection> selection,
            Active<PasteTool> pasteTool) {
        this.playback = playback;
        this.view = view;
        this.cursor = cursor;
        this.selection = selection;
        this.pasteTool = pasteTool;
        this.geometry = new LayerGeometry(view);
    }

    @FXML
    void initialize() {
        ObservableValue<Viewport> viewport = view.observe(ViewportModel::viewportProperty);
        ObservableValue<Optional<FloatingSelection>> preview = pasteTool.observe(PasteTool::previewProperty);
        Observables.onAnyChange(this::showBorder, viewport, playback.observe(Playback::edgesProperty));
        Observables.onAnyChange(this::showCursor, viewport, preview, cursor.observe(BoardCursor::cellProperty));
        Observables.onAnyChange(this::showSelection, viewport, preview, selection.observe(Selection::areaProperty));
        Observables.onAnyChange(this::showPreview, viewport, preview);
    }

    private void showBorder() {
        Edges edges = playback.get().board().edges();
        border.pseudoClassStateChanged(JOINED, edges.kind() != Edges.Kind.WALLS);
        geometry.frame(border, Optional.of(edges.box()).filter(box -> !edges.isInfinite()));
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
                selection.get().area().filter(area -> !pasteTool.get().isFloating()));
    }

    private void showPreview() {
        Optional<FloatingSelection> piece = pasteTool.get().previewProperty().get();
        geometry.frame(previewFrame, piece.map(FloatingSelection::area));
        previewCells.setImage(null);
        piece.ifPresent(this::paint);
    }

    private void paint(FloatingSelection piece) {
        Viewport viewport = view.get().viewport();
        PixelRect region = viewport.regionOf(piece.area()).intersection(viewport.region());
        if (!region.isEmpty()) {
            Viewport inFrame = viewport.part(region)
                    .shifted(
                            piece.corner().x() - piece.frame().x(),
                            piece.corner().y() - piece.frame().y());

            geometry.show(previewCells, Painter.render(piece.cells(), inFrame, PREVIEW_COLOURS), region);
        }
    }
}

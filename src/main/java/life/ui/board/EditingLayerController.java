package life.ui.board;

import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.image.ImageView;
import javafx.scene.shape.Rectangle;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.game.FloatingSelection;
import life.render.Painter;
import life.render.Palette;
import life.render.Region;
import life.render.Viewport;
import life.ui.service.Observables;
import life.ui.workspace.Models;

/** What editing shows above the board: its edges, the cursor, the selection and the cells being carried. */
public final class EditingLayerController {

    private static final PseudoClass JOINED = PseudoClass.getPseudoClass("joined");
    private static final Palette CARRIED = Palette.overlay(0xFFE8790C);
    private static final double SMALLEST_CURSOR = 3;

    private final Models models;
    private final LayerGeometry geometry;

    @FXML
    private Rectangle border;

    @FXML
    private Rectangle cursor;

    @FXML
    private Rectangle selection;

    @FXML
    private Rectangle carriedFrame;

    @FXML
    private ImageView carried;

    public EditingLayerController(Models models) {
        this.models = models;
        this.geometry = new LayerGeometry(models.view());
    }

    @FXML
    void initialize() {
        var viewport = models.view().viewportProperty();
        var preview = models.pasteTool().previewProperty();
        Observables.onAnyChange(
                this::showBorder,
                viewport,
                models.playback().snapshotProperty().map(now -> now.board().edges()));
        Observables.onAnyChange(
                this::showCursor, viewport, preview, models.drawTool().cursorProperty());
        Observables.onAnyChange(
                this::showSelection, viewport, preview, models.selection().areaProperty());
        Observables.onAnyChange(this::showCarried, viewport, preview);
    }

    private void showBorder() {
        Edges edges = models.playback().board().edges();
        border.pseudoClassStateChanged(JOINED, edges.kind() != Edges.Kind.WALLS);
        geometry.frame(border, Optional.of(edges.box()).filter(box -> !edges.isInfinite()));
    }

    private void showCursor() {
        boolean useful =
                geometry.cellSize() >= SMALLEST_CURSOR && !models.pasteTool().isFloating();
        geometry.frame(
                cursor,
                models.drawTool()
                        .cursorProperty()
                        .get()
                        .filter(cell -> useful
                                && models.playback().board().edges().box().contains(cell))
                        .map(cell -> Box.spanning(cell, cell)));
    }

    private void showSelection() {
        geometry.frame(
                selection,
                models.selection().area().filter(area -> !models.pasteTool().isFloating()));
    }

    private void showCarried() {
        Optional<FloatingSelection> piece = models.pasteTool().previewProperty().get();
        geometry.frame(carriedFrame, piece.map(FloatingSelection::area));
        carried.setImage(null);
        piece.ifPresent(this::paint);
    }

    private void paint(FloatingSelection piece) {
        Viewport viewport = models.view().viewport();
        Region region = viewport.regionOf(piece.area()).intersection(viewport.region());
        if (!region.isEmpty()) {
            Viewport inFrame = viewport.part(region)
                    .shifted(
                            piece.corner().x() - piece.frame().x(),
                            piece.corner().y() - piece.frame().y());
            Board cells = Board.empty(Edges.INFINITE).withTree(piece.cells());
            geometry.show(carried, Painter.picture(cells, inFrame, CARRIED), region);
        }
    }
}

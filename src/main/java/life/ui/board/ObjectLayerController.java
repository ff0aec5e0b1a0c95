package life.ui.board;

import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import life.core.Board;
import life.core.Edges;
import life.core.Point;
import life.render.Painter;
import life.render.Palette;
import life.render.Raster;
import life.render.Viewport;
import life.ui.inspect.HoverInspector.HoveredObject;
import life.ui.inspect.ObjectLabels;
import life.ui.service.Observables;
import life.ui.workspace.Models;

/** Points objects out above the board: the one under the pointer, and those chosen in the census. */
public final class ObjectLayerController {

    private static final int HIGHLIGHT = 0xFFE8790C;

    /** The rest of the board shows through the dead colour with this alpha. */
    private static final int VEIL = 0xB0FFFFFF;

    /** Highlighted cells are drawn at least this large. */
    private static final double SMALLEST_HIGHLIGHT = 5;

    private final Models models;
    private final LayerGeometry geometry;

    @FXML
    private ImageView highlight;

    @FXML
    private Path outline;

    @FXML
    private Label name;

    public ObjectLayerController(Models models) {
        this.models = models;
        this.geometry = new LayerGeometry(models.view());
    }

    @FXML
    void initialize() {
        Observables.onAnyChange(
                this::showHovered,
                models.view().viewportProperty(),
                models.hoverInspector().hoveredProperty(),
                models.pasteTool().previewProperty(),
                models.preferences().explain());
        Observables.onAnyChange(
                this::showHighlight,
                models.view().viewportProperty(),
                models.playback().snapshotProperty(),
                models.census().wantedProperty(),
                models.census().countProperty(),
                models.census().chosenProperty(),
                models.preferences().dark());
    }

    private void showHovered() {
        boolean inTheWay = models.pasteTool().isFloating()
                || models.preferences().explain().get();
        Optional<HoveredObject> hovered =
                models.hoverInspector().hoveredProperty().get().filter(found -> !inTheWay);
        outline.getElements().clear();
        name.setVisible(false);
        hovered.ifPresent(found -> {
            found.outlines().forEach(this::trace);
            outline.setStrokeWidth(1.5 * geometry.cellSize() + 4);
            geometry.caption(name, ObjectLabels.caption(found.identity()), found.bounds());
        });
    }

    private void trace(List<Point> boundary) {
        Point2D end = geometry.centreOf(boundary.get(boundary.size() - 1));
        outline.getElements().add(new MoveTo(end.getX(), end.getY()));
        boundary.stream()
                .map(geometry::centreOf)
                .forEach(centre -> outline.getElements().add(new LineTo(centre.getX(), centre.getY())));
    }

    private void showHighlight() {
        highlight.setImage(null);
        models.census().highlight().ifPresent(this::highlight);
    }

    private void highlight(Board cells) {
        Viewport viewport = models.view().viewport();
        int veil = models.preferences().palette().dead() & VEIL;
        Palette palette = new Palette(veil, HIGHLIGHT, HIGHLIGHT, veil, veil);
        Raster picture = Painter.picture(cells.withEdges(Edges.INFINITE), viewport, palette);
        int spread = (int) Math.round(Math.max(0, SMALLEST_HIGHLIGHT - geometry.cellSize())
                * models.view().scale()
                / 2);
        geometry.show(highlight, picture.thickened(HIGHLIGHT, spread), viewport.region());
    }
}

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
import life.ui.model.Models;
import life.ui.model.ObjectNames;
import life.ui.model.Observing;
import life.ui.model.Spotter.Sighting;

/** Points objects out above the board: the one under the pointer, and those chosen in the census. */
public final class ObjectLayerController {

    private static final int HIGHLIGHT = 0xFFE8790C;

    /** The rest of the board shows through the dead colour with this alpha. */
    private static final int VEIL = 0xB0FFFFFF;

    /** Highlighted cells are drawn at least this large. */
    private static final double SMALLEST_HIGHLIGHT = 5;

    private final Models models;
    private final Placement placement;

    @FXML
    private ImageView highlight;

    @FXML
    private Path outline;

    @FXML
    private Label name;

    public ObjectLayerController(Models models) {
        this.models = models;
        this.placement = new Placement(models.camera());
    }

    @FXML
    void initialize() {
        Observing.onAnyChange(
                this::showSighting,
                models.camera().viewportProperty(),
                models.spotter().sightingProperty(),
                models.hand().previewProperty(),
                models.options().explain());
        Observing.onAnyChange(
                this::showHighlight,
                models.camera().viewportProperty(),
                models.player().snapshotProperty(),
                models.census().wantedProperty(),
                models.census().countProperty(),
                models.census().chosenProperty(),
                models.options().dark());
    }

    private void showSighting() {
        boolean inTheWay = models.hand().isFull() || models.options().explain().get();
        Optional<Sighting> sighting = models.spotter().sightingProperty().get().filter(found -> !inTheWay);
        outline.getElements().clear();
        name.setVisible(false);
        sighting.ifPresent(found -> {
            found.outlines().forEach(this::trace);
            outline.setStrokeWidth(1.5 * placement.cellSize() + 4);
            placement.caption(name, ObjectNames.caption(found.identity()), found.bounds());
        });
    }

    private void trace(List<Point> boundary) {
        Point2D end = placement.centreOf(boundary.get(boundary.size() - 1));
        outline.getElements().add(new MoveTo(end.getX(), end.getY()));
        boundary.stream()
                .map(placement::centreOf)
                .forEach(centre -> outline.getElements().add(new LineTo(centre.getX(), centre.getY())));
    }

    private void showHighlight() {
        highlight.setImage(null);
        models.census().highlight().ifPresent(this::highlight);
    }

    private void highlight(Board cells) {
        Viewport viewport = models.camera().viewport();
        int veil = models.options().palette().dead() & VEIL;
        Palette palette = new Palette(veil, HIGHLIGHT, HIGHLIGHT, veil, veil);
        Raster picture = Painter.picture(cells.withEdges(Edges.INFINITE), viewport, palette);
        int spread = (int) Math.round(Math.max(0, SMALLEST_HIGHLIGHT - placement.cellSize())
                * models.camera().scale()
                / 2);
        placement.show(highlight, picture.thickened(HIGHLIGHT, spread), viewport.region());
    }
}

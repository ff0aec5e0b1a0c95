package life.ui.inspect;

import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import life.analysis.circuit.Spaceship;
import life.core.Board;
import life.core.Moment;
import life.core.Point;
import life.game.BoardEdits;
import life.render.Painter;
import life.render.Palette;
import life.render.Raster;
import life.render.Viewport;
import life.ui.common.Active;
import life.ui.common.Observables;
import life.ui.common.Preferences;
import life.ui.edit.PasteTool;
import life.ui.inspect.HoverInspector.HoveredObject;
import life.ui.inspect.MarkedObject.Mark;
import life.ui.play.LayerGeometry;
import life.ui.play.Playback;
import life.ui.play.ViewportModel;

/** Outlines the object under the pointer, and highlights those chosen in the census. */
public final class ObjectLayerController {

    private static final int HIGHLIGHT = 0xFFE8790C;

    /** The mask that makes the dead colour translucent, to dim the rest of the board. */
    private static final int DIMMING_MASK = 0xB0FFFFFF;

    /** Highlighted cells are drawn at least this large. */
    private static final double SMALLEST_HIGHLIGHT = 5;

    private final Active<Playback> playback;
    private final Active<ViewportModel> view;
    private final Active<PasteTool> pasteTool;
    private final Active<CensusModel> census;
    private final Active<HoverInspector> hoverInspector;
    private final Active<MarkedObject> markedObject;
    private final Preferences preferences;
    private final LayerGeometry geometry;

    @FXML
    private ImageView highlight;

    @FXML
    private Path outline;

    @FXML
    private Label name;

    public ObjectLayerController(
            Active<Playback> playback,
            Active<ViewportModel> view,
            Active<PasteTool> pasteTool,
            Active<Inspection> inspection,
            Preferences preferences) {
        this.playback = playback;
        this.view = view;
        this.pasteTool = pasteTool;
        this.census = inspection.map(Inspection::census);
        this.hoverInspector = inspection.map(Inspection::hoverInspector);
        this.markedObject = inspection.map(Inspection::markedObject);
        this.preferences = preferences;
        this.geometry = new LayerGeometry(view);
    }

    @FXML
    void initialize() {
        Observables.onAnyChange(
                this::showHovered,
                view.observe(ViewportModel::viewportProperty),
                markedObject.observe(MarkedObject::shownProperty),
                hoverInspector.observe(HoverInspector::hoveredProperty),
                hoverInspector.observe(HoverInspector::markedProperty),
                playback.observe(Playback::snapshotProperty),
                pasteTool.observe(PasteTool::previewProperty),
                preferences.explain());
        Observables.onAnyChange(
                this::showHighlight,
                view.observe(ViewportModel::viewportProperty),
                markedObject.observe(MarkedObject::shownProperty),
                playback.observe(Playback::snapshotProperty),
                census.observe(CensusModel::countProperty),
                census.observe(CensusModel::chosenProperty),
                preferences.dark());
    }

    private void showHovered() {
        boolean hidden = pasteTool.get().isFloating() || preferences.explain().get();
        Optional<HoveredObject> hovered =
                hoverInspector.get().hoveredProperty().get().filter(found -> !hidden);
        outline.getElements().clear();
        name.setVisible(false);
        hovered.ifPresent(found -> {
            found.outlines().forEach(this::trace);
            outline.setStrokeWidth(1.5 * geometry.cellSize() + 4);
            geometry.caption(name, captionOf(found), found.bounds());
        });
        mark().or(this::markedShip).filter(mark -> hovered.isEmpty() && !hidden).ifPresent(this::nameIfInView);
    }

    private String captionOf(HoveredObject object) {
        String title = ObjectLabel.of(object.classification()).title();
        Optional<Spaceship> marked = hoverInspector.get().markedProperty().get();
        return object.ship()
                .map(ship -> LaneWording.caption(title, ship, marked))
                .orElse(title);
    }

    /** The marked ship, while it is still in flight on a paused board. */
    private Optional<Mark> markedShip() {
        Moment now = playback.get().snapshot().now();
        return hoverInspector
                .get()
                .markedProperty()
                .get()
                .filter(ship -> !playback.get().isRunning())
                .map(ship -> ship.at(now.generation()))
                .filter(cells -> cells.isOn(now.board()))
                .map(cells -> new Mark("Marked", cells.toBoard()));
    }

    private Optional<Mark> mark() {
        return markedObject.get().shownProperty().get();
    }

    private void nameIfInView(Mark mark) {
        mark.cells()
                .bounds()
                .flatMap(view.get().viewport().visibleCells()::intersection)
                .ifPresent(box -> geometry.caption(name, mark.caption(), box));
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
        census.get().highlight().or(() -> mark().map(Mark::cells)).ifPresent(this::highlight);
    }

    private void highlight(Board cells) {
        Viewport viewport = view.get().viewport();
        int dimmed = preferences.palette().dead() & DIMMING_MASK;
        Palette palette = new Palette(dimmed, HIGHLIGHT, HIGHLIGHT, dimmed, dimmed);
        Raster picture = Painter.render(BoardEdits.withoutEdges(cells), viewport, palette);
        int spread = (int) Math.round(Math.max(0, SMALLEST_HIGHLIGHT - geometry.cellSize())
                * view.get().scale()
                / 2);
        geometry.show(highlight, picture.dilated(HIGHLIGHT, spread), viewport.region());
    }
}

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
import life.core.Point;
import life.game.BoardEdits;
import life.render.Painter;
import life.render.Palette;
import life.render.Raster;
import life.render.Viewport;
import life.ui.edit.PasteTool;
import life.ui.inspect.CensusModel;
import life.ui.inspect.HoverInspector;
import life.ui.inspect.HoverInspector.HoveredObject;
import life.ui.inspect.MarkedObject;
import life.ui.inspect.MarkedObject.Mark;
import life.ui.inspect.ObjectLabels;
import life.ui.playback.Playback;
import life.ui.playback.ViewportModel;
import life.ui.service.Observables;
import life.ui.service.Preferences;
import life.ui.workspace.Active;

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
            Active<CensusModel> census,
            Active<HoverInspector> hoverInspector,
            Active<MarkedObject> markedObject,
            Preferences preferences) {
        this.playback = playback;
        this.view = view;
        this.pasteTool = pasteTool;
        this.census = census;
        this.hoverInspector = hoverInspector;
        this.markedObject = markedObject;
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
                pasteTool.observe(PasteTool::previewProperty),
                preferences.explain());
        Observables.onAnyChange(
                this::showHighlight,
                view.observe(ViewportModel::viewportProperty),
                markedObject.observe(MarkedObject::shownProperty),
                playback.observe(Playback::snapshotProperty),
                census.observe(CensusModel::wantedProperty),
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
            geometry.caption(name, ObjectLabels.caption(found.classification()), found.bounds());
        });
        mark().filter(mark -> hovered.isEmpty() && !hidden).ifPresent(this::nameIfInView);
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

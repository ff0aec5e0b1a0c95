package life.ui.board;

import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.image.ImageView;
import javafx.scene.shape.Rectangle;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.game.Clip;
import life.render.Painter;
import life.render.Palette;
import life.render.Region;
import life.render.Viewport;
import life.ui.model.Models;
import life.ui.model.Observing;

/** What editing shows above the board: its edges, the cursor, the selection and the cells being carried. */
public final class EditingLayerController {

    private static final PseudoClass JOINED = PseudoClass.getPseudoClass("joined");
    private static final Palette CARRIED = Palette.overlay(0xFFE8790C);
    private static final double SMALLEST_CURSOR = 3;

    private final Models models;
    private final Placement placement;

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
        this.placement = new Placement(models.camera());
    }

    @FXML
    void initialize() {
        var viewport = models.camera().viewportProperty();
        var preview = models.hand().previewProperty();
        Observing.onAnyChange(
                this::showBorder,
                viewport,
                models.player().snapshotProperty().map(now -> now.board().edges()));
        Observing.onAnyChange(this::showCursor, viewport, preview, models.pen().cursorProperty());
        Observing.onAnyChange(
                this::showSelection, viewport, preview, models.selection().areaProperty());
        Observing.onAnyChange(this::showCarried, viewport, preview);
    }

    private void showBorder() {
        Edges edges = models.player().board().edges();
        border.pseudoClassStateChanged(JOINED, edges.kind() != Edges.Kind.WALLS);
        placement.frame(border, Optional.of(edges.box()).filter(box -> !edges.isInfinite()));
    }

    private void showCursor() {
        boolean useful =
                placement.cellSize() >= SMALLEST_CURSOR && !models.hand().isFull();
        placement.frame(
                cursor,
                models.pen()
                        .cursorProperty()
                        .get()
                        .filter(cell ->
                                useful && models.player().board().edges().box().contains(cell))
                        .map(cell -> Box.spanning(cell, cell)));
    }

    private void showSelection() {
        placement.frame(
                selection,
                models.selection().area().filter(area -> !models.hand().isFull()));
    }

    private void showCarried() {
        Optional<Clip> clip = models.hand().previewProperty().get();
        placement.frame(carriedFrame, clip.map(Clip::area));
        carried.setImage(null);
        clip.ifPresent(this::paint);
    }

    private void paint(Clip clip) {
        Viewport viewport = models.camera().viewport();
        Region region = viewport.regionOf(clip.area()).intersection(viewport.region());
        if (!region.isEmpty()) {
            Viewport inFrame = viewport.part(region)
                    .shifted(
                            clip.corner().x() - clip.frame().x(),
                            clip.corner().y() - clip.frame().y());
            Board cells = Board.empty(Edges.INFINITE).withTree(clip.cells());
            placement.show(carried, Painter.picture(cells, inFrame, CARRIED), region);
        }
    }
}

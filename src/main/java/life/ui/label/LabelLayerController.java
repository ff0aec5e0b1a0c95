package life.ui.label;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.control.Label;
import life.core.Box;
import life.core.Point;
import life.format.PatternLabel;
import life.ui.common.Active;
import life.ui.common.Observables;
import life.ui.edit.BoardCursor;
import life.ui.play.LayerGeometry;
import life.ui.play.Playback;
import life.ui.play.ViewportModel;

/** Draws the labels above the canvas. One that would cover an earlier label is left out. */
public final class LabelLayerController {
    /** Up to this many labels are shown at every zoom. More would hide a pattern that is seen from afar. */
    private static final int FEW = 20;

    private static final int MAX_IN_VIEW = 200;

    private final Active<LabelEditor> editor;
    private final Active<Playback> playback;
    private final Active<ViewportModel> view;
    private final Active<BoardCursor> cursor;
    private final LayerGeometry geometry;

    /** The node of each label that is drawn, by the label's index. */
    private final Map<Integer, Label> drawn = new HashMap<>();

    @FXML
    private Group labels;

    public LabelLayerController(
            Active<LabelEditor> editor,
            Active<Playback> playback,
            Active<ViewportModel> view,
            Active<BoardCursor> cursor) {
        this.editor = editor;
        this.playback = playback;
        this.view = view;
        this.cursor = cursor;
        this.geometry = new LayerGeometry(view);
    }

    @FXML
    void initialize() {
        Observables.onAnyChange(
                this::draw,
                playback.observe(Playback::snapshotProperty),
                view.observe(ViewportModel::viewportProperty),
                editor.observe(LabelEditor::shownProperty));
        cursor.observe(BoardCursor::cellProperty).subscribe(cell -> findPointed());
    }

    private void draw() {
        List<PatternLabel> all =
                editor.get().shownProperty().get() ? editor.get().labels() : List.of();
        Box visible = view.get().viewport().visibleCells();
        double zoom = view.get().viewport().zoom().scale() / view.get().scale();
        drawn.clear();
        int used = 0;
        for (int index = 0; index < all.size() && used < MAX_IN_VIEW; index++) {
            Optional<Point> cell = editor.get().cellOf(index).filter(visible::contains);
            if (cell.isPresent() && (all.size() <= FEW || zoom >= all.get(index).leastZoom())) {
                Label node = place(used++, all.get(index).text(), geometry.centreOf(cell.get()));
                Bounds bounds = node.getBoundsInParent();
                node.setVisible(drawn.values().stream()
                        .noneMatch(other -> other.getBoundsInParent().intersects(bounds)));
                if (node.isVisible()) {
                    drawn.put(index, node);
                }
            }
        }
        labels.getChildren().remove(used, labels.getChildren().size());
        findPointed();
    }

    /** Reuses the node at a position in the layer, so that labels which do not change repaint nothing. */
    private Label place(int position, String text, Point2D middle) {
        if (position == labels.getChildren().size()) {
            labels.getChildren().add(new Label());
        }
        Label node = (Label) labels.getChildren().get(position);
        node.setText(text);
        node.applyCss();
        node.autosize();
        node.relocate(Math.rint(middle.getX() - node.getWidth() / 2), Math.rint(middle.getY() - node.getHeight() / 2));
        return node;
    }

    private void findPointed() {
        Optional<Point2D> pointer = cursor.get().cell().map(geometry::centreOf);
        editor.get()
                .pointedProperty()
                .set(drawn.entrySet().stream()
                        .filter(label -> pointer.filter(label.getValue().getBoundsInParent()::contains)
                                .isPresent())
                        .map(Map.Entry::getKey)
                        .findFirst());
    }
}

package life.ui.edit;

import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import life.core.Box;
import life.core.Point;
import life.ui.play.Playback;
import life.ui.play.ViewportModel;

/** The cell that the user points at, with the mouse or the keys. */
public final class BoardCursor {

    private final Playback playback;
    private final ViewportModel view;
    private final ObjectProperty<Optional<Point>> cell = new SimpleObjectProperty<>(Optional.empty());

    public BoardCursor(Playback playback, ViewportModel view) {
        this.playback = playback;
        this.view = view;
    }

    /** Empty while the mouse is outside the view. */
    public ObjectProperty<Optional<Point>> cellProperty() {
        return cell;
    }

    public Optional<Point> cell() {
        return cell.get();
    }

    /** The cell pointed at, or else the one in the middle of the view. */
    public Point position() {
        return cell().orElseGet(view::centre);
    }

    /** Points at a cell, and puts it in the middle of the view. */
    void goTo(Point target) {
        centreOn(target);
        cell.set(Optional.of(target));
    }

    /** Moves the view to a box, unless some of it is in view. */
    void reveal(Box box) {
        if (view.viewport().visibleCells().intersection(box).isEmpty()) {
            centreOn(box.centre());
        }
    }

    private void centreOn(Point target) {
        view.followProperty().set(false);
        view.centreOn(target, view.viewport().zoom());
    }

    /** Moves within the board, by cells or, when zoomed out past 1:1, by pixels. The first move only shows the cursor. */
    public void move(int dx, int dy) {
        int level = view.viewport().zoom().level();
        Point to = cell().map(at -> at.plus((long) dx << level, (long) dy << level))
                .orElseGet(view::centre);
        Box grid = playback.grid();
        Point onBoard = new Point(
                Math.max(grid.x(), Math.min(grid.right(), to.x())),
                Math.max(grid.y(), Math.min(grid.bottom(), to.y())));
        cell.set(Optional.of(onBoard));
        view.reveal(onBoard);
    }
}

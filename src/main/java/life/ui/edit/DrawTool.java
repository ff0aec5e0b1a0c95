package life.ui.edit;

import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import life.core.Box;
import life.core.Point;
import life.game.BoardEdits;
import life.game.Edit;
import life.ui.playback.Playback;
import life.ui.playback.ViewportModel;
import org.jspecify.annotations.Nullable;

/** The cell that the user points at, with the mouse or the keys, and drawing there. */
public final class DrawTool {

    private record Stroke(Edit edit, boolean alive, Point end) {}

    private final Playback playback;
    private final ViewportModel view;
    private final ObjectProperty<Optional<Point>> cursor = new SimpleObjectProperty<>(Optional.empty());
    private @Nullable Stroke stroke;

    public DrawTool(Playback playback, ViewportModel view) {
        this.playback = playback;
        this.view = view;
    }

    /** Empty while the pointer is off the board. */
    public ObjectProperty<Optional<Point>> cursorProperty() {
        return cursor;
    }

    /** The cell pointed at, or else the one in the middle of the view. */
    public Point position() {
        return cursor.get().orElseGet(view::centre);
    }

    /** Moves the cursor by cells, or from afar by pixels, within the board. The first move only makes it appear. */
    public void moveCursor(int dx, int dy) {
        int level = view.viewport().zoom().level();
        Point to = cursor.get()
                .map(at -> at.plus((long) dx << level, (long) dy << level))
                .orElseGet(view::centre);
        Point within = nearestOnBoard(to);
        cursor.set(Optional.of(within));
        view.reveal(within);
    }

    /** Toggles a cell and begins a stroke. The game holds until the pen is lifted. */
    public void down(Point cell) {
        playback.setHeld(true);
        boolean alive = !playback.board().isAlive(cell);
        stroke = new Stroke(Edit.ofCells(alive ? "Drawing" : "Erasing", board -> board), alive, cell);
        drawTo(cell);
    }

    /** Gives every cell on the way the state that the stroke's first took. */
    public void drawTo(Point cell) {
        Stroke from = stroke;
        if (from != null) {
            Edit piece = from.edit.continued(board -> BoardEdits.withLine(board, from.end, cell, from.alive));
            stroke = new Stroke(piece, from.alive, cell);
            playback.edit(piece);
        }
    }

    public void up() {
        stroke = null;
        playback.setHeld(false);
    }

    public void toggle(Point cell) {
        down(cell);
        up();
    }

    public Point nearestOnBoard(Point place) {
        Box grid = playback.board().edges().box();
        return new Point(
                Math.max(grid.x(), Math.min(grid.right(), place.x())),
                Math.max(grid.y(), Math.min(grid.bottom(), place.y())));
    }
}

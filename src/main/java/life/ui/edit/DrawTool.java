package life.ui.edit;

import java.util.Optional;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import life.core.Board;
import life.core.BoardBuilder;
import life.core.Point;
import life.core.error.RefusalException;
import life.core.rule.Automaton;
import life.game.BoardEdits;
import life.game.ChangeKind;
import life.game.Edit;
import life.game.FloodFill;
import life.game.GameSnapshot;
import life.text.Failures;
import life.text.Sentences;
import life.ui.common.Notifications;
import life.ui.common.Observables;
import life.ui.play.Playback;
import org.jspecify.annotations.Nullable;

/**
 * Draws cells freehand, as a line or a rectangle, or by filling an area. A stroke is one undo step, and a playing game is
 * suspended during it.
 */
public final class DrawTool {

    /** The anchor is where a line or rectangle began, or where a freehand stroke has got to. */
    private record Stroke(Tool tool, int state, Point anchor, Object gesture) {}

    private final Playback playback;
    private final BoardCursor cursor;
    private final Notifications notifications;
    private final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.DRAW);
    private final IntegerProperty state = new SimpleIntegerProperty(1);
    private final ReadOnlyObjectWrapper<Optional<Board>> draft = new ReadOnlyObjectWrapper<>(Optional.empty());
    private @Nullable Stroke stroke;

    public DrawTool(Playback playback, BoardCursor cursor, Notifications notifications) {
        this.notifications = notifications;
        this.playback = playback;
        this.cursor = cursor;
        Observables.onAnyChange(this::cancelStroke, tool);
        playback.automatonProperty().map(Automaton::states).subscribe(count -> state.set(1));
        cursor.cellProperty()
                .subscribe(cell -> cell.filter(at -> draft.get().isPresent()).ifPresent(this::drawTo));
    }

    public ObjectProperty<Tool> toolProperty() {
        return tool;
    }

    public Tool tool() {
        return tool.get();
    }

    /** The state that every tool draws. It returns to 1 when the number of states changes. */
    public IntegerProperty stateProperty() {
        return state;
    }

    /** The state to draw, or 1 if that is the empty state. */
    int occupiedState() {
        return Math.max(1, state.get());
    }

    /** Chooses a later state, or an earlier one for a negative number. State 0 follows the last. */
    public void cycleState(int steps) {
        state.set(
                Math.floorMod(state.get() + steps, playback.board().automaton().states()));
    }

    /** The line or rectangle that is being drawn, and is not on the board yet. */
    public ReadOnlyObjectProperty<Optional<Board>> draftProperty() {
        return draft.getReadOnlyProperty();
    }

    /** Whether a stroke has put cells on the board, and will add more until the mouse button is released. */
    public boolean isDrawingFreehand() {
        return stroke != null && stroke.tool == Tool.DRAW;
    }

    /** Starts with the present tool. Freehand drawing and filling erase if the cell already has the state to draw. */
    public void startStroke(Point cell) {
        playback.setSuspended(true);
        int drawn = state.get();
        boolean erases = !isShapeTool() && playback.board().stateAt(cell) == drawn;
        Stroke started = new Stroke(tool(), erases ? 0 : drawn, cell, new Object());
        stroke = started;
        if (tool() == Tool.FILL) {
            playback.apply(new Edit(
                            ChangeKind.FILL, board -> board.withState(FloodFill.areaAt(board, cell), started.state)))
                    .exceptionally(this::explainRefusedFill);
        } else {
            drawTo(cell);
        }
    }

    /** Extends a freehand stroke in a straight line, or moves the far end of a line or rectangle. */
    public void drawTo(Point cell) {
        Stroke from = stroke;
        if (from == null) {
            return;
        }
        switch (from.tool) {
            case LINE -> draft.set(Optional.of(line(from.anchor, cell)));
            case RECTANGLE -> draft.set(Optional.of(BoardEdits.rectangle(from.anchor, cell)));
            case FILL -> {}
            case DRAW, SELECT, MOVE -> {
                stroke = new Stroke(from.tool, from.state, cell, from.gesture);
                paint(from, line(from.anchor, cell));
            }
        }
    }

    public void endStroke() {
        Stroke ended = stroke;
        if (ended != null) {
            draft.get().ifPresent(shape -> paint(ended, shape));
            cancelStroke();
        }
    }

    /** Ends a stroke without drawing its line or rectangle. Returns false if it had none. */
    public boolean cancelStroke() {
        boolean hadDraft = draft.get().isPresent();
        if (stroke != null) {
            stroke = null;
            draft.set(Optional.empty());
            playback.setSuspended(false);
        }
        return hadDraft;
    }

    /** Uses the tool from the keyboard. A line or rectangle takes two calls, one at each end. */
    public void useAtCursor() {
        cursor.move(0, 0);
        if (draft.get().isPresent()) {
            endStroke();
        } else {
            startStroke(cursor.position());
            if (!isShapeTool()) {
                endStroke();
            }
        }
    }

    /** A click outside any outline is an everyday slip, so it gets a passing notice. */
    private @Nullable GameSnapshot explainRefusedFill(Throwable failure) {
        if (failure.getCause() instanceof RefusalException refusal) {
            notifications.showInfo(Sentences.of(Failures.describe(refusal)));
            return null;
        }
        return playback.<GameSnapshot>pauseOnFailure().apply(failure);
    }

    /** Hexagons have no neighbour at NE or SW, so a line that goes that way is drawn in a mirror image, where it has. */
    private Board line(Point from, Point to) {
        long dx = to.x() - from.x();
        long dy = to.y() - from.y();
        boolean hasGaps = playback.board().automaton().isHexagonal() && Long.signum(dx) * Long.signum(dy) < 0;
        if (!hasGaps || Math.max(Math.abs(dx), Math.abs(dy)) > BoardEdits.MAX_SIZE) {
            return BoardEdits.line(from, to);
        }
        BoardBuilder line = new BoardBuilder();
        BoardEdits.line(new Point(0, 0), new Point(dy - dx, dy))
                .forEachCell((x, y) -> line.add(from.x() + y - x, from.y() + y));
        return line.build();
    }

    private boolean isShapeTool() {
        return tool() == Tool.LINE || tool() == Tool.RECTANGLE;
    }

    private void paint(Stroke with, Board cells) {
        ChangeKind kind = with.state == 0 ? ChangeKind.DRAW_DEAD : ChangeKind.DRAW;
        playback.edit(new Edit(kind, board -> board.withState(cells, with.state), with.gesture));
    }
}

package life.ui.edit;

import life.core.Point;
import life.game.BoardEdits;
import life.game.ChangeKind;
import life.game.Edit;
import life.ui.playback.Playback;
import org.jspecify.annotations.Nullable;

/** Draws and erases cells. A stroke is one undo step, and a playing game is suspended during it. */
public final class DrawTool {

    private record Stroke(Object gesture, boolean alive, Point end) {}

    private final Playback playback;
    private @Nullable Stroke stroke;

    public DrawTool(Playback playback) {
        this.playback = playback;
    }

    /** Toggles a cell. The rest of the stroke gives cells the same new state. */
    public void startStroke(Point cell) {
        playback.setSuspended(true);
        stroke = new Stroke(new Object(), !playback.board().isAlive(cell), cell);
        drawTo(cell);
    }

    /** Extends the stroke in a straight line. */
    public void drawTo(Point cell) {
        Stroke from = stroke;
        if (from != null) {
            stroke = new Stroke(from.gesture, from.alive, cell);
            ChangeKind kind = from.alive ? ChangeKind.DRAW : ChangeKind.DRAW_DEAD;
            playback.edit(
                    new Edit(kind, board -> BoardEdits.withLine(board, from.end, cell, from.alive), from.gesture));
        }
    }

    public void endStroke() {
        stroke = null;
        playback.setSuspended(false);
    }

    public void toggle(Point cell) {
        startStroke(cell);
        endStroke();
    }
}

package life.ui.board;

import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.render.CellAges;
import life.render.CellFade;
import life.render.ShadedCells;
import life.render.Viewport;
import life.ui.common.Preferences;

/** Remembers enough about the last frames to colour cells by age, or to make births glow and deaths fade. */
final class Shading {

    private static final long FADE_STEP_NANOSECONDS = 60_000_000;

    /** With smaller cells or more generations a second, fading would only blur the picture. */
    private static final int SMALLEST_FADING_CELL = 4;

    private static final double FASTEST_FADING_RATE = 30;

    private final Preferences preferences;
    private ShadedCells cells = CellAges.unknown(Board.empty(Edges.INFINITE));
    private long generation;
    private long lastFadeStep;

    Shading(Preferences preferences) {
        this.preferences = preferences;
    }

    /** Makes the next board count as unrelated to the last. */
    void forget() {
        generation = Long.MAX_VALUE;
    }

    /** Takes a fade one step further if that is due, and returns whether it did. */
    boolean stepFade(long nanoseconds) {
        if (cells instanceof CellFade fade && fade.isFading() && nanoseconds - lastFadeStep >= FADE_STEP_NANOSECONDS) {
            cells = fade.faded();
            lastFadeStep = nanoseconds;
            return true;
        }
        return false;
    }

    /** The cells to paint for this frame's board. */
    ShadedCells shade(Board board, long boardGeneration, Viewport viewport) {
        boolean canShade = board.automaton().states() == 2 && viewport.zoom().showsCells();
        if (canShade && preferences.colourByAge().get()) {
            cells = aged(board, boardGeneration, viewport.visibleCells());
        } else if (canShade
                && preferences.fade().get()
                && viewport.zoom().pixels() >= SMALLEST_FADING_CELL
                && preferences.rate().get() <= FASTEST_FADING_RATE) {
            cells = fading(board, boardGeneration, viewport.visibleCells());
        } else {
            cells = CellAges.unknown(board);
        }
        generation = boardGeneration;
        return cells;
    }

    private CellAges aged(Board board, long boardGeneration, Box visible) {
        if (!(cells instanceof CellAges ages) || boardGeneration < generation) {
            return CellAges.unknown(board);
        }
        return boardGeneration > generation ? ages.followedBy(board, visible) : ages.editedTo(board);
    }

    /** An edit or a rewind ends any fade at once. */
    private CellFade fading(Board board, long boardGeneration, Box visible) {
        if (cells instanceof CellFade fade && boardGeneration > generation) {
            return fade.followedBy(board, visible);
        }
        return cells instanceof CellFade fade && fade.board().equals(board) ? fade : CellFade.of(board);
    }
}

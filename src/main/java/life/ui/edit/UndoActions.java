package life.ui.edit;

import java.util.function.Consumer;
import life.core.Board;
import life.core.Edges;
import life.game.Game;
import life.ui.playback.Playback;
import life.ui.playback.ViewportModel;

/** Undo and redo. They pause the game, and fit the view if the edges changed or the pattern is out of sight. */
public final class UndoActions {

    private final Playback playback;
    private final ViewportModel view;

    public UndoActions(Playback playback, ViewportModel view) {
        this.playback = playback;
        this.view = view;
    }

    public void undo() {
        applyAndReveal(Game::undo);
    }

    public void redo() {
        applyAndReveal(Game::redo);
    }

    private void applyAndReveal(Consumer<Game> move) {
        Edges before = playback.board().edges();
        playback.pause();
        playback.change(move)
                .thenRun(() -> {
                    Board board = playback.board();
                    boolean outOfSight = board.bounds()
                            .filter(bounds -> bounds.intersection(
                                            view.viewport().visibleCells())
                                    .isEmpty())
                            .isPresent();
                    if (outOfSight || !board.edges().equals(before)) {
                        view.fit();
                    }
                })
                .exceptionally(playback.pauseOnFailure());
    }
}

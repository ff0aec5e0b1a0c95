package life.ui.model;

import java.util.function.Consumer;
import life.core.Board;
import life.core.Edges;
import life.game.Game;

/** Undo and redo. They pause the game, and bring the result into view if it is another board altogether. */
public final class Undo {

    private final Player player;
    private final Camera camera;

    Undo(Player player, Camera camera) {
        this.player = player;
        this.camera = camera;
    }

    public void undo() {
        travel(Game::undo);
    }

    public void redo() {
        travel(Game::redo);
    }

    private void travel(Consumer<Game> move) {
        Edges before = player.board().edges();
        player.pause();
        player.change(move)
                .thenRun(() -> {
                    Board board = player.board();
                    boolean outOfSight = board.bounds()
                            .filter(bounds -> bounds.intersection(
                                            camera.viewport().visibleCells())
                                    .isEmpty())
                            .isPresent();
                    if (outOfSight || !board.edges().equals(before)) {
                        camera.fit();
                    }
                })
                .exceptionally(player::fail);
    }
}

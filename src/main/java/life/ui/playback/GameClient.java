package life.ui.playback;

import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import life.game.Game;
import life.game.GameExecutor;
import life.game.GameExecutor.CancelPolicy;
import life.game.GameSnapshot;
import life.game.RunMonitor;

/**
 * The JavaFX thread's connection to the game's thread. It sends commands, and holds the snapshot that is on screen. Its
 * futures complete on the JavaFX thread, in the order of the commands.
 */
final class GameClient {

    private final GameExecutor executor;
    private final ReadOnlyObjectWrapper<GameSnapshot> shown;

    /** The commands from the user whose result is not on screen yet. Running ahead does not count. */
    private int pending;

    /** Whether the game may have run beyond the generation on screen. */
    private boolean ahead;

    GameClient(GameExecutor executor) {
        this.executor = executor;
        this.shown = new ReadOnlyObjectWrapper<>(executor.latest());
    }

    ReadOnlyObjectProperty<GameSnapshot> shown() {
        return shown.getReadOnlyProperty();
    }

    /** Takes the latest snapshot, and returns whether every command has ended. */
    boolean refresh() {
        boolean idle = executor.isIdle();
        ahead &= !idle;
        shown.set(executor.latest());
        return idle && executor.isIdle();
    }

    boolean hasPendingCommands() {
        return pending > 0;
    }

    /** The game after the commands sent so far, and before any that are sent later. */
    CompletableFuture<GameSnapshot> afterPendingCommands() {
        return hasPendingCommands() ? post(game -> {}) : CompletableFuture.completedFuture(shown.get());
    }

    /** Sends a command that acts on the generation on screen. Returns the game as the command left it. */
    CompletableFuture<GameSnapshot> send(CancelPolicy policy, BiConsumer<Game, RunMonitor> command) {
        returnToShown();
        return submit(policy, command);
    }

    /** Sends a command that works at any generation, so playing or a leap goes on afterwards. */
    CompletableFuture<GameSnapshot> post(Consumer<Game> command) {
        return submit(CancelPolicy.RUN_WITHOUT_CANCELLING, (game, monitor) -> command.accept(game));
    }

    /** Sends a command that advances the game. The next {@link #send} cancels it. */
    <T> CompletableFuture<T> runAhead(CancelPolicy policy, BiFunction<Game, RunMonitor, T> command) {
        returnToShown();
        ahead = true;
        return executor.submit(policy, command).whenCompleteAsync((result, failure) -> {}, Platform::runLater);
    }

    /** Takes back any generations that the game has run beyond the one on screen. */
    @SuppressWarnings("FutureReturnValueIgnored") // Returning to a snapshot cannot fail.
    void returnToShown() {
        if (ahead) {
            ahead = false;
            executor.cancel();
            GameSnapshot snapshot = shown.get();
            post(game -> game.returnTo(snapshot));
        }
    }

    private CompletableFuture<GameSnapshot> submit(CancelPolicy policy, BiConsumer<Game, RunMonitor> command) {
        pending++;
        return executor.submit(policy, (game, monitor) -> {
                    command.accept(game, monitor);
                    return game.snapshot();
                })
                .whenCompleteAsync(
                        (snapshot, failure) -> {
                            pending--;
                            refresh();
                        },
                        Platform::runLater);
    }
}

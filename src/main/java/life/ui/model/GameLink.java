package life.ui.model;

import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import life.game.Game;
import life.game.Journey;
import life.game.Simulation;
import life.game.Simulation.Manner;
import life.game.Snapshot;

/**
 * The JavaFX thread's connection to the game's thread. It sends commands, and holds the snapshot that is on screen. Its
 * futures complete on the JavaFX thread, in the order of the commands.
 */
final class GameLink {

    private final Simulation simulation;
    private final ReadOnlyObjectWrapper<Snapshot> seen;

    /** The commands from the user whose result is not on screen yet. Running ahead does not count. */
    private int pending;

    /** Whether the game may have run beyond the generation on screen. */
    private boolean ahead;

    GameLink(Simulation simulation) {
        this.simulation = simulation;
        this.seen = new ReadOnlyObjectWrapper<>(simulation.latest());
    }

    ReadOnlyObjectProperty<Snapshot> seen() {
        return seen.getReadOnlyProperty();
    }

    /** Takes the latest snapshot, and returns whether every command has ended. */
    boolean refresh() {
        boolean idle = simulation.isIdle();
        ahead &= !idle;
        seen.set(simulation.latest());
        return idle && simulation.isIdle();
    }

    boolean hasPendingCommands() {
        return pending > 0;
    }

    /** The game after the commands sent so far, and before any that are sent later. */
    CompletableFuture<Snapshot> afterPendingCommands() {
        return hasPendingCommands() ? post(game -> {}) : CompletableFuture.completedFuture(seen.get());
    }

    /** Sends a command that acts on the generation on screen. Returns the game as the command left it. */
    CompletableFuture<Snapshot> send(Manner manner, BiConsumer<Game, Journey> command) {
        returnToSeen();
        return submit(manner, command);
    }

    /** Sends a command that works at any generation, so playing or a leap goes on afterwards. */
    CompletableFuture<Snapshot> post(Consumer<Game> command) {
        return submit(Manner.FINISHES, (game, journey) -> command.accept(game));
    }

    /** Sends a command that advances the game. The next {@link #send} cancels it. */
    <T> CompletableFuture<T> runAhead(Manner manner, BiFunction<Game, Journey, T> command) {
        returnToSeen();
        ahead = true;
        return simulation.submit(manner, command).whenCompleteAsync((result, failure) -> {}, Platform::runLater);
    }

    /** Takes back any generations that the game has run beyond the one on screen. */
    @SuppressWarnings("FutureReturnValueIgnored") // Returning to a snapshot cannot fail.
    void returnToSeen() {
        if (ahead) {
            ahead = false;
            simulation.cancel();
            Snapshot snapshot = seen.get();
            post(game -> game.returnTo(snapshot));
        }
    }

    private CompletableFuture<Snapshot> submit(Manner manner, BiConsumer<Game, Journey> command) {
        pending++;
        return simulation
                .submit(manner, (game, journey) -> {
                    command.accept(game, journey);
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

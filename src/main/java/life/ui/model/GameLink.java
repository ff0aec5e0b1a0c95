package life.ui.model;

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

/** The JavaFX thread's end of the simulation: it sends commands, and holds the snapshot that the user sees. */
final class GameLink {

    private final Simulation simulation;
    private final Consumer<Throwable> onFailure;
    private final ReadOnlyObjectWrapper<Snapshot> seen;

    /** Whether the game may have run on beyond what the user sees. */
    private boolean ahead;

    GameLink(Simulation simulation, Consumer<Throwable> onFailure) {
        this.simulation = simulation;
        this.onFailure = onFailure;
        this.seen = new ReadOnlyObjectWrapper<>(simulation.latest());
    }

    ReadOnlyObjectProperty<Snapshot> seen() {
        return seen.getReadOnlyProperty();
    }

    /** Takes the latest snapshot, and tells whether every command has ended. */
    boolean refresh() {
        boolean idle = simulation.isIdle();
        ahead &= !idle;
        seen.set(simulation.latest());
        return idle && simulation.isIdle();
    }

    /** Sends a command that acts on the moment that the user sees. The last step follows it even if it fails. */
    void send(Manner manner, BiConsumer<Game, Journey> command, Runnable atLast) {
        returnToSeen();
        submit(
                manner,
                (game, journey) -> {
                    command.accept(game, journey);
                    return true;
                },
                done -> {},
                () -> {
                    refresh();
                    atLast.run();
                });
    }

    /** Sends a command that runs the game on, which whatever the user does next will cut short. */
    <T> void runAhead(BiFunction<Game, Journey, T> command, Consumer<T> onResult, Runnable atLast) {
        returnToSeen();
        submit(Manner.FINISHES, command, onResult, atLast);
        ahead = true;
    }

    /** Sends a command that has nothing to do with the moment, and so may wait its turn. */
    void post(Consumer<Game> command, Runnable atLast) {
        submit(
                Manner.FINISHES,
                (game, journey) -> {
                    command.accept(game);
                    return true;
                },
                done -> refresh(),
                atLast);
    }

    /** Takes back whatever generations the user has not seen yet. */
    void returnToSeen() {
        if (ahead) {
            ahead = false;
            simulation.cancel();
            Snapshot snapshot = seen.get();
            post(game -> game.returnTo(snapshot), () -> {});
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Both outcomes are handled.
    private <T> void submit(
            Manner manner, BiFunction<Game, Journey, T> command, Consumer<T> onResult, Runnable atLast) {
        simulation
                .submit(manner, command)
                .whenCompleteAsync(
                        (result, failure) -> {
                            if (failure == null) {
                                onResult.accept(result);
                            } else {
                                onFailure.accept(failure);
                            }
                            atLast.run();
                        },
                        Platform::runLater);
    }
}

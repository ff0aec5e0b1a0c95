package life.ui.model;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import life.game.Daemons;

/** A thread that answers one question at a time about a board. Only the latest question matters. */
final class Inquiry implements AutoCloseable {

    private final ExecutorService thread;
    private volatile long latest;
    private boolean busy;

    Inquiry(String name) {
        thread = Executors.newSingleThreadExecutor(Daemons.named(name));
    }

    /** The question is told when it has become stale. Its answer or failure comes on the JavaFX thread, if fresh. */
    <T> void ask(Function<BooleanSupplier, T> question, Consumer<T> onAnswer, Consumer<Throwable> onFailure) {
        cancel();
        long ticket = latest;
        BooleanSupplier stale = () -> latest != ticket;
        busy = true;
        thread.execute(() -> {
            try {
                if (!stale.getAsBoolean()) {
                    T answer = question.apply(stale);
                    deliver(stale, () -> onAnswer.accept(answer));
                }
            } catch (RuntimeException | OutOfMemoryError failure) {
                deliver(stale, () -> onFailure.accept(failure));
            }
        });
    }

    boolean isBusy() {
        return busy;
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Only the JavaFX thread writes it.
    void cancel() {
        latest++;
        busy = false;
    }

    @Override
    public void close() {
        cancel();
        thread.shutdown();
    }

    private void deliver(BooleanSupplier stale, Runnable outcome) {
        Platform.runLater(() -> {
            if (!stale.getAsBoolean()) {
                busy = false;
                outcome.run();
            }
        });
    }
}

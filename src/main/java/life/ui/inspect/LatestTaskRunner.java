package life.ui.inspect;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import life.concurrent.DaemonExecutors;

/**
 * A thread that answers one question at a time about a board. Only the latest question matters. While the game runs,
 * the thread rests three times as long as it works, to leave the processors to the game.
 */
public final class LatestTaskRunner implements AutoCloseable {

    private static final long SHIFT_NANOSECONDS = 10_000_000;
    private static final int REST_FOR_WORK = 3;

    private final ExecutorService thread;
    private volatile long latest;
    private volatile boolean sparing;
    private boolean busy;

    /** The inquiry's own thread alone uses this. */
    private long workingSince;

    public LatestTaskRunner(String name, ObservableValue<Boolean> gameRunning) {
        thread = DaemonExecutors.singleThread(name);
        gameRunning.subscribe(running -> sparing = running);
    }

    /** The question is told when it has become stale. Its answer or failure comes on the JavaFX thread, if fresh. */
    public <T> void ask(Function<BooleanSupplier, T> question, Consumer<T> onAnswer, Consumer<Throwable> onFailure) {
        cancel();
        long ticket = latest;
        BooleanSupplier stale = () -> latest != ticket;
        busy = true;
        thread.execute(() -> {
            workingSince = System.nanoTime();
            try {
                if (!stale.getAsBoolean()) {
                    T answer = question.apply(() -> {
                        restAfter(SHIFT_NANOSECONDS);
                        return stale.getAsBoolean();
                    });
                    deliver(stale, () -> onAnswer.accept(answer));
                }
            } catch (RuntimeException | Error failure) {
                deliver(stale, () -> onFailure.accept(failure));
            }
            restAfter(0);
        });
    }

    public boolean isBusy() {
        return busy;
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Only the JavaFX thread writes it.
    public void cancel() {
        latest++;
        busy = false;
    }

    @Override
    public void close() {
        cancel();
        thread.shutdown();
    }

    private void restAfter(long shift) {
        long worked = System.nanoTime() - workingSince;
        if (worked >= shift) {
            LockSupport.parkNanos(sparing ? REST_FOR_WORK * Math.min(worked, 10 * SHIFT_NANOSECONDS) : 0);
            workingSince = System.nanoTime();
        }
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

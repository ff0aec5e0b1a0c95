package life.game;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import life.concurrent.DaemonExecutors;

/**
 * Runs a {@link Game} on its own thread. Commands are queued and run in order, and each publishes an immutable snapshot
 * when it ends, so callers never block.
 */
public final class GameExecutor implements AutoCloseable {

    /** What happens to a running command when another is submitted. */
    public enum CancelPolicy {
        /** It runs to its end, unless {@link #cancel} is called. */
        RUN_TO_END,
        /** The same, but submitting it cancels no other command. It is for commands that only read or label the board. */
        RUN_WITHOUT_CANCELLING,
        /** It is cancelled. */
        CANCEL_IF_OVERTAKEN,
        /** It stops, and runs again after the other commands. It must be safe to repeat. */
        RESUME_IF_OVERTAKEN
    }

    private final Game game;
    private final Consumer<GameSnapshot> afterEachCommand;
    private final ExecutorService thread = DaemonExecutors.singleThread("game");
    private final AtomicLong submitted = new AtomicLong();
    private final AtomicInteger unfinished = new AtomicInteger();
    private volatile long cancelledUpTo;
    private volatile long latestCancelling;
    private volatile long reached;
    private volatile GameSnapshot latest;

    /** From now on only commands may touch the game. The listener is called on the game's thread. */
    public GameExecutor(Game game, Consumer<GameSnapshot> afterEachCommand) {
        this.game = game;
        this.afterEachCommand = afterEachCommand;
        this.latest = game.snapshot();
    }

    public GameSnapshot latest() {
        return latest;
    }

    /** The generation that the engine has reached, which may be beyond the latest snapshot. */
    public long reached() {
        return reached;
    }

    /** Whether every command has ended. If so, {@link #latest} shows what they did. */
    public boolean isIdle() {
        return unfinished.get() == 0;
    }

    /** Queues a command. The future completes on the game's thread, after the command's snapshot is published. */
    public synchronized <T> CompletableFuture<T> submit(CancelPolicy policy, BiFunction<Game, RunMonitor, T> command) {
        unfinished.incrementAndGet();
        QueuedCommand<T> queued = new QueuedCommand<>(policy, command);
        if (policy != CancelPolicy.RUN_WITHOUT_CANCELLING) {
            latestCancelling = queued.number;
        }
        queued.enqueue();
        return queued.result;
    }

    /** Cancels every command submitted so far. Those that do not poll for it, such as edits, still take effect. */
    public void cancel() {
        cancelledUpTo = submitted.get();
    }

    @Override
    public void close() {
        cancel();
        thread.shutdown();
    }

    private final class QueuedCommand<T> implements RunMonitor {

        private final CancelPolicy policy;
        private final BiFunction<Game, RunMonitor, T> command;
        private final CompletableFuture<T> result = new CompletableFuture<>();
        private final long number = submitted.incrementAndGet();
        private long submittedWhenQueued;

        QueuedCommand(CancelPolicy policy, BiFunction<Game, RunMonitor, T> command) {
            this.policy = policy;
            this.command = command;
        }

        void enqueue() {
            synchronized (GameExecutor.this) {
                submittedWhenQueued = submitted.get();
                thread.execute(this::run);
            }
        }

        private void run() {
            try {
                T value = applyAndPublish();
                if (mustYield() && number > cancelledUpTo) {
                    enqueue();
                } else {
                    unfinished.decrementAndGet();
                    result.complete(value);
                }
            } catch (RuntimeException | Error failure) {
                unfinished.decrementAndGet();
                result.completeExceptionally(failure);
            }
        }

        private T applyAndPublish() {
            try {
                reached = game.now().generation();
                return command.apply(game, this);
            } catch (OutOfMemoryError full) {
                game.dropCaches();
                throw full;
            } finally {
                latest = game.snapshot();
                afterEachCommand.accept(latest);
            }
        }

        private boolean mustYield() {
            return policy == CancelPolicy.RESUME_IF_OVERTAKEN && submitted.get() != submittedWhenQueued;
        }

        @Override
        public boolean isCancelled() {
            return number <= cancelledUpTo
                    || (policy == CancelPolicy.CANCEL_IF_OVERTAKEN && latestCancelling > number)
                    || mustYield();
        }

        @Override
        public void reached(long generation) {
            reached = generation;
        }

        @Override
        public void showProgressSoFar() {
            latest = game.snapshot();
            reached = latest.generation();
        }
    }
}

package life.game;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import life.concurrent.DaemonExecutors;

/**
 * Runs a {@link Game} on its own thread, so that the window never waits for it. Commands are queued and run in order, and
 * each publishes an immutable snapshot when it ends. The window's thread calls the methods, and the futures complete on it.
 *
 * <p>While the game plays, it may be ahead of the snapshot that is on screen. A command from the user first takes it back
 * to that snapshot, so that it acts on the board that the user saw.
 */
public final class GameThread implements AutoCloseable {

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
    private final Consumer<GameSnapshot> onReplaced;
    private final Executor windowThread;
    private final ExecutorService thread = DaemonExecutors.singleThread("game");
    private final AtomicLong submitted = new AtomicLong();
    private final AtomicInteger unfinished = new AtomicInteger();
    private volatile long cancelledUpTo;
    private volatile long latestCancelling;
    private volatile long reached;
    private volatile GameSnapshot latest;

    // Only the window's thread uses these four.
    private Consumer<GameSnapshot> onShow = snapshot -> {};
    private GameSnapshot shown;
    private int pendingFromUser;
    private boolean mayBeAhead;

    /**
     * From now on only commands may touch the game.
     *
     * @param onReplaced is given the last snapshot of each pattern that a command replaces, on the game's thread and
     *     before the next snapshot is published
     */
    public GameThread(Game game, Executor windowThread, Consumer<GameSnapshot> onReplaced) {
        this.game = game;
        this.onReplaced = onReplaced;
        this.windowThread = windowThread;
        this.latest = game.snapshot();
        this.shown = latest;
    }

    /** Sets what shows a snapshot on screen. It is called after each command from the user, and by {@link #showLatest}. */
    public void onShow(Consumer<GameSnapshot> listener) {
        onShow = listener;
    }

    /** Puts the latest snapshot on screen, through the {@link #onShow} listener. Returns whether every command has ended. */
    public boolean showLatest() {
        boolean wasIdle = isIdle();
        mayBeAhead &= !wasIdle;
        shown = latest;
        onShow.accept(shown);
        return wasIdle && isIdle();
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

    /** Whether any command from {@link #send} or {@link #post} has not ended yet. */
    public boolean hasPendingCommands() {
        return pendingFromUser > 0;
    }

    /** Queues a command that advances the game. The next {@link #send} cancels it. */
    public <T> CompletableFuture<T> runAhead(CancelPolicy policy, BiFunction<Game, RunMonitor, T> command) {
        returnToShown();
        mayBeAhead = true;
        return submit(policy, command);
    }

    /** Queues a command that acts on the generation on screen. Returns the game as the command left it. */
    public CompletableFuture<GameSnapshot> send(CancelPolicy policy, BiConsumer<Game, RunMonitor> command) {
        returnToShown();
        return submitFromUser(policy, command);
    }

    /** Queues a command that works at any generation, so playing or a leap goes on afterwards. */
    public CompletableFuture<GameSnapshot> post(Consumer<Game> command) {
        return submitFromUser(CancelPolicy.RUN_WITHOUT_CANCELLING, (game, monitor) -> command.accept(game));
    }

    /** Takes back any generations that the game has run beyond the one on screen. */
    @SuppressWarnings("FutureReturnValueIgnored") // Returning to a snapshot cannot fail.
    public void returnToShown() {
        if (mayBeAhead) {
            mayBeAhead = false;
            cancel();
            GameSnapshot snapshot = shown;
            post(game -> game.returnTo(snapshot));
        }
    }

    /** Queues a command, which finds the game wherever the earlier ones leave it. */
    public synchronized <T> CompletableFuture<T> submit(CancelPolicy policy, BiFunction<Game, RunMonitor, T> command) {
        unfinished.incrementAndGet();
        QueuedCommand<T> queued = new QueuedCommand<>(policy, command);
        if (policy != CancelPolicy.RUN_WITHOUT_CANCELLING) {
            latestCancelling = queued.number;
        }
        CompletableFuture<T> result = queued.result.whenCompleteAsync((value, failure) -> {}, windowThread);
        queued.enqueue();
        return result;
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

    private CompletableFuture<GameSnapshot> submitFromUser(CancelPolicy policy, BiConsumer<Game, RunMonitor> command) {
        pendingFromUser++;
        return submit(policy, (game, monitor) -> {
                    command.accept(game, monitor);
                    return game.snapshot();
                })
                .whenComplete((snapshot, failure) -> {
                    pendingFromUser--;
                    showLatest();
                });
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
            synchronized (GameThread.this) {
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
                GameSnapshot next = game.snapshot();
                if (next.patternId() != latest.patternId()) {
                    onReplaced.accept(latest);
                }
                latest = next;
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

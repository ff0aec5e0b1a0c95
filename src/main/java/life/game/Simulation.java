package life.game;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;

/**
 * A game on a thread of its own. Commands reach it through a queue, and it publishes snapshots through one slot, so
 * that nobody ever waits for it.
 */
public final class Simulation implements AutoCloseable {

    /** What a command does when another is waiting behind it. */
    public enum Manner {
        /** It runs to its end, unless {@link #cancel} is called. */
        FINISHES,
        /** It is cancelled. */
        GIVES_WAY
    }

    private final Game game;
    private final ExecutorService thread = Daemons.thread("simulation");
    private final AtomicLong submitted = new AtomicLong();
    private volatile long finished;
    private volatile long cancelledUpTo;
    private volatile long reached;
    private volatile Snapshot latest;

    /** The game must not be touched again but through commands. */
    public Simulation(Game game) {
        this.game = game;
        this.latest = game.snapshot();
    }

    public Snapshot latest() {
        return latest;
    }

    /** How far the engine has come, which may be beyond the latest snapshot. */
    public long reached() {
        return reached;
    }

    /** Whether every command has ended. If so, {@link #latest} shows what they did. */
    public boolean isIdle() {
        return finished == submitted.get();
    }

    /** Queues a command. Call it from one thread only. The result comes after its snapshot is published. */
    public <T> CompletableFuture<T> submit(Manner manner, BiFunction<Game, Journey, T> command) {
        long ticket = submitted.incrementAndGet();
        Journey journey =
                journey(() -> ticket <= cancelledUpTo || (manner == Manner.GIVES_WAY && submitted.get() != ticket));
        return CompletableFuture.supplyAsync(() -> carryOut(command, journey, ticket), thread);
    }

    /** Cancels every journey asked for so far. Edits are still made. */
    public void cancel() {
        cancelledUpTo = submitted.get();
    }

    @Override
    public void close() {
        cancel();
        thread.shutdown();
    }

    private <T> T carryOut(BiFunction<Game, Journey, T> command, Journey journey, long ticket) {
        try {
            reached = game.now().generation();
            return command.apply(game, journey);
        } catch (OutOfMemoryError full) {
            game.dropCaches();
            throw full;
        } finally {
            latest = game.snapshot();
            finished = ticket;
        }
    }

    private Journey journey(BooleanSupplier cancelled) {
        return new Journey() {
            @Override
            public boolean isCancelled() {
                return cancelled.getAsBoolean();
            }

            @Override
            public void reached(long generation) {
                reached = generation;
            }

            @Override
            public void arrived() {
                latest = game.snapshot();
                reached = latest.generation();
            }
        };
    }
}

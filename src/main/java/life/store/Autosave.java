package life.store;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;

/**
 * The one writer of all that a window stores: its settings, tabs, search and cleared drawings. The window hands it the
 * present state about once a second, and it writes what has changed in the background. Only one thread may call {@link
 * #tick}, {@link #flush} and {@link #close}.
 */
public final class Autosave {

    private static final Duration RETRY_DELAY = Duration.ofSeconds(10);

    /** A running search changes all the time, so it is written only this often. */
    private static final Duration SEARCH_INTERVAL = Duration.ofSeconds(10);

    private final AppDirectories directories;
    private final Executor writerThread;
    private final InstantSource clock;
    private final WindowFolder folder;
    private final ClearedDrawings clearedDrawings;
    private final Queue<Runnable> cleanUps = new ConcurrentLinkedQueue<>();
    private Future<?> lastWrite = CompletableFuture.completedFuture(null);
    private WindowState lastState;
    private Instant nextSearchWrite = Instant.MIN;
    private volatile Instant nextAttempt = Instant.MIN;

    /** Only the writer's thread uses this. */
    private Settings writtenSettings;

    /**
     * This does not access the disk.
     *
     * @param settings as they were loaded
     * @param writerThread runs one task at a time, in order
     */
    public Autosave(AppDirectories directories, Settings settings, Executor writerThread, InstantSource clock) {
        this.directories = directories;
        this.writerThread = writerThread;
        this.clock = clock;
        this.folder = new WindowFolder(directories.recovery(), ClosedWindow.WINDOW_PREFIX, clock);
        this.clearedDrawings = new ClearedDrawings(directories, clock);
        this.lastState = new WindowState(settings, List.of(), Optional.empty());
        this.writtenSettings = settings;
    }

    /** Adds a drawing to the cleared drawings. Call it, on any thread, before the drawing leaves the window's state. */
    public void keepCleared(TabState drawing) {
        clearedDrawings.add(drawing);
    }

    /** Writes the cleared drawings now, except those with the id of an open tab. */
    public CompletableFuture<Void> writeClearedDrawings(Set<String> openIds) {
        return CompletableFuture.runAsync(() -> clearedDrawings.writeAllBut(openIds), writerThread);
    }

    /** Runs a task after the next state has been stored. Use it to delete the files that the new state makes unnecessary. */
    public void afterNextWrite(Runnable cleanUp) {
        cleanUps.add(cleanUp);
    }

    /**
     * Starts to write a state, unless the last write is still running or failed less than 10 seconds ago.
     *
     * @param onEnd runs on the writer's thread. It gets the failure if the list of tabs or any unsaved work was not stored.
     */
    @SuppressWarnings("FutureReturnValueIgnored") // The outcome goes to onEnd.
    public void tick(WindowState state, Consumer<Optional<Throwable>> onEnd) {
        Instant now = clock.instant();
        if (!lastWrite.isDone() || now.isBefore(nextAttempt)) {
            return;
        }
        boolean searchCanWait =
                state.search().isPresent() && lastState.search().isPresent() && now.isBefore(nextSearchWrite);
        nextSearchWrite = searchCanWait ? nextSearchWrite : now.plus(SEARCH_INTERVAL);
        start(searchCanWait ? new WindowState(state.settings(), state.tabs(), lastState.search()) : state)
                .whenComplete((done, failure) -> onEnd.accept(Optional.ofNullable(failure)));
    }

    /**
     * Writes a state as soon as possible. A write of boards that are no longer wanted is abandoned.
     *
     * @return the write, which fails if the list of tabs or any unsaved work could not be stored
     */
    public CompletableFuture<Void> flush(WindowState state) {
        if (!state.patterns().containsAll(lastState.patterns())) {
            lastWrite.cancel(true);
        }
        writerThread.execute(folder::forgetRefusals);
        return start(state);
    }

    /** Waits for the writes that have been started, and unlocks the folder for the next launch. */
    public void close() {
        CompletableFuture.runAsync(folder::unlock, writerThread).join();
    }

    private CompletableFuture<Void> start(WindowState state) {
        List<Runnable> due = List.copyOf(cleanUps);
        CompletableFuture<Void> result = new CompletableFuture<>();
        FutureTask<Boolean> task = new FutureTask<>(() -> {
            try {
                write(state, due);
                return result.complete(null);
            } catch (IOException | RuntimeException | Error failure) {
                nextAttempt = clock.instant().plus(RETRY_DELAY);
                return result.completeExceptionally(failure);
            }
        });
        lastWrite = task;
        lastState = state;
        writerThread.execute(task);
        return result;
    }

    private void write(WindowState state, List<Runnable> due) throws IOException {
        writeSettings(state.settings());
        Set<String> openIds = state.tabs().stream().map(TabState::id).collect(toSet());
        clearedDrawings.writeAllBut(openIds);
        folder.write(state.tabs(), state.search());
        clearedDrawings.delete(openIds);
        due.stream().filter(cleanUps::remove).forEach(Runnable::run);
    }

    private void writeSettings(Settings settings) {
        try {
            if (!settings.equals(writtenSettings)) {
                settings.save(directories);
                writtenSettings = settings;
            }
        } catch (IOException unwritable) {
            // The next write tries again. Settings are not worth a notice, or keeping the window open for.
        }
    }
}

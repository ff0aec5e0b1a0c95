package life.store;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import life.concurrent.DaemonExecutors;
import life.format.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Mirrors unsaved work to recovery files in the background. Each pattern has its own file and its own thread, so
 * clearing the board keeps the earlier drawing, and writing a huge board does not delay a small one. Any thread may
 * call any method.
 */
public final class Autosave {

    /** Edits within this time of each other share one write. */
    private static final long DELAY_MILLISECONDS = 1000;

    /**
     * A state of the game, as far as recovery is concerned.
     *
     * @param patternId the same for all edits of one pattern
     * @param revision identifies the edit
     * @param unsaved empty if the pattern is saved, or its edits have been undone
     * @param source the file that the pattern was opened from or saved to
     */
    public record Update(long patternId, long revision, Optional<Pattern> unsaved, Optional<Path> source) {

        public Update(long patternId, long revision, Optional<Pattern> unsaved) {
            this(patternId, revision, unsaved, Optional.empty());
        }

        public Update withSource(Optional<Path> file) {
            return new Update(patternId, revision, unsaved, file);
        }

        private boolean isSameAs(Update other) {
            return revision == other.revision
                    && unsaved.isPresent() == other.unsaved.isPresent()
                    && source.equals(other.source);
        }

        private long population() {
            return unsaved.map(pattern -> pattern.board().populationAsLong()).orElse(0L);
        }
    }

    private final String documentId =
            Long.toHexString(ThreadLocalRandom.current().nextLong());
    private final AppDirectories directories;
    private final Consumer<Throwable> onFailure;
    private final Map<Long, RecoveryFile> files = new HashMap<>();
    private Update current = new Update(-1, -1, Optional.empty());
    private boolean closed;

    /** A failed write is retried at the next edit. Only the first failure of a series is reported. */
    public Autosave(AppDirectories directories, Consumer<Throwable> onFailure) {
        this.directories = directories;
        this.onFailure = onFailure;
    }

    /** Identifies a pattern among those of all windows and launches. */
    public String idOf(long patternId) {
        return documentId + "_" + patternId;
    }

    /** Call this after every change to the game. It returns at once. */
    public synchronized void update(Update update) {
        if (!closed && !update.isSameAs(current)) {
            current = update;
            if (update.unsaved.isPresent() || files.containsKey(update.patternId)) {
                files.computeIfAbsent(update.patternId, id -> new RecoveryFile(idOf(id)))
                        .schedule(update);
            }
        }
    }

    /** Deletes the file of work that the user has saved or given up, unless the pattern has been edited since. */
    public synchronized void discard(Update update) {
        RecoveryFile file = files.get(update.patternId);
        if (file != null && file.revision == update.revision) {
            file.schedule(new Update(update.patternId, update.revision, Optional.empty()));
        }
    }

    /** Deletes a recovered board that has been restored, but only once this window's own file holds it. */
    public synchronized void takeOver(RecoveredBoard recovered, Update restored) {
        RecoveryFile file = files.get(restored.patternId);
        if (file != null) {
            file.thread.execute(() -> {
                file.flush();
                if (file.written) {
                    recovered.delete();
                }
            });
        }
    }

    /** Writes what is still pending and unlocks the files, which the next launch then offers. */
    public synchronized CompletableFuture<Void> close() {
        closed = true;
        return CompletableFuture.allOf(files.values().stream()
                .map(file -> CompletableFuture.runAsync(file::flush, file.thread)
                        .thenRunAsync(file.recovery::close, file.thread))
                .toArray(CompletableFuture<?>[]::new));
    }

    /** One pattern's recovery file. The enclosing object's lock guards the mutable fields. */
    private final class RecoveryFile {

        private final Recovery recovery;
        private final ExecutorService thread = DaemonExecutors.singleThread("autosave");
        private long revision;
        private @Nullable Update pending;
        private @Nullable Thread writer;
        private long populationBeingWritten;
        private boolean written;
        private boolean failureReported;

        RecoveryFile(String id) {
            recovery = new Recovery(directories, id);
        }

        void schedule(Update update) {
            if (pending == null) {
                CompletableFuture.delayedExecutor(DELAY_MILLISECONDS, TimeUnit.MILLISECONDS, thread)
                        .execute(this::flush);
            }
            pending = update;
            revision = update.revision;
            // Abandon a write if over half its cells are gone. Always restarting it would starve it during drawing.
            if (writer != null && update.population() < populationBeingWritten / 2) {
                writer.interrupt();
            }
        }

        void flush() {
            Update update = startWriting();
            if (update != null) {
                try {
                    if (update.unsaved.isPresent()) {
                        recovery.write(update.unsaved.get(), update.source);
                    } else {
                        recovery.delete();
                    }
                    endWriting(update, null);
                } catch (IOException | RuntimeException | Error failure) {
                    endWriting(update, failure);
                }
            }
        }

        private @Nullable Update startWriting() {
            synchronized (Autosave.this) {
                Update update = pending;
                if (update != null) {
                    pending = null;
                    writer = Thread.currentThread();
                    populationBeingWritten = update.population();
                }
                return update;
            }
        }

        /** A failure is not reported if the write was abandoned, or the window has moved on to another pattern. */
        private void endWriting(Update update, @Nullable Throwable failure) {
            synchronized (Autosave.this) {
                writer = null;
                boolean abandoned = Thread.interrupted();
                written = failure == null;
                if (failure == null) {
                    failureReported = false;
                } else if (!failureReported && !abandoned && update.patternId == current.patternId) {
                    failureReported = true;

                    onFailure.accept(failure);
                }
            }
        }
    }
}

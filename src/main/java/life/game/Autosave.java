package life.game;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import life.format.Pattern;
import life.store.Offer;
import life.store.Recovery;

/**
 * Keeps the user's unsaved work in a recovery file, on a thread of its own. Clearing the board or opening another
 * leaves the file alone: it goes only when the work is saved, or when newer work replaces it.
 */
public final class Autosave implements AutoCloseable {

    private static final long PERIOD_MILLISECONDS = 1000;
    private static final long PATIENCE_SECONDS = 10;
    private static final long NONE = -1;

    private final Recovery recovery;
    private final Supplier<Snapshot> game;
    private final Consumer<Throwable> onFailure;
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(Daemons.named("autosave"));
    private long keptDocument = NONE;
    private long keptRevision = NONE;
    private long failedRevision = NONE;

    /** After a failure it tries again at each edit, but reports only the first of a series. */
    @SuppressWarnings("FutureReturnValueIgnored") // The task reports its own failures.
    public Autosave(Recovery recovery, Supplier<Snapshot> game, Consumer<Throwable> onFailure) {
        this.recovery = recovery;
        this.game = game;
        this.onFailure = onFailure;
        thread.scheduleWithFixedDelay(this::update, PERIOD_MILLISECONDS, PERIOD_MILLISECONDS, TimeUnit.MILLISECONDS);
    }

    /** Withdraws an offer whose board is now the game's, but only once that is safe in this window's own file. */
    public void takeOver(Offer offer) {
        thread.execute(() -> {
            update();
            if (keptRevision == game.get().revision()) {
                offer.dismiss();
            }
        });
    }

    /** Saves the last changes. */
    @Override
    public void close() {
        thread.execute(this::update);
        thread.execute(recovery::close);
        thread.shutdown();
        try {
            thread.awaitTermination(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void update() {
        Snapshot snapshot = game.get();
        Optional<Pattern> work = snapshot.unsavedWork();
        if (work.isPresent() && snapshot.revision() != keptRevision && snapshot.revision() != failedRevision) {
            keep(work.get(), snapshot);
        } else if (snapshot.document() == keptDocument && snapshot.file().isPresent() && !snapshot.isModified()) {
            recovery.forget();
            keptDocument = NONE;
            keptRevision = NONE;
        }
    }

    private void keep(Pattern work, Snapshot snapshot) {
        try {
            recovery.keep(work);
            keptDocument = snapshot.document();
            keptRevision = snapshot.revision();
            failedRevision = NONE;
        } catch (IOException | RuntimeException | OutOfMemoryError failure) {
            if (failedRevision == NONE) {
                onFailure.accept(failure);
            }
            failedRevision = snapshot.revision();
        }
    }
}

package life.game;

import java.io.IOException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import life.format.Pattern;
import life.store.Offer;
import life.store.Recovery;

/**
 * Keeps the user's unsaved work in recovery files, on a thread of its own. Each pattern that is worked on gets a file,
 * so clearing the board and drawing another loses nothing. A file goes only when its work is saved or given up.
 */
public final class Autosave implements AutoCloseable {

    private static final long PERIOD_MILLISECONDS = 1000;
    private static final long PATIENCE_SECONDS = 10;
    private static final long NONE = -1;

    private final Recovery recovery;
    private final Supplier<Snapshot> game;
    private final Consumer<Throwable> onFailure;
    private final ScheduledExecutorService thread = Daemons.thread("autosave");
    private long keptDocument = NONE;

    /** The revision that was last kept, forgotten or failed, and so needs nothing more. */
    private long handledRevision = NONE;

    private boolean failing;

    /** After a failure it tries again at each edit, but reports only the first of a series. */
    @SuppressWarnings("FutureReturnValueIgnored") // The task reports its own failures.
    public Autosave(Recovery recovery, Supplier<Snapshot> game, Consumer<Throwable> onFailure) {
        this.recovery = recovery;
        this.game = game;
        this.onFailure = onFailure;
        thread.scheduleWithFixedDelay(this::update, PERIOD_MILLISECONDS, PERIOD_MILLISECONDS, TimeUnit.MILLISECONDS);
    }

    /** Withdraws an offer whose board is now the game's, but only once that is safe in this window's own file. */
    public void takeOver(Offer offer, Snapshot restored) {
        thread.execute(() -> {
            update();
            if (keptDocument == restored.document()) {
                offer.dismiss();
            }
        });
    }

    /** Drops the work in a snapshot, which the user has saved or chosen to lose. */
    public void forget(Snapshot settled) {
        thread.execute(() -> {
            if (keptDocument == settled.document()) {
                recovery.forget();
                keptDocument = NONE;
            }
            handledRevision = settled.revision();
        });
    }

    /** Saves the last changes. */
    @Override
    public void close() {
        thread.execute(this::update);
        thread.execute(recovery::close);
        Daemons.finish(thread, PATIENCE_SECONDS);
    }

    private void update() {
        Snapshot snapshot = game.get();
        if (snapshot.revision() != handledRevision) {
            snapshot.unsavedWork().ifPresent(work -> keep(work, snapshot));
        }
    }

    private void keep(Pattern work, Snapshot snapshot) {
        handledRevision = snapshot.revision();
        if (snapshot.document() != keptDocument) {
            recovery.close();
            keptDocument = NONE;
        }
        try {
            recovery.keep(work);
            keptDocument = snapshot.document();
            failing = false;
        } catch (IOException | RuntimeException | OutOfMemoryError failure) {
            if (!failing) {
                onFailure.accept(failure);
            }
            failing = true;
        }
    }
}

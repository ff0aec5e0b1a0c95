package life.ui.inspect;

import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import life.analysis.Settling;
import life.analysis.SettlingSearch;
import life.core.Moment;
import life.game.GameSnapshot;
import life.text.Counts;
import life.ui.playback.Playback;
import life.ui.service.Notifications;
import life.ui.service.Preferences;

/** Follows each run on another thread, to say when it has settled. The game never waits for it. */
public final class SettlingMonitor implements AutoCloseable {

    /** The search keeps this far ahead, so that at a watchable rate the news comes on the very generation. */
    private static final long LEAD = 256;

    private final Playback playback;
    private final Preferences preferences;
    private final Notifications notifications;
    private final LatestTaskRunner runner;
    private final ReadOnlyObjectWrapper<Optional<Settling>> settled = new ReadOnlyObjectWrapper<>(Optional.empty());
    private Moment runStart;
    private Optional<SettlingSearch> search = Optional.empty();
    private Optional<Settling> found = Optional.empty();
    private long searchedTo = -1;

    public SettlingMonitor(Playback playback, Preferences preferences, Notifications notifications) {
        this.playback = playback;
        this.runner = new LatestTaskRunner("settling", playback.runningProperty());
        this.preferences = preferences;
        this.notifications = notifications;
        this.runStart = playback.snapshot().runStart();
        playback.snapshotProperty().subscribe(this::update);
    }

    /** How the run has settled, once the game has come that far. */
    public ReadOnlyObjectProperty<Optional<Settling>> settledProperty() {
        return settled.getReadOnlyProperty();
    }

    /** A few words, such as "Settled at 1,103". */
    public static String headline(Settling settling) {
        String fate = switch (settling.fate()) {
            case DIED -> "Died";
            case FROZEN -> "Frozen";
            case REPEATS -> "Settled";
        };
        return fate + " at " + Counts.grouped(settling.moment().generation());
    }

    @Override
    public void close() {
        runner.close();
    }

    @SuppressWarnings("ReferenceEquality") // A seed is known by identity: comparing boards would cost too much.
    private void update() {
        GameSnapshot snapshot = playback.snapshot();
        if (snapshot.runStart() != runStart) {
            runner.cancel();
            runStart = snapshot.runStart();
            search = Optional.empty();
            found = Optional.empty();
            searchedTo = -1;
        }
        Optional<Settling> reached = found.filter(settling -> settling.moment().generation() <= snapshot.generation());
        boolean news = reached.isPresent() && settled.get().isEmpty();
        settled.set(reached);
        if (news) {
            pauseAt(reached.get());
        } else if (found.isEmpty()
                && searchedTo < snapshot.generation() + LEAD / 2
                && hasRun(snapshot)
                && !runner.isBusy()) {
            searchUpTo(Math.min(Moment.MAX_GENERATION, snapshot.generation() + LEAD));
        }
    }

    /** A board that is still being drawn is left in peace. */
    private boolean hasRun(GameSnapshot snapshot) {
        return snapshot.generation() > runStart.generation();
    }

    private void pauseAt(Settling settling) {
        if (preferences.pauseWhenSettled().get() && playback.isRunning()) {
            playback.scrubTo(settling.moment().generation());
            notifications.showInfo(headline(settling) + ", so the game is paused.");
        }
    }

    private void searchUpTo(long generation) {
        SettlingSearch resumed = search.orElseGet(() -> new SettlingSearch(runStart));
        search = Optional.of(resumed);
        runner.ask(
                stale -> resumed.upTo(generation, stale),
                settling -> {
                    found = settling;
                    searchedTo = generation == Moment.MAX_GENERATION ? Long.MAX_VALUE : generation;
                    update();
                },
                tooLarge -> {
                    search = Optional.empty();
                    searchedTo = Long.MAX_VALUE;
                });
    }
}

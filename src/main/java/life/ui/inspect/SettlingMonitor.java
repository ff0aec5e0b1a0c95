package life.ui.inspect;

import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import life.analysis.Settling;
import life.analysis.SettlingSearch;
import life.core.Board;
import life.core.Moment;
import life.core.Point;
import life.game.GameSnapshot;
import life.library.Behaviour;
import life.text.Counts;
import life.ui.common.BackgroundTask;
import life.ui.common.Notifications;
import life.ui.common.Preferences;
import life.ui.play.Playback;
import org.jspecify.annotations.Nullable;

/** Searches each run in the background for the generation at which it settles, and says when the game gets there. */
public final class SettlingMonitor {

    /** The search keeps this many generations ahead, so that at low speeds the result shows at the exact generation. */
    private static final long LEAD = 256;

    /** The other rules run more slowly, so a larger board under one of them is searched only on request. */
    private static final long MAX_MULTI_STATE_POPULATION = 10_000;

    private final Playback playback;
    private final Preferences preferences;
    private final Notifications notifications;
    private final BackgroundTask task = new BackgroundTask("settling");
    private final Throttle throttle;
    private final ReadOnlyObjectWrapper<Optional<Settling>> settled = new ReadOnlyObjectWrapper<>(Optional.empty());
    private Moment runStart;
    private @Nullable SettlingSearch search;
    private Optional<Settling> found = Optional.empty();

    /** The last generation searched, or {@code Long.MAX_VALUE} if the search cannot go on. */
    private long searchedTo = -1;

    private boolean wanted = true;

    public SettlingMonitor(Playback playback, Preferences preferences, Notifications notifications) {
        this.playback = playback;
        this.preferences = preferences;
        this.notifications = notifications;
        this.throttle = new Throttle(playback);
        this.runStart = playback.snapshot().runStart();
        playback.snapshotProperty().subscribe(this::update);
    }

    /** How the run settled. It is empty until the game reaches that generation. */
    public ReadOnlyObjectProperty<Optional<Settling>> settledProperty() {
        return settled.getReadOnlyProperty();
    }

    /** The status text, such as "Settled at generation 1,103". A board that was always settled is described instead. */
    public static String headline(Settling settling) {
        long generation = settling.generation();
        String when = " generation " + Counts.grouped(generation);
        String repeats = Behaviour.every(settling.period());
        Point shift = settling.shift();
        if (shift != null && !shift.equals(new Point(0, 0))) {
            return "Moves, repeats " + repeats;
        }
        return switch (settling.fate()) {
            case DIED -> generation == 0 ? "No live cells" : "Died out at" + when;
            case FROZEN -> generation == 0 ? "Never changes" : "Still since" + when;
            case REPEATS ->
                generation > 0 ? "Settled at" + when : shift == null ? "Nothing will collide" : "Repeats " + repeats;
        };
    }

    /** Stops the search and frees its engine, or lets it start again. */
    public void setWanted(boolean wanted) {
        this.wanted = wanted;
        stopSearch();
        update();
    }

    private void stopSearch() {
        task.cancel();
        search = null;
    }

    @SuppressWarnings("ReferenceEquality") // Comparing the cells would be too slow.
    private void update() {
        GameSnapshot snapshot = playback.snapshot();
        if (snapshot.runStart() != runStart) {
            stopSearch();
            runStart = snapshot.runStart();
            found = Optional.empty();
            searchedTo = -1;
        }
        Optional<Settling> reached = found.filter(settling -> settling.generation() <= snapshot.generation());
        boolean justSettled = reached.isPresent() && settled.get().isEmpty();
        settled.set(reached);
        if (justSettled) {
            pauseAt(reached.get());
        } else if (wanted
                && found.isEmpty()
                && searchedTo < snapshot.generation() + LEAD / 2
                && snapshot.generation() > runStart.generation()
                && isWorthSearching(snapshot.board())
                && !task.isRunning()) {
            searchUpTo(Math.min(Moment.MAX_GENERATION, snapshot.generation() + LEAD));
        }
    }

    private static boolean isWorthSearching(Board board) {
        return board.automaton().baseRule().isPresent() || board.populationAsLong() <= MAX_MULTI_STATE_POPULATION;
    }

    private void pauseAt(Settling settling) {
        if (preferences.pauseWhenSettled().get() && playback.isRunning()) {
            playback.scrubTo(settling.generation());
            notifications.showInfo(headline(settling) + ", so the game is paused.");
        }
    }

    private void searchUpTo(long generation) {
        SettlingSearch resumed = search == null
                ? new SettlingSearch(runStart, BackgroundTask.newSimulator().engine())
                : search;
        search = resumed;
        task.start(
                throttle.around(token -> resumed.find(generation, token::isCancelled)),
                settling -> {
                    found = settling;
                    searchedTo = generation == Moment.MAX_GENERATION ? Long.MAX_VALUE : generation;
                    update();
                },
                failure -> {
                    notifications.reportIfInternal("Cannot tell whether the board has settled", failure);
                    search = null;
                    searchedTo = Long.MAX_VALUE;
                });
    }
}

package life.ui.inspect;

import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import life.analysis.Settling;
import life.analysis.SettlingSearch;
import life.analysis.objects.ObjectSeparation;
import life.core.Board;
import life.core.Moment;
import life.core.Point;
import life.game.EngineChoice;
import life.game.GameSnapshot;
import life.text.Counts;
import life.ui.playback.Playback;
import life.ui.service.ApplicationServices;
import life.ui.service.Notifications;
import org.jspecify.annotations.Nullable;

/** Searches each run in the background for the generation at which it settles, and says when the game gets there. */
public final class SettlingMonitor {

    /** The search keeps this many generations ahead, so that at low speeds the result shows at the exact generation. */
    private static final long LEAD = 256;

    /** The other rules run more slowly, so a larger board under one of them is searched only on request. */
    private static final long MAX_MULTI_STATE_POPULATION = 10_000;

    private final Playback playback;
    private final ApplicationServices application;
    private final Notifications notifications;
    private final LatestTaskRunner runner;
    private final ReadOnlyObjectWrapper<Optional<Settling>> settled = new ReadOnlyObjectWrapper<>(Optional.empty());
    private Moment runStart;
    private @Nullable SettlingSearch search;
    private Optional<Settling> found = Optional.empty();

    /** The last generation searched, or {@code Long.MAX_VALUE} if the search cannot go on. */
    private long searchedTo = -1;

    private boolean wanted = true;

    public SettlingMonitor(Playback playback, ApplicationServices application, Notifications notifications) {
        this.playback = playback;
        this.application = application;
        this.notifications = notifications;
        this.runner = new LatestTaskRunner("settling", playback.runningProperty());
        this.runStart = playback.snapshot().runStart();
        playback.snapshotProperty().subscribe(this::update);
    }

    /** How the run settled. It is empty until the game reaches that generation. */
    public ReadOnlyObjectProperty<Optional<Settling>> settledProperty() {
        return settled.getReadOnlyProperty();
    }

    /** The status text, such as "Settled at generation 1,103". A board that was always settled is described instead. */
    public static String headline(Settling settling) {
        long generation = settling.moment().generation();
        String when = " generation " + Counts.grouped(generation);
        String repeats = "every " + (settling.period() == 1 ? "step" : Counts.grouped(settling.period()) + " steps");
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
        runner.cancel();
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
        Optional<Settling> reached = found.filter(settling -> settling.moment().generation() <= snapshot.generation());
        boolean justSettled = reached.isPresent() && settled.get().isEmpty();
        settled.set(reached);
        if (justSettled) {
            pauseAt(reached.get());
        } else if (wanted
                && found.isEmpty()
                && searchedTo < snapshot.generation() + LEAD / 2
                && snapshot.generation() > runStart.generation()
                && isWorthSearching(snapshot.board())
                && !runner.isBusy()) {
            searchUpTo(Math.min(Moment.MAX_GENERATION, snapshot.generation() + LEAD));
        }
    }

    private static boolean isWorthSearching(Board board) {
        return ObjectSeparation.appliesTo(board) || board.populationAsLong() <= MAX_MULTI_STATE_POPULATION;
    }

    private void pauseAt(Settling settling) {
        if (application.preferences().pauseWhenSettled().get() && playback.isRunning()) {
            playback.scrubTo(settling.moment().generation());
            notifications.showInfo(headline(settling) + ", so the game is paused.");
        }
    }

    private void searchUpTo(long generation) {
        SettlingSearch resumed = search == null
                ? new SettlingSearch(runStart, EngineChoice.newAnalysisEngine(application.memory()))
                : search;
        search = resumed;
        runner.submit(
                token -> resumed.find(generation, token),
                settling -> {
                    found = settling;
                    searchedTo = generation == Moment.MAX_GENERATION ? Long.MAX_VALUE : generation;
                    update();
                },
                tooLarge -> {
                    search = null;
                    searchedTo = Long.MAX_VALUE;
                });
    }
}

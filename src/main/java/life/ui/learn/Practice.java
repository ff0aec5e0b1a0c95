package life.ui.learn;

import java.util.Optional;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import life.core.Moment;
import life.format.Pattern;
import life.game.ChangeKind;
import life.game.GameSnapshot;
import life.learn.Course;
import life.learn.Exercise;
import life.learn.Verdict;
import life.render.Viewport;
import life.ui.common.Active;
import life.ui.common.BackgroundTask;
import life.ui.common.Notifications;
import life.ui.common.Preferences;
import life.ui.edit.Editing;
import life.ui.play.Playback;
import life.ui.play.ViewportModel;

/** How far the user has got with the exercise of one tab. Each edit starts a new check in the background. */
public final class Practice {
    /** How much help has been asked for. */
    enum Help {
        NONE,
        HINT,
        ANSWER
    }

    private static final int LARGEST_CELL = 64;

    private final Exercise exercise;
    private final Playback playback;
    private final ViewportModel view;
    private final Editing editing;
    private final Notifications notifications;
    private final Preferences preferences;
    private final BackgroundTask check = new BackgroundTask("exercise");
    private final ObjectProperty<Help> help = new SimpleObjectProperty<>(Help.NONE);
    private final ObjectProperty<Optional<Verdict>> shown = new SimpleObjectProperty<>(Optional.empty());

    /** The verdict on the present run, which is not shown until the user has watched it come true. */
    private Optional<Verdict> known = Optional.empty();

    /** Whether "Why?" was on before this tab was shown. */
    private boolean wasExplaining;

    public Practice(
            Exercise exercise,
            Playback playback,
            ViewportModel view,
            Editing editing,
            Notifications notifications,
            Preferences preferences) {
        this.exercise = exercise;
        this.playback = playback;
        this.notifications = notifications;
        this.view = view;
        this.editing = editing;
        this.preferences = preferences;
        view.viewportProperty()
                .map(Viewport::region)
                .subscribe((before, resized) -> Platform.runLater(this::showPuzzle));
        help.set(exercise.isLesson() ? Help.ANSWER : Help.NONE);
        playback.snapshotProperty().subscribe((before, now) -> {
            if (before.runStart().equals(now.runStart())) {
                showVerdictIfDue();
            } else {
                startCheck();
            }
        });
        startCheck();
    }

    public Exercise exercise() {
        return exercise;
    }

    /** A property of the active tab's practice. It holds null while that tab is not an exercise. */
    static <T> ObservableValue<T> observe(
            Active<Optional<Practice>> active, Function<Practice, ObservableValue<T>> property) {
        return active.observe(practice -> practice.map(property).orElseGet(SimpleObjectProperty::new));
    }

    /** Sets the speed and "Why?" as the exercise needs them, because its tab is shown. */
    public void activate() {
        showPuzzle();
        preferences.speed().setTemporarily(exercise.puzzle().rate());
        wasExplaining = preferences.explain().get();
        preferences.explain().set(Course.startsExplained(exercise));
    }

    public void deactivate() {
        preferences.explain().set(wasExplaining);
    }

    void helpMore() {
        help.set(help.get() == Help.NONE ? Help.HINT : Help.ANSWER);
    }

    ReadOnlyObjectProperty<Help> helpProperty() {
        return help;
    }

    /** Empty while the attempt has yet to run far enough. A success stays, so that the user can play on with the board. */
    ReadOnlyObjectProperty<Optional<Verdict>> verdictProperty() {
        return shown;
    }

    boolean isSolved() {
        return shown.get().filter(Verdict::solved).isPresent();
    }

    /** Puts the starting board back, as an edit that can be undone. */
    void startAgain() {
        editing.cancel();
        editing.selection().clear();
        playback.pause();
        Pattern start = Pattern.of(exercise.puzzle().given());
        playback.change(game -> game.replacePattern(ChangeKind.OPEN, start), () -> {
            showPuzzle();
            shown.set(Optional.empty());
            startCheck();
        });
    }

    private void showPuzzle() {
        view.zoomTo(exercise.puzzle().view(), 0, LARGEST_CELL);
    }

    private void startCheck() {
        if (!isSolved()) {
            Moment edited = playback.snapshot().runStart();
            known = Optional.empty();
            check.start(
                    progress -> exercise.check(edited),
                    verdict -> {
                        known = Optional.of(verdict);
                        shown.set(known.filter(this::isDue));
                        showVerdictIfDue();
                    },
                    failure -> notifications.report("Cannot check the board", failure));
        }
    }

    private void showVerdictIfDue() {
        known.filter(this::isDue).ifPresent(verdict -> shown.set(known));
        if (known.isPresent() && isSolved()) {
            known = Optional.empty();
            preferences.solvedExercises().add(exercise.id());
        }
    }

    private boolean isDue(Verdict verdict) {
        GameSnapshot now = playback.snapshot();
        return now.generation() - now.runStart().generation() >= verdict.generations();
    }
}

package life.ui.inspect;

import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.util.Duration;
import life.analysis.Analysis;
import life.text.Failures;
import life.text.Sentences;
import life.ui.common.BackgroundTask;
import life.ui.play.Playback;

/** Repeats one analysis in the background whenever its subject changes. While the game plays, it rests between runs. */
final class LiveAnalysis<T> {

    private static final Duration REST_WHILE_PLAYING = Duration.millis(700);

    /** An outdated result stays this long, so that a new one that comes quickly replaces it without a flicker. */
    private static final Duration KEPT_AFTER_EDIT = Duration.millis(200);

    private static final Duration KEPT_AFTER_STEP = Duration.seconds(2);

    /** What was found out about a subject, or else the reason why nothing was. */
    record Finding<T>(Subject subject, Optional<T> value, String problem) {}

    private final Playback playback;
    private final Supplier<Optional<Subject>> subject;
    private final BiFunction<Analysis, Subject, T> work;
    private final BiPredicate<Finding<T>, Long> holdsAt;
    private final BackgroundTask task;
    private final Throttle throttle;
    private final PauseTransition rest = new PauseTransition(REST_WHILE_PLAYING);
    private final PauseTransition expiry = new PauseTransition();
    private final ReadOnlyObjectWrapper<Optional<Finding<T>>> result = new ReadOnlyObjectWrapper<>(Optional.empty());

    private Optional<Subject> requested = Optional.empty();

    /**
     * @param subject empty while no result is wanted. Call {@link #update} when it changes.
     * @param holdsAt whether a result for the whole board will also do at another generation of its run
     */
    LiveAnalysis(
            String threadName,
            Playback playback,
            Supplier<Optional<Subject>> subject,
            BiFunction<Analysis, Subject, T> work,
            BiPredicate<Finding<T>, Long> holdsAt) {
        this.playback = playback;
        this.subject = subject;
        this.work = work;
        this.holdsAt = holdsAt;
        this.task = new BackgroundTask(threadName);
        this.throttle = new Throttle(playback);
        rest.setOnFinished(event -> update());
        expiry.setOnFinished(event -> result.set(Optional.empty()));
    }

    /** The latest result, which may be of another generation than the one on screen. It is empty while there is none to show. */
    ReadOnlyObjectProperty<Optional<Finding<T>>> resultProperty() {
        return result.getReadOnlyProperty();
    }

    /** What was found, if it is true of the subject as it is now. */
    Optional<T> current() {
        return subject.get()
                .flatMap(now -> result.get().filter(found -> holds(found, now)))
                .flatMap(Finding::value);
    }

    void update() {
        Subject now = subject.get().orElse(null);
        if (now == null || result.get().filter(found -> holds(found, now)).isPresent()) {
            task.cancel();
            expiry.stop();
            requested = Optional.empty();
            result.set(result.get().filter(found -> now != null));
            return;
        }
        boolean isBusy = task.isRunning() || rest.getStatus() == Animation.Status.RUNNING;
        boolean waits = playback.isRunning()
                && isBusy
                && requested.or(this::answered).filter(now::isSameRunAs).isPresent();
        if (!waits && requested.filter(now::isSameAs).isEmpty()) {
            start(now);
        }
    }

    private Optional<Subject> answered() {
        return result.get().map(Finding::subject);
    }

    private boolean holds(Finding<T> found, Subject now) {
        return now.isSameAs(found.subject)
                || (now.isBoard() && now.isSameRunAs(found.subject) && holdsAt.test(found, now.generation()));
    }

    private void start(Subject now) {
        requested = Optional.of(now);
        boolean isSameRun = answered().filter(now::isSameRunAs).isPresent();
        Duration kept = isSameRun ? KEPT_AFTER_STEP : KEPT_AFTER_EDIT;
        boolean expiresSooner = expiry.getStatus() == Animation.Status.RUNNING
                && expiry.getDuration().lessThanOrEqualTo(kept);
        if (!expiresSooner && !(isSameRun && playback.isRunning())) {
            expiry.setDuration(kept);
            expiry.stop();
            expiry.play();
        }
        task.start(
                throttle.around(token -> work.apply(
                        new Analysis(BackgroundTask.newSimulator().engine()).withWatcher(token::isCancelled), now)),
                value -> publish(new Finding<>(now, Optional.of(value), "")),
                failure -> publish(new Finding<>(now, Optional.empty(), Sentences.of(Failures.describe(failure)))));
    }

    private void publish(Finding<T> found) {
        expiry.stop();
        requested = Optional.empty();
        result.set(Optional.of(found));
        rest.playFromStart();
    }
}

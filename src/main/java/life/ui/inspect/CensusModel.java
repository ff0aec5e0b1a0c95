package life.ui.inspect;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.util.Duration;
import life.analysis.Census;
import life.core.Board;
import life.core.Moment;
import life.game.GameSnapshot;
import life.text.Failures;
import life.ui.playback.Playback;
import life.ui.service.Sentences;
import org.jspecify.annotations.Nullable;

/** Counts the objects on the board again and again while somebody is looking. The game never waits for it. */
public final class CensusModel implements AutoCloseable {

    private static final Duration REST_WHILE_RUNNING = Duration.millis(700);

    /** The census of a moment, or the reason why there is none. */
    public record Count(Moment moment, Optional<Census> census, String problem) {}

    private final Playback playback;
    private final LatestTaskRunner runner;
    private final PauseTransition rest = new PauseTransition(REST_WHILE_RUNNING);
    private final BooleanProperty wanted = new SimpleBooleanProperty();
    private final ReadOnlyObjectWrapper<Optional<Count>> count = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<Census.Entry>> chosen = new ReadOnlyObjectWrapper<>(Optional.empty());
    private @Nullable Moment asked;

    public CensusModel(Playback playback) {
        this.playback = playback;
        this.runner = new LatestTaskRunner("census", playback.runningProperty());
        rest.setOnFinished(event -> update());
        wanted.subscribe(looking -> update());
        playback.runningProperty().subscribe(running -> update());
        playback.snapshotProperty().subscribe(snapshot -> update());
        playback.snapshotProperty().map(GameSnapshot::patternId).subscribe(patternId -> chosen.set(Optional.empty()));
    }

    public BooleanProperty wantedProperty() {
        return wanted;
    }

    /** The latest count, which may be of an earlier moment than the one on show. */
    public ReadOnlyObjectProperty<Optional<Count>> countProperty() {
        return count.getReadOnlyProperty();
    }

    /** The kind of object to highlight. */
    public ReadOnlyObjectProperty<Optional<Census.Entry>> chosenProperty() {
        return chosen.getReadOnlyProperty();
    }

    /** Highlights a kind of object, and pauses the game so that they stay where they were counted. */
    public void choose(Optional<Census.Entry> entry) {
        chosen.set(entry);
        if (entry.isPresent()) {
            playback.pause();
        }
    }

    /** The cells of the chosen objects, if they were counted on the board that is on show. */
    public Optional<Board> highlight() {
        boolean fresh =
                wanted.get() && count.get().filter(last -> isShown(last.moment)).isPresent();
        return chosen.get().filter(entry -> fresh).map(Census.Entry::cells);
    }

    @Override
    public void close() {
        wanted.unbind();
        wanted.set(false);
        rest.stop();
        runner.close();
    }

    private void update() {
        if (!wanted.get()) {
            runner.cancel();
            asked = null;
            return;
        }
        boolean waiting = playback.isRunning() && (runner.isBusy() || rest.getStatus() == Animation.Status.RUNNING);
        if (!waiting && !isShown(asked)) {
            Moment moment = playback.snapshot().now();
            asked = moment;
            runner.ask(
                    stale -> Census.of(moment, stale),
                    census -> publish(new Count(moment, Optional.of(census), "")),
                    failure -> publish(new Count(moment, Optional.empty(), Sentences.of(Failures.describe(failure)))));
        }
    }

    private void publish(Count latest) {
        List<Census.Entry> entries = latest.census.map(Census::entries).orElse(List.of());
        chosen.set(chosen.get()
                .flatMap(old -> entries.stream()
                        .filter(entry -> Objects.equals(
                                entry.identity().apgcode(), old.identity().apgcode()))
                        .findFirst()));
        count.set(Optional.of(latest));
        rest.playFromStart();
    }

    @SuppressWarnings("ReferenceEquality") // Comparing boards would cost too much.
    private boolean isShown(@Nullable Moment moment) {
        return moment == playback.snapshot().now();
    }
}

package life.ui.inspect;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.util.Duration;
import life.analysis.Census;
import life.concurrent.MemoryBudget;
import life.core.Board;
import life.core.Moment;
import life.game.EngineChoice;
import life.game.GameSnapshot;
import life.text.Failures;
import life.ui.playback.Playback;
import life.ui.service.Observables;
import life.ui.service.Sentences;
import org.jspecify.annotations.Nullable;

/** Keeps a census of the board up to date in the background. While the game plays, it waits 0.7 s between counts. */
public final class CensusModel {

    private static final Duration INTERVAL_WHILE_PLAYING = Duration.millis(700);

    /** The census of a moment, or the reason why there is none. */
    public record Count(Moment moment, Optional<Census> census, String problem) {}

    /**
     * A kind of object that the user has chosen.
     *
     * @param index which one of them is being visited; empty while they are all shown
     */
    public record ChosenObjects(Census.ObjectCount entry, OptionalInt index) {

        Board cells() {
            return index.isPresent() ? entry.cellsOf(index.getAsInt()) : entry.cells();
        }
    }

    private final Playback playback;
    private final MemoryBudget memory;
    private final LatestTaskRunner runner;
    private final PauseTransition interval = new PauseTransition(INTERVAL_WHILE_PLAYING);
    private final BooleanProperty wanted = new SimpleBooleanProperty();
    private final ReadOnlyObjectWrapper<Optional<Count>> count = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<ChosenObjects>> chosen = new ReadOnlyObjectWrapper<>(Optional.empty());
    private @Nullable Moment requested;

    public CensusModel(Playback playback, MemoryBudget memory) {
        this.memory = memory;
        this.playback = playback;
        this.runner = new LatestTaskRunner("census", playback.runningProperty());
        interval.setOnFinished(event -> update());
        Observables.onAnyChange(this::update, wanted, playback.runningProperty(), playback.snapshotProperty());
        playback.snapshotProperty().map(GameSnapshot::patternId).subscribe(patternId -> chosen.set(Optional.empty()));
    }

    /** Whether the Objects tab is showing. Nothing is counted otherwise. */
    public BooleanProperty wantedProperty() {
        return wanted;
    }

    /** The latest count, which may be of an earlier generation than the one on screen. */
    public ReadOnlyObjectProperty<Optional<Count>> countProperty() {
        return count.getReadOnlyProperty();
    }

    /** The objects to highlight. */
    public ReadOnlyObjectProperty<Optional<ChosenObjects>> chosenProperty() {
        return chosen.getReadOnlyProperty();
    }

    /** Highlights objects, and pauses the game so that they stay where they were counted. */
    public void choose(Optional<ChosenObjects> objects) {
        chosen.set(objects);
        if (objects.isPresent()) {
            playback.pause();
        }
    }

    /** Whether the count is of the board on screen. */
    public boolean isUpToDate() {
        return wanted.get() && count.get().filter(last -> isShown(last.moment)).isPresent();
    }

    /** The cells of the chosen objects, if the count is up to date. */
    public Optional<Board> highlight() {
        return chosen.get().filter(objects -> isUpToDate()).map(ChosenObjects::cells);
    }

    private void update() {
        if (!wanted.get()) {
            runner.cancel();
            requested = null;
            return;
        }
        boolean waiting = playback.isRunning() && (runner.isBusy() || interval.getStatus() == Animation.Status.RUNNING);
        if (!waiting && !isShown(requested)) {
            Moment moment = playback.snapshot().now();
            requested = moment;
            runner.submit(
                    token -> Census.of(moment, EngineChoice.newAnalysisEngine(memory), token),
                    census -> publish(new Count(moment, Optional.of(census), "")),
                    failure -> publish(new Count(moment, Optional.empty(), Sentences.of(Failures.describe(failure)))));
        }
    }

    private void publish(Count latest) {
        List<Census.ObjectCount> entries = latest.census.map(Census::entries).orElse(List.of());
        chosen.set(chosen.get()
                .flatMap(old -> entries.stream()
                        .filter(entry -> Objects.equals(
                                entry.classification().apgcode(),
                                old.entry.classification().apgcode()))
                        .findFirst()
                        .map(entry -> new ChosenObjects(entry, OptionalInt.empty()))));
        count.set(Optional.of(latest));
        interval.playFromStart();
    }

    @SuppressWarnings("ReferenceEquality") // Comparing the cells would be too slow.
    private boolean isShown(@Nullable Moment moment) {
        return moment == playback.snapshot().now();
    }
}

package life.ui.edit;

import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import life.analysis.outcome.Forecast;
import life.analysis.outcome.Outcome;
import life.analysis.outcome.Outcome.Verdict;
import life.concurrent.CancellationToken;
import life.concurrent.DaemonExecutors;
import life.core.Board;
import life.game.piece.Arrangement;
import life.text.Failures;
import life.ui.playback.Playback;
import life.ui.service.LatestTask;
import life.ui.service.Observables;

/** What will happen if the floating piece is put down. Each change to the piece starts a new forecast in the background. */
public final class ForecastModel {

    private final Playback playback;
    private final PasteTool pasteTool;
    private final LatestTask task = new LatestTask(DaemonExecutors.singleThread("forecast"));
    private final ReadOnlyObjectWrapper<Optional<Board>> trail = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<Outcome>> outcome = new ReadOnlyObjectWrapper<>(Optional.empty());
    private Optional<Arrangement> subject = Optional.empty();

    ForecastModel(Playback playback, PasteTool pasteTool) {
        this.playback = playback;
        this.pasteTool = pasteTool;
        Observables.onAnyChange(
                this::update, pasteTool.pieceProperty(), pasteTool.previewProperty(), playback.runningProperty());
    }

    /** The cells that will be alive later and are not now. It stays until the next forecast is ready. */
    public ReadOnlyObjectProperty<Optional<Board>> trailProperty() {
        return trail.getReadOnlyProperty();
    }

    /** Empty until the forecast for the piece's present place is ready. */
    public ReadOnlyObjectProperty<Optional<Outcome>> outcomeProperty() {
        return outcome.getReadOnlyProperty();
    }

    /** Whether a piece floats above a board that is not playing. */
    public boolean isWanted() {
        return pasteTool.isPlaced() || (pasteTool.isFloating() && !playback.isRunning());
    }

    private void update() {
        Optional<Arrangement> wanted = pasteTool.previewProperty().get().filter(shown -> isWanted());
        if (!wanted.equals(subject)) {
            subject = wanted;
            task.cancel();
            outcome.set(Optional.empty());
            wanted.ifPresentOrElse(this::start, () -> trail.set(Optional.empty()));
        }
    }

    private void start(Arrangement arrangement) {
        long generation = playback.snapshot().generation();
        task.run(
                () -> Forecast.of(
                        arrangement.encounterAt(generation),
                        PasteTool.ENGINE_BYTES,
                        CancellationToken.threadInterrupt()),
                forecast -> {
                    trail.set(Optional.of(forecast.trail()));
                    outcome.set(Optional.of(forecast.outcome()));
                },
                failure -> {
                    trail.set(Optional.empty());
                    outcome.set(Optional.of(
                            new Outcome(Verdict.UNKNOWN, "Cannot look ahead: " + Failures.describe(failure), 0)));
                });
    }
}

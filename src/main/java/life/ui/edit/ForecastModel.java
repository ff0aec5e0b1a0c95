package life.ui.edit;

import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import life.analysis.outcome.Encounter;
import life.analysis.outcome.Forecast;
import life.analysis.outcome.Outcome;
import life.analysis.outcome.Outcome.Rating;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.game.piece.Arrangement;
import life.text.Failures;
import life.ui.common.BackgroundTask;
import life.ui.common.Observables;
import life.ui.play.Playback;

/** What will happen if the floating piece is put down. Each change to the piece starts a new forecast in the background. */
public final class ForecastModel {

    private final Playback playback;
    private final PasteTool pasteTool;
    private final BackgroundTask task = new BackgroundTask("forecast");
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

    private void update() {
        Optional<Arrangement> wanted = pasteTool.preview().filter(shown -> pasteTool.isOverStillBoard());
        if (!wanted.equals(subject)) {
            subject = wanted;
            task.cancel();
            outcome.set(Optional.empty());
            wanted.ifPresentOrElse(this::start, () -> trail.set(Optional.empty()));
        }
    }

    private void start(Arrangement arrangement) {
        Encounter encounter = arrangement.encounterAt(playback.snapshot().generation());
        task.start(
                progress -> forecastOf(encounter).trail(),
                cells -> {
                    trail.set(Optional.of(cells));
                    task.start(
                            progress -> forecastOf(encounter).outcome(),
                            found -> outcome.set(Optional.of(found)),
                            this::fail);
                },
                this::fail);
    }

    private void fail(Throwable failure) {
        trail.set(Optional.empty());
        outcome.set(Optional.of(new Outcome(Rating.UNKNOWN, "Cannot look ahead: " + Failures.describe(failure), 0)));
    }

    private static Forecast forecastOf(Encounter encounter) {
        return new Forecast(encounter, PasteTool.ENGINE_BYTES, CancellationToken.threadInterrupt());
    }
}

package life.ui.inspect;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import life.analysis.Classification;
import life.analysis.ObjectAtCell;
import life.concurrent.CancellationToken;
import life.core.Box;
import life.core.Moment;
import life.core.Point;
import life.ui.edit.BoardCursor;
import life.ui.playback.Playback;
import life.ui.service.Observables;

/** Finds the object under the pointer while the game is paused. */
public final class HoverInspector {

    /** An object, with the boundary cells of each of its parts in clockwise order. */
    public record HoveredObject(Classification classification, Box bounds, List<List<Point>> outlines) {}

    private final Playback playback;
    private final BoardCursor cursor;
    private final LatestTaskRunner runner;
    private final ReadOnlyObjectWrapper<Optional<HoveredObject>> hovered =
            new ReadOnlyObjectWrapper<>(Optional.empty());

    public HoverInspector(Playback playback, BoardCursor cursor) {
        this.playback = playback;
        this.runner = new LatestTaskRunner("pointer", playback.runningProperty());
        this.cursor = cursor;
        Observables.onAnyChange(
                this::update, cursor.cellProperty(), playback.runningProperty(), playback.snapshotProperty());
    }

    public ReadOnlyObjectProperty<Optional<HoveredObject>> hoveredProperty() {
        return hovered.getReadOnlyProperty();
    }

    private void update() {
        if (playback.isRunning() || cursor.cell().isEmpty()) {
            runner.cancel();
            hovered.set(Optional.empty());
            return;
        }
        Moment moment = playback.snapshot().now();
        Point cell = cursor.position();
        runner.submit(token -> find(moment, cell, token), hovered::set, failure -> hovered.set(Optional.empty()));
    }

    private static Optional<HoveredObject> find(Moment moment, Point cell, CancellationToken token) {
        return ObjectAtCell.find(moment, cell, token)
                .filter(object -> object.classification().repeats())
                .flatMap(object -> object.cells()
                        .bounds()
                        .map(bounds -> new HoveredObject(object.classification(), bounds, object.outlines())));
    }
}

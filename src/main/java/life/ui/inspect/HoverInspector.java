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
import life.ui.edit.Selection;
import life.ui.playback.Playback;
import life.ui.service.Jobs;
import life.ui.service.Notifications;

/** Finds the object under the pointer while the game is paused, and selects it on request. */
public final class HoverInspector implements AutoCloseable {

    /** An object, with the boundary cells of each of its parts in clockwise order. */
    public record HoveredObject(Classification classification, Box bounds, List<List<Point>> outlines) {}

    private final Playback playback;
    private final BoardCursor cursor;
    private final Selection selection;
    private final Jobs jobs;
    private final Notifications notifications;
    private final LatestTaskRunner runner;
    private final ReadOnlyObjectWrapper<Optional<HoveredObject>> hovered =
            new ReadOnlyObjectWrapper<>(Optional.empty());

    public HoverInspector(
            Playback playback, BoardCursor cursor, Selection selection, Jobs jobs, Notifications notifications) {
        this.playback = playback;
        this.runner = new LatestTaskRunner("pointer", playback.runningProperty());
        this.cursor = cursor;
        this.selection = selection;
        this.jobs = jobs;
        this.notifications = notifications;
        cursor.cellProperty().subscribe(cell -> update());
        playback.runningProperty().subscribe(running -> update());
        playback.snapshotProperty().subscribe(snapshot -> update());
    }

    public ReadOnlyObjectProperty<Optional<HoveredObject>> hoveredProperty() {
        return hovered.getReadOnlyProperty();
    }

    public void selectObjectAtCursor() {
        selectObjectAt(cursor.position());
    }

    /** Selects the object at a cell, or nothing if there is none. */
    public void selectObjectAt(Point cell) {
        playback.afterPendingCommands()
                .thenCompose(snapshot -> jobs.run(
                        "Finding the object",
                        progress -> ObjectAtCell.find(snapshot.now(), cell, CancellationToken.THREAD_INTERRUPT)
                                .flatMap(object -> object.cells().bounds())))
                .thenAccept(bounds -> bounds.ifPresentOrElse(selection::select, selection::clear))
                .exceptionally(notifications.reportAs("Not selected"));
    }

    @Override
    public void close() {
        runner.close();
    }

    private void update() {
        Moment moment = playback.snapshot().now();
        cursor.cell()
                .filter(cell -> !playback.isRunning())
                .ifPresentOrElse(
                        cell -> runner.submit(
                                token -> ObjectAtCell.find(moment, cell, token)
                                        .filter(found -> found.classification().repeats())
                                        .flatMap(HoverInspector::outlined),
                                hovered::set,
                                failure -> hovered.set(Optional.empty())),
                        () -> {
                            runner.cancel();
                            hovered.set(Optional.empty());
                        });
    }

    private static Optional<HoveredObject> outlined(ObjectAtCell object) {
        return object.cells()
                .bounds()
                .map(bounds -> new HoveredObject(object.classification(), bounds, object.outlines()));
    }
}

package life.ui.inspect;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import life.analysis.Analysis;
import life.analysis.Classification;
import life.analysis.circuit.Spaceship;
import life.concurrent.CancellationToken;
import life.core.Box;
import life.core.Moment;
import life.core.Point;
import life.game.GameSnapshot;
import life.ui.common.BackgroundTask;
import life.ui.common.Notifications;
import life.ui.common.Observables;
import life.ui.edit.BoardCursor;
import life.ui.play.Playback;

/** Finds the object under the pointer while the game is paused, and keeps the spaceship with which others are compared. */
public final class HoverInspector {

    /** An object, with the boundary cells of each of its parts in clockwise order. */
    public record HoveredObject(
            Classification classification, Box bounds, List<List<Point>> outlines, Optional<Spaceship> ship) {}

    private final Playback playback;
    private final BoardCursor cursor;
    private final Notifications notifications;
    private final BackgroundTask task = new BackgroundTask("pointer");
    private final ReadOnlyObjectWrapper<Optional<HoveredObject>> hovered =
            new ReadOnlyObjectWrapper<>(Optional.empty());

    private final ReadOnlyObjectWrapper<Optional<Spaceship>> marked = new ReadOnlyObjectWrapper<>(Optional.empty());

    public HoverInspector(Playback playback, BoardCursor cursor, Notifications notifications) {
        this.notifications = notifications;
        this.playback = playback;
        this.cursor = cursor;
        Observables.onAnyChange(
                this::update, cursor.cellProperty(), playback.runningProperty(), playback.snapshotProperty());
        playback.snapshotProperty()
                .map(GameSnapshot::patternId)
                .subscribe((before, after) -> marked.set(Optional.empty()));
    }

    /** The marked ship. It stays marked after it has been turned or destroyed, so that what comes of it can be compared with it. */
    public ReadOnlyObjectProperty<Optional<Spaceship>> markedProperty() {
        return marked.getReadOnlyProperty();
    }

    /** Marks the ship under the pointer. If there is none, or it is the marked one, the mark is removed. */
    public void markShip() {
        Optional<Spaceship> ship = hovered.get().flatMap(HoveredObject::ship);
        if (ship.isEmpty() && marked.get().isEmpty()) {
            notifications.showInfo("To mark a glider or another spaceship, pause and point at it.");
        }
        marked.set(ship.equals(marked.get()) ? Optional.empty() : ship);
    }

    public ReadOnlyObjectProperty<Optional<HoveredObject>> hoveredProperty() {
        return hovered.getReadOnlyProperty();
    }

    private void update() {
        if (playback.isRunning() || cursor.cell().isEmpty()) {
            task.cancel();
            hovered.set(Optional.empty());
            return;
        }
        Moment moment = playback.snapshot().now();
        Point cell = cursor.position();
        task.start(progress -> find(moment, cell), hovered::set, failure -> {
            hovered.set(Optional.empty());
            notifications.reportIfInternal("Cannot name the object under the pointer", failure);
        });
    }

    private static Optional<HoveredObject> find(Moment moment, Point cell) {
        return new Analysis()
                .objectAt(moment.board(), cell)
                .filter(object -> object.classification().repeats())
                .flatMap(object -> object.cells()
                        .bounds()
                        .map(bounds -> new HoveredObject(
                                object.classification(),
                                bounds,
                                object.outlines(),
                                Spaceship.of(moment.with(object.cells()), CancellationToken.threadInterrupt()))));
    }
}

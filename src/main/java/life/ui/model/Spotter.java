package life.ui.model;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import life.analysis.Identity;
import life.analysis.Specimen;
import life.concurrent.CancellationToken;
import life.core.Box;
import life.core.Moment;
import life.core.Point;

/** Finds the object under the pointer while the game is paused, and selects it on request. */
public final class Spotter implements AutoCloseable {

    /** An object, with the boundary cells of each of its parts in clockwise order. */
    public record Sighting(Identity identity, Box bounds, List<List<Point>> outlines) {}

    private final Player player;
    private final Pen pen;
    private final Selection selection;
    private final Jobs jobs;
    private final Notices notices;
    private final Inquiry inquiry;
    private final ReadOnlyObjectWrapper<Optional<Sighting>> sighting = new ReadOnlyObjectWrapper<>(Optional.empty());

    Spotter(Player player, Pen pen, Selection selection, Jobs jobs, Notices notices) {
        this.player = player;
        this.inquiry = new Inquiry("pointer", player.runningProperty());
        this.pen = pen;
        this.selection = selection;
        this.jobs = jobs;
        this.notices = notices;
        pen.cursorProperty().subscribe(cursor -> look());
        player.runningProperty().subscribe(running -> look());
        player.snapshotProperty().subscribe(snapshot -> look());
    }

    public ReadOnlyObjectProperty<Optional<Sighting>> sightingProperty() {
        return sighting.getReadOnlyProperty();
    }

    /** Selects the object at a cell, or nothing if there is none. */
    public void selectObjectAt(Point cell) {
        player.afterPendingCommands()
                .thenCompose(snapshot -> jobs.run(
                        "Finding the object",
                        progress -> Specimen.at(snapshot.now(), cell, CancellationToken.THREAD_INTERRUPT::isCancelled)
                                .flatMap(specimen -> specimen.cells().bounds())))
                .thenAccept(bounds -> bounds.ifPresentOrElse(selection::select, selection::clear))
                .exceptionally(notices.reportAs("Not selected"));
    }

    @Override
    public void close() {
        inquiry.close();
    }

    private void look() {
        Moment moment = player.snapshot().now();
        pen.cursorProperty()
                .get()
                .filter(cell -> !player.isRunning())
                .ifPresentOrElse(
                        cell -> inquiry.ask(
                                stale -> Specimen.at(moment, cell, stale)
                                        .filter(found -> found.identity().repeats())
                                        .flatMap(Spotter::sighted),
                                sighting::set,
                                failure -> sighting.set(Optional.empty())),
                        () -> {
                            inquiry.cancel();
                            sighting.set(Optional.empty());
                        });
    }

    private static Optional<Sighting> sighted(Specimen specimen) {
        return specimen.cells().bounds().map(bounds -> new Sighting(specimen.identity(), bounds, specimen.outlines()));
    }
}

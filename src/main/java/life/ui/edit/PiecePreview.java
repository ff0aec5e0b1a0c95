package life.ui.edit;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import life.core.Box;
import life.core.Moment;
import life.game.piece.Arrangement;
import life.game.piece.Placement;
import life.ui.common.Jobs;
import life.ui.common.Notifications;
import org.jspecify.annotations.Nullable;

/** The arrangement to show for a placement. A move reuses the last one, and advancing runs off the JavaFX thread. */
final class PiecePreview {

    private record PlacementAt(Placement placement, Moment now) {}

    private record Arranged(PlacementAt request, Arrangement arrangement) {}

    private final Jobs jobs;
    private final Notifications notifications;
    private final Consumer<Optional<Placement>> revert;
    private final ReadOnlyObjectWrapper<Optional<Arrangement>> shown = new ReadOnlyObjectWrapper<>(Optional.empty());
    private @Nullable PlacementAt wanted;
    private @Nullable Arranged known;
    private CompletableFuture<?> running = CompletableFuture.completedFuture(null);

    /** If a placement cannot be applied, {@code revert} gets the last one that could. */
    PiecePreview(Jobs jobs, Notifications notifications, Consumer<Optional<Placement>> revert) {
        this.revert = revert;
        this.jobs = jobs;
        this.notifications = notifications;
    }

    ReadOnlyObjectProperty<Optional<Arrangement>> shownProperty() {
        return shown.getReadOnlyProperty();
    }

    void show(Placement placement, Moment now) {
        wanted = new PlacementAt(placement, now);
        update();
    }

    void hide() {
        wanted = null;
        known = null;
        shown.set(Optional.empty());
    }

    private void update() {
        PlacementAt request = wanted;
        if (request == null) {
            return;
        }
        Arranged last = known;
        if (last != null
                && last.request.now.equals(request.now)
                && request.placement.isTranslationOf(last.request.placement)
                && (request.equals(last.request) || !mayHaveBeenPushedBack(last))) {
            long dx =
                    request.placement.area().x() - last.request.placement.area().x();
            long dy =
                    request.placement.area().y() - last.request.placement.area().y();
            shown.set(Optional.of(last.arrangement.movedBy(dx, dy)));
        } else if (!request.placement.isAdvanced()) {
            remember(arrange(request));
        } else if (running.isDone()) {
            CompletableFuture<Arranged> job = jobs.start("Advancing", progress -> arrange(request));
            running = job;
            job.whenComplete((arranged, failure) -> {
                        if (failure == null) {
                            remember(arranged);
                        } else if (request.equals(wanted)) {
                            revert.accept(Optional.ofNullable(known).map(good -> good.request.placement));
                        } else {
                            update();
                        }
                    })
                    .exceptionally(notifications.reportAs(
                            request.placement.pieceGenerations() < 0 ? "Not stepped back" : "Not advanced"));
        }
    }

    /** An advanced piece that would pass the edges is moved back within them, which a move away must not keep. */
    private static boolean mayHaveBeenPushedBack(Arranged arranged) {
        Box area = arranged.arrangement.piece().area();
        Box grid = arranged.request.now.board().edges().box();
        return arranged.request.placement.isAdvanced()
                && (area.x() == grid.x()
                        || area.y() == grid.y()
                        || area.right() == grid.right()
                        || area.bottom() == grid.bottom());
    }

    private static Arranged arrange(PlacementAt request) {
        return new Arranged(request, PasteTool.arrange(request.placement, request.now));
    }

    private void remember(Arranged arranged) {
        if (wanted != null) {
            known = arranged;
            update();
        }
    }
}

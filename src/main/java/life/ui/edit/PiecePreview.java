package life.ui.edit;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import life.concurrent.CancellationToken;
import life.core.Box;
import life.core.Moment;
import life.game.piece.Arrangement;
import life.game.piece.Placement;
import life.ui.service.Jobs;
import life.ui.service.Notifications;
import org.jspecify.annotations.Nullable;

/** The arrangement to show for a placement. A move reuses the last one, and advancing runs off the JavaFX thread. */
final class PiecePreview {

    private record Request(Placement placement, Moment now) {}

    private record Answer(Request request, Arrangement arrangement) {}

    private final Jobs jobs;
    private final Notifications notifications;
    private final long engineBytes;
    private final ReadOnlyObjectWrapper<Optional<Arrangement>> shown = new ReadOnlyObjectWrapper<>(Optional.empty());
    private @Nullable Request wanted;
    private @Nullable Answer known;
    private CompletableFuture<?> running = CompletableFuture.completedFuture(null);

    PiecePreview(Jobs jobs, Notifications notifications, long engineBytes) {
        this.jobs = jobs;
        this.notifications = notifications;
        this.engineBytes = engineBytes;
    }

    ReadOnlyObjectProperty<Optional<Arrangement>> shownProperty() {
        return shown.getReadOnlyProperty();
    }

    void show(Placement placement, Moment now) {
        wanted = new Request(placement, now);
        update();
    }

    void hide() {
        wanted = null;
        known = null;
        shown.set(Optional.empty());
    }

    private void update() {
        Request request = wanted;
        if (request == null) {
            return;
        }
        Answer last = known;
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
            remember(answer(request, CancellationToken.never()));
        } else if (running.isDone()) {
            CompletableFuture<Answer> job =
                    jobs.run("Advancing", progress -> answer(request, CancellationToken.threadInterrupt()));
            running = job;
            job.thenAccept(this::remember).exceptionally(notifications.reportAs("Not advanced"));
        }
    }

    /** An advanced piece that would pass the edges is moved back within them, which a move away must not keep. */
    private static boolean mayHaveBeenPushedBack(Answer answer) {
        Box area = answer.arrangement.piece().area();
        Box grid = answer.request.now.board().edges().box();
        return answer.request.placement.isAdvanced()
                && (area.x() == grid.x()
                        || area.y() == grid.y()
                        || area.right() == grid.right()
                        || area.bottom() == grid.bottom());
    }

    private Answer answer(Request request, CancellationToken token) {
        return new Answer(request, request.placement.arrange(request.now, engineBytes, token));
    }

    private void remember(Answer answer) {
        if (wanted != null) {
            known = answer;
            update();
        }
    }
}

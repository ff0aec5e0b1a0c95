package life.ui.edit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import life.analysis.circuit.Snap;
import life.analysis.circuit.SnapSearch;
import life.analysis.circuit.SnapSearch.Status;
import life.analysis.circuit.SnapSearch.Ways;
import life.analysis.objects.Cycle;
import life.concurrent.CancellationToken;
import life.core.Box;
import life.core.Moment;
import life.core.Point;
import life.game.ChangeKind;
import life.game.GameSnapshot;
import life.game.piece.Placement;
import life.game.piece.Snapping;
import life.ui.common.BackgroundTask;
import life.ui.common.Notifications;
import life.ui.edit.PasteTool.Piece;
import life.ui.play.Playback;
import org.jspecify.annotations.Nullable;

/**
 * Moves the floating piece with the pointer, and snaps it to a lane if it is a part. A snapped piece has two placements: the
 * one that is shown, and the <em>free</em> one where the pointer has taken it. Any other change to the piece ends the snap,
 * and leaves the piece as it was shown.
 */
public final class Snapper {

    /** Where the piece goes, and what to say about it. */
    private record SnapResult(Optional<Snap> snap, Optional<Status> status) {

        static SnapResult of(Optional<Ways> ways, Function<List<Snap>, Snap> choice) {
            Optional<Snap> snap =
                    ways.map(Ways::snaps).filter(snaps -> !snaps.isEmpty()).map(choice);
            return new SnapResult(snap, ways.map(Ways::status));
        }
    }

    /** A search, given the free placement, the board, and the present snap. It runs in the background. */
    private interface SnapQuery {
        SnapResult run(Snapping snapping, Placement free, Moment now, Optional<Snap> present);
    }

    private final Playback playback;
    private final PasteTool pasteTool;
    private final Notifications notifications;
    private final BackgroundTask task = new BackgroundTask("snap");
    private final ReadOnlyObjectWrapper<Optional<Status>> status = new ReadOnlyObjectWrapper<>(Optional.empty());

    /** A search is never cancelled for a later one, or the first would not finish while the pointer moves. */
    private final Deque<SnapQuery> waiting = new ArrayDeque<>();

    private final SnapQuery nearest = (snapping, free, now, present) -> SnapResult.of(
            snapping.near(free, now),
            snaps -> snaps.stream()
                    .filter(snap -> present.map(Snap::part).equals(Optional.of(snap.part())))
                    .findFirst()
                    .orElse(snaps.get(0)));

    private @Nullable Snapping snapping;
    private @Nullable Placement free;
    private Optional<Snap> snap = Optional.empty();
    /** The cells near the free placement for which the snap was found. */
    private Box validWithin = new Box(0, 0, 1, 1);

    private boolean isOff;
    private boolean isChangingPiece;

    Snapper(Playback playback, PasteTool pasteTool, BoardCursor cursor, Notifications notifications) {
        this.playback = playback;
        this.pasteTool = pasteTool;
        this.notifications = notifications;
        cursor.cellProperty().subscribe(cell -> cell.ifPresent(this::follow));
        pasteTool.pieceProperty().subscribe(this::pieceChanged);
        playback.snapshotProperty().map(GameSnapshot::now).subscribe((before, after) -> {
            if (snap.isPresent() || task.isRunning()) {
                task.cancel();
                waiting.clear();
                moveFreePlacement(0, 0);
            }
        });
    }

    /** Empty unless a piece floats that is known to be a part, and snapping was last tried where it is. */
    public ReadOnlyObjectProperty<Optional<Status>> statusProperty() {
        return status.getReadOnlyProperty();
    }

    /** Turns snapping off for the moves that follow, or on again. */
    public void setOff(boolean off) {
        isOff = off;
    }

    /** Moves the piece as the mouse drags it, lifting the selection first if none floats. */
    public void dragBy(long dx, long dy) {
        if (!pasteTool.isFloating()) {
            pasteTool.moveBy(0, 0);
        }
        moveFreePlacement(dx, dy);
    }

    /** Snaps the piece in the next way that works near it, or in the first if it is not snapped. */
    public void nextWay() {
        if (!pasteTool.isPlaced() && !pasteTool.isOverStillBoard()) {
            pasteTool.moveBy(0, 0);
        }
        ask((snapping, free, now, present) -> SnapResult.of(snapping.near(free, now), snaps -> {
            int index = IntStream.range(0, snaps.size())
                    .filter(i -> present.filter(snaps.get(i)::isSameWayAs).isPresent())
                    .findFirst()
                    .orElse(-1);
            return snaps.get((index + 1) % snaps.size());
        }));
    }

    /** Slides a snapped piece downstream by some periods of its input, or upstream, if it works there. */
    public void slide(int periods) {
        Placement from = free;
        if (from == null || snap.isEmpty()) {
            return;
        }
        Cycle cycle = snap.get().part().input().cycle();
        free = from.movedBy(periods * cycle.dx(), periods * cycle.dy());
        ask((snapping, free, now, present) -> new SnapResult(
                present.flatMap(old -> snapping.slid(old, periods, free, now)).or(() -> present),
                present.map(old -> Status.SNAPS)));
    }

    private void follow(Point cell) {
        pasteTool.piece().flatMap(Piece::grip).ifPresent(grip -> {
            pasteTool.holdAt(cell);
            moveFreePlacement(cell.x() - grip.x(), cell.y() - grip.y());
        });
    }

    private void moveFreePlacement(long dx, long dy) {
        if (free == null) {
            return;
        }
        free = (pasteTool.isPlaced() ? free.keptWithin(playback.grid()) : free).movedBy(dx, dy);
        boolean isWanted = !isOff && pasteTool.isOverStillBoard();
        if (!isWanted) {
            release();
        }
        if (snap.isEmpty() || !validWithin.contains(free.area())) {
            showSnapOrFree();
        }
        if (isWanted && !nearest.equals(waiting.peekLast())) {
            ask(nearest);
        }
    }

    private void ask(SnapQuery query) {
        waiting.add(query);
        if (!task.isRunning()) {
            askNext();
        }
    }

    private void askNext() {
        SnapQuery query = waiting.poll();
        Snapping search = snapping;
        Placement from = free;
        if (query == null || search == null || from == null) {
            return;
        }
        Moment now = playback.snapshot().now();
        Optional<Snap> present = snap;
        task.start(progress -> query.run(search, from, now, present), result -> apply(query, from, result), failure -> {
            release();
            notifications.reportIfInternal("Cannot snap the piece", failure);
        });
    }

    private void apply(SnapQuery query, Placement askedAt, SnapResult result) {
        if (!query.equals(nearest) && result.status.isEmpty()) {
            notifications.showInfo(
                    "This piece does not snap here. A part needs its input glider, and a board of up to 4,000 cells.");
        }
        snap = result.snap;
        status.set(result.status);
        validWithin = askedAt.area().grown(SnapSearch.REACH);
        showSnapOrFree();
        askNext();
    }

    /** If the pointer has gone far since the last search, the piece stays with it until the next has ended. */
    private void showSnapOrFree() {
        Placement from = Objects.requireNonNull(free);
        if (!validWithin.contains(from.area())) {
            snap = Optional.empty();
            status.set(status.get().map(old -> Status.NO_LANE));
        }
        Placement placement = snap.map(from::snapped).orElse(from);
        isChangingPiece = true;
        pasteTool.change(ChangeKind.MOVE, shown -> placement);
        isChangingPiece = false;
    }

    private void pieceChanged(Optional<Piece> before, Optional<Piece> after) {
        if (!before.map(Piece::first).equals(after.map(Piece::first))) {
            snapping = after.map(piece ->
                            new Snapping(piece.first(), PasteTool.ENGINE_BYTES, CancellationToken.threadInterrupt()))
                    .orElse(null);
        }
        if (!isChangingPiece && !before.map(Piece::placement).equals(after.map(Piece::placement))) {
            free = after.map(Piece::placement).orElse(null);
            release();
            boolean isNewPaste =
                    before.isEmpty() && after.filter(Piece::isUnplaced).isPresent();
            if (isNewPaste && pasteTool.isOverStillBoard()) {
                ask(nearest);
            }
        }
    }

    private void release() {
        task.cancel();
        waiting.clear();
        snap = Optional.empty();
        status.set(Optional.empty());
    }
}

package life.ui.edit;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import life.analysis.ObjectAtCell;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Box;
import life.core.Moment;
import life.core.Point;
import life.game.BoardEdits;
import life.game.ChangeKind;
import life.game.Edit;
import life.game.GameSnapshot;
import life.ui.playback.Playback;
import life.ui.service.Jobs;
import life.ui.service.Notifications;
import life.ui.service.Preferences;
import org.jspecify.annotations.Nullable;

/** The selected rectangle, and the edits that act on it. While a piece floats, the piece is what is selected. */
public final class Selection {

    /** A floating piece, as the selection sees it. */
    interface Floating {

        /** Its cells above a board, at their place. This may take long. */
        Function<Moment, Board> cells();

        /** Called before anything else is selected. */
        void deselect();
    }

    private final Playback playback;
    private final BoardCursor cursor;
    private final Jobs jobs;
    private final Preferences preferences;
    private final Notifications notifications;
    private final ReadOnlyObjectWrapper<Optional<Box>> area = new ReadOnlyObjectWrapper<>(Optional.empty());

    private final SelectionHistory history;
    private @Nullable Floating floating;

    /** The corner that stays fixed while the keys extend the selection. */
    private @Nullable Point anchor;

    /** Whether Select All is waiting for edits that may change the pattern's bounds. */
    private boolean selectingAll;

    public Selection(
            Playback playback, BoardCursor cursor, Jobs jobs, Preferences preferences, Notifications notifications) {
        this.playback = playback;
        this.cursor = cursor;
        this.jobs = jobs;
        this.preferences = preferences;
        this.notifications = notifications;
        this.history = new SelectionHistory(playback);
        playback.snapshotProperty().map(GameSnapshot::patternId).subscribe(patternId -> set(Optional.empty()));
        playback.edgesProperty().subscribe(edges -> set(area()));
    }

    public ReadOnlyObjectProperty<Optional<Box>> areaProperty() {
        return area.getReadOnlyProperty();
    }

    public Optional<Box> area() {
        return area.get();
    }

    /** Selects as much of a box as is on the board. */
    public void select(Box box) {
        deselectPiece();
        set(Optional.of(box));
    }

    public void selectAll() {
        playback.board().bounds().ifPresentOrElse(this::select, this::clear);
        selectingAll = true;
        playback.afterPendingCommands()
                .thenAccept(snapshot -> {
                    if (selectingAll) {
                        snapshot.board().bounds().ifPresentOrElse(this::select, this::clear);
                    }
                })
                .exceptionally(playback.pauseOnFailure());
    }

    /** Selects the object at a cell, or nothing if there is none. */
    public void selectObjectAt(Point cell) {
        deselectPiece();
        playback.afterPendingCommands()
                .thenCompose(snapshot -> jobs.run(
                        "Finding the object",
                        progress -> ObjectAtCell.find(snapshot.now(), cell, CancellationToken.threadInterrupt())
                                .flatMap(object -> object.cells().bounds())))
                .thenAccept(bounds -> bounds.ifPresentOrElse(this::select, this::clear))
                .exceptionally(notifications.reportAs("Cannot select the object"));
    }

    public void clear() {
        deselectPiece();
        set(Optional.empty());
    }

    /** Moves the cursor, and selects from where it was before the first such move. */
    public void extend(int dx, int dy) {
        Point from = anchor == null ? cursor.position() : anchor;
        cursor.move(dx, dy);
        select(Box.spanning(from, cursor.position()));
        anchor = from;
    }

    public void eraseInside() {
        edit(editOf(ChangeKind.ERASE_INSIDE, Board::erased));
    }

    public void eraseOutside() {
        edit(editOf(ChangeKind.ERASE_OUTSIDE, Board::cropped));
    }

    public void fillAtRandom() {
        double density = preferences.density().get();
        edit(editOf(ChangeKind.RANDOM_FILL, (board, box) -> BoardEdits.withSoup(board, box, density)));
    }

    /** The selection as it is now, to be applied to the board that the pending commands will leave. */
    public Function<Board, Optional<Box>> areaOnBoard() {
        Optional<Box> selected = area();
        return selectingAll ? Board::bounds : board -> selected;
    }

    /** The selected cells, or the whole board if there is no selection, once the pending commands have run. */
    public CompletableFuture<Moment> cells() {
        if (floating != null) {
            Function<Moment, Board> piece = floating.cells();
            return playback.afterPendingCommands()
                    .thenCompose(snapshot -> jobs.run(
                            "Reading the piece", progress -> snapshot.now().with(piece.apply(snapshot.now()))));
        }
        Function<Board, Optional<Box>> selected = areaOnBoard();
        return playback.afterPendingCommands()
                .thenApply(snapshot -> snapshot.now()
                        .with(selected.apply(snapshot.board())
                                .map(snapshot.board()::cropped)
                                .orElse(snapshot.board())));
    }

    /** An edit of the selected area. It does nothing if there is none. */
    public Edit editOf(ChangeKind kind, BiFunction<Board, Box, Board> change) {
        Function<Board, Optional<Box>> selected = areaOnBoard();
        return new Edit(
                kind,
                board -> selected.apply(board)
                        .map(box -> change.apply(board, box))
                        .orElse(board));
    }

    /** Runs a command that edits the selected cells. Undoing or redoing it selects them again. */
    public void editWith(Runnable command) {
        history.record(command, area(), area());
    }

    SelectionHistory history() {
        return history;
    }

    /** Hands the selection to a floating piece, or takes it back if the piece is null. */
    void setFloating(@Nullable Floating piece) {
        floating = piece;
    }

    /** Changes the rectangle, and leaves any piece floating. */
    void set(Optional<Box> box) {
        anchor = null;
        selectingAll = false;
        area.set(box.flatMap(playback.grid()::intersection));
    }

    private void edit(Edit edit) {
        editWith(() -> playback.edit(edit));
    }

    private void deselectPiece() {
        if (floating != null) {
            floating.deselect();
        }
    }
}

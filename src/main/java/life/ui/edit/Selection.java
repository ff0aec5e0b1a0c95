package life.ui.edit;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import life.analysis.Analysis;
import life.core.Board;
import life.core.Box;
import life.core.Moment;
import life.core.Point;
import life.game.BoardEdits;
import life.game.ChangeKind;
import life.game.Edit;
import life.game.GameSnapshot;
import life.game.Tiles;
import life.game.piece.Placement;
import life.ui.common.Jobs;
import life.ui.common.Preferences;
import life.ui.play.Playback;
import org.jspecify.annotations.Nullable;

/** The selected rectangle, and the edits that act on it. While a piece floats, the piece is what is selected. */
public final class Selection {

    private final Playback playback;
    private final BoardCursor cursor;
    private final Jobs jobs;
    private final Preferences preferences;
    private final ReadOnlyObjectWrapper<Optional<Box>> area = new ReadOnlyObjectWrapper<>(Optional.empty());

    private final SelectionHistory history;
    /** The tool that holds the floating piece, while there is one. */
    private @Nullable PasteTool floating;

    /** The corner that stays fixed while the keys extend the selection. */
    private @Nullable Point anchor;

    /** Whether Select All is waiting for edits that may change the pattern's bounds. */
    private boolean selectingAll;

    public Selection(Playback playback, BoardCursor cursor, Jobs jobs, Preferences preferences) {
        this.playback = playback;
        this.cursor = cursor;
        this.jobs = jobs;
        this.preferences = preferences;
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
        playback.afterPendingCommands(snapshot -> {
            if (selectingAll) {
                snapshot.board().bounds().ifPresentOrElse(this::select, this::clear);
            }
        });
    }

    /** Selects the object at a cell, or nothing if there is none. */
    public void selectObjectAt(Point cell) {
        deselectPiece();
        playback.afterPendingCommands(snapshot -> jobs.run(
                "Finding the object",
                progress -> new Analysis()
                        .objectAt(snapshot.board(), cell)
                        .flatMap(object -> object.cells().bounds()),
                bounds -> bounds.ifPresentOrElse(this::select, this::clear)));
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

    /** Shrinks the selection to the box round its cells. If it has none, nothing is selected. */
    public void shrink() {
        withCells(selected -> selected.board().bounds().ifPresentOrElse(this::select, this::clear));
    }

    /** Empties the live cells, and gives the others a state. */
    public void invert(int state) {
        edit(editOf(ChangeKind.INVERT, (board, box) -> BoardEdits.inverted(board, box, state)));
    }

    /** Repeats the selection, and selects all the copies. */
    public void tile(Tiles tiles) {
        editAndSelect(() -> playback.edit(new Edit(ChangeKind.TILE, tiles::applyTo)), Optional.of(tiles.area()));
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
            Placement placement = floating.piece().orElseThrow().placement();
            return playback.afterPendingCommands()
                    .thenCompose(snapshot -> jobs.start(
                            "Reading the piece",
                            progress -> snapshot.now()
                                    .with(PasteTool.arrange(placement, snapshot.now())
                                            .pieceCells())));
        }
        Function<Board, Optional<Box>> selected = areaOnBoard();
        return playback.afterPendingCommands()
                .thenApply(snapshot -> snapshot.now()
                        .with(selected.apply(snapshot.board())
                                .map(snapshot.board()::cropped)
                                .orElse(snapshot.board())));
    }

    /** Passes {@link #cells()} on, and reports any failure. */
    public void withCells(Consumer<Moment> use) {
        cells().thenAccept(use).exceptionally(playback.pauseOnFailure());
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

    /** Runs a command that edits the board, and then changes the selection, unless it was refused or cancelled. */
    void editAndSelect(Runnable command, Optional<Box> after) {
        history.ifEdited(() -> history.record(command, area(), after), () -> set(after));
    }

    SelectionHistory history() {
        return history;
    }

    /** Hands the selection to the tool's floating piece, or takes it back if the tool is null. */
    void setFloating(@Nullable PasteTool holder) {
        floating = holder;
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
            floating.putDownOrCancel();
        }
    }
}

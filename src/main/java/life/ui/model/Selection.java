package life.ui.model;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import life.core.Board;
import life.core.Box;
import life.core.Moment;
import life.core.Point;
import life.game.Changes;
import life.game.Clip;
import life.game.Edit;
import life.game.Snapshot;
import life.ui.model.Notice.Choice;
import org.jspecify.annotations.Nullable;

/** The selected rectangle, and the edits that act on it. */
public final class Selection {

    private final Player player;
    private final Pen pen;
    private final BoardSetup setup;
    private final Options options;
    private final Notices notices;
    private final ReadOnlyObjectWrapper<Optional<Box>> area = new ReadOnlyObjectWrapper<>(Optional.empty());

    /** The corner from which the keys stretch the selection. */
    private @Nullable Point anchor;

    /** Whether Select All is waiting for edits that may change the pattern's bounds. */
    private boolean selectingAll;

    Selection(Player player, Pen pen, BoardSetup setup, Options options, Notices notices) {
        this.player = player;
        this.pen = pen;
        this.setup = setup;
        this.options = options;
        this.notices = notices;
        player.snapshotProperty().map(Snapshot::document).subscribe(document -> clear());
        player.snapshotProperty()
                .map(snapshot -> snapshot.board().edges())
                .subscribe(edges -> area().ifPresent(this::select));
    }

    public ReadOnlyObjectProperty<Optional<Box>> areaProperty() {
        return area.getReadOnlyProperty();
    }

    public Optional<Box> area() {
        return area.get();
    }

    /** Selects as much of a box as is on the board. */
    public void select(Box box) {
        anchor = null;
        selectingAll = false;
        area.set(box.intersection(player.board().edges().box()));
    }

    public void selectAll() {
        player.board().bounds().ifPresentOrElse(this::select, this::clear);
        selectingAll = true;
        player.afterPendingCommands()
                .thenAccept(snapshot -> {
                    if (selectingAll) {
                        snapshot.board().bounds().ifPresentOrElse(this::select, this::clear);
                    }
                })
                .exceptionally(player::fail);
    }

    public void clear() {
        anchor = null;
        selectingAll = false;
        area.set(Optional.empty());
    }

    /** Moves the cursor, and selects from where it was when this began. */
    public void stretch(int dx, int dy) {
        Point from = anchor == null ? pen.position() : anchor;
        pen.moveCursor(dx, dy);
        select(Box.spanning(from, pen.position()));
        anchor = from;
    }

    public void eraseInside() {
        edit("Erase", Changes::erasedInside);
    }

    public void eraseOutside() {
        edit("Erase Outside", Changes::erasedOutside);
    }

    public void fillAtRandom() {
        double density = options.density().get();
        edit("Random Fill", (board, box) -> BoardSetup.withSoup(board, box, density));
    }

    /** The selection as it is now, to be applied to the board that the pending commands will leave. */
    Function<Board, Optional<Box>> areaOnBoard() {
        Optional<Box> selected = area();
        return selectingAll ? Board::bounds : board -> selected;
    }

    /** The selected cells, or the whole board if there is no selection, once the pending commands have run. */
    CompletableFuture<Moment> cells() {
        Function<Board, Optional<Box>> selected = areaOnBoard();
        return player.afterPendingCommands()
                .thenApply(snapshot -> snapshot.now()
                        .with(selected.apply(snapshot.board())
                                .map(snapshot.board()::cropped)
                                .orElse(snapshot.board())));
    }

    /** An edit of the selected area. It does nothing if there is none. */
    Edit editOf(String name, BiFunction<Board, Box, Board> change) {
        Function<Board, Optional<Box>> selected = areaOnBoard();
        return Edit.ofCells(
                name,
                board -> selected.apply(board)
                        .map(box -> change.apply(board, box))
                        .orElse(board));
    }

    private void edit(String name, BiFunction<Board, Box, Board> change) {
        player.edit(editOf(name, change));
    }

    /** Lifts the selected cells, changes them and puts them down again, with the selection round them. */
    void transform(String name, UnaryOperator<Clip> change) {
        area().ifPresent(box -> {
            Box grid = player.board().edges().box();
            UnaryOperator<Clip> kept = clip -> change.apply(clip).keptWithin(grid);
            Clip frame = kept.apply(Clip.of(Changes.cleared(player.board()), box));
            if (frame.fits(grid)) {
                player.edit(Edit.ofCells(
                        name, board -> kept.apply(Clip.of(board, box)).putOn(board.erased(box))));
                select(frame.area());
            } else {
                notices.warn(
                        "That would not fit on the board.",
                        new Choice("Enlarge the board", () -> setup.enlargeFor(frame.area())));
            }
        });
    }
}

package life.ui.edit;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import life.core.Board;
import life.core.Box;
import life.core.NamedRule;
import life.core.Point;
import life.core.Rule;
import life.game.ChangeKind;
import life.game.Edit;
import life.game.FloatingSelection;
import life.text.Counts;
import life.ui.playback.Playback;
import life.ui.playback.ViewportModel;
import life.ui.service.Notification.Choice;
import life.ui.service.Notifications;
import org.jspecify.annotations.Nullable;

/** Pastes, moves, rotates and flips cells. Pasted or dragged cells float at the cursor until they are dropped. */
public final class PasteTool {

    /**
     * A paste or move in progress.
     *
     * @param source the area that is being moved, or null for a paste
     * @param grip the cursor's cell when the piece was last moved
     * @param turns the rotations and flips made so far
     */
    private record Drag(
            FloatingSelection piece,
            @Nullable Box source,
            Point grip,
            Function<FloatingSelection, FloatingSelection> turns) {

        Drag movedTo(Point cell) {
            return new Drag(piece.movedBy(cell.x() - grip.x(), cell.y() - grip.y()), source, cell, turns);
        }

        Drag turned(UnaryOperator<FloatingSelection> turn) {
            return new Drag(turn.apply(piece), source, grip, turns.andThen(turn));
        }

        /** A move reads its cells again, because the preview lacks any edits that were still queued when it began. */
        Edit dropAt(Point corner) {
            return source == null
                    ? new Edit(ChangeKind.PASTE, piece.movedTo(corner)::pastedOn)
                    : move(ChangeKind.MOVE, source, turns.andThen(turned -> turned.movedTo(corner)));
        }
    }

    private final Playback playback;
    private final ViewportModel view;
    private final BoardCursor cursor;
    private final Selection selection;
    private final BoardActions boardActions;
    private final Notifications notifications;
    private final ReadOnlyObjectWrapper<Optional<FloatingSelection>> preview =
            new ReadOnlyObjectWrapper<>(Optional.empty());
    private @Nullable Drag drag;

    /** The area that is painted empty, because its cells are in the preview. */
    private @Nullable Box vacated;

    public PasteTool(
            Playback playback,
            ViewportModel view,
            BoardCursor cursor,
            Selection selection,
            BoardActions boardActions,
            Notifications notifications) {
        this.playback = playback;
        this.view = view;
        this.cursor = cursor;
        this.selection = selection;
        this.boardActions = boardActions;
        this.notifications = notifications;
        cursor.cellProperty().subscribe(cell -> {
            if (drag != null && cell.isPresent()) {
                show(drag.movedTo(cell.get()));
            }
        });
    }

    /** The floating cells, at the place where they would be dropped. */
    public ReadOnlyObjectProperty<Optional<FloatingSelection>> previewProperty() {
        return preview.getReadOnlyProperty();
    }

    public boolean isFloating() {
        return drag != null;
    }

    /** The board to paint under the preview. */
    public Board withoutMovingCells(Board board) {
        return vacated == null ? board : board.erased(vacated);
    }

    public void startPaste(Board pattern) {
        cancel();
        notifications.clear();
        if (pattern.isEmpty()) {
            notifications.showInfo("That pattern has no live cells.");
            return;
        }
        FloatingSelection piece = FloatingSelection.of(pattern, pattern.bounds().orElseThrow());
        selection.clear();
        view.zoomOutToFit(piece.area());
        show(new Drag(piece.centredOn(cursor.position()), null, cursor.position(), Function.identity()));
        offerLargerBoard(piece);
        offerRule(pattern.rule());
    }

    /** Starts dragging the selection by one of its cells. A playing game is suspended until the drop. */
    public void startMove(Point grip) {
        selection.area().ifPresent(area -> {
            playback.setSuspended(true);
            vacated = area;
            show(new Drag(FloatingSelection.of(playback.board(), area), area, grip, Function.identity())
                    .movedTo(cursor.position()));
        });
    }

    /** Adds the cells to the board and selects them. If they do not fit, a paste keeps floating and a move is cancelled. */
    public void drop() {
        Drag dropped = drag;
        if (dropped == null) {
            return;
        }
        FloatingSelection piece = dropped.piece.keptWithin(playback.grid());
        if (!piece.fits(playback.grid())) {
            offerLargerBoard(piece);
            if (dropped.source != null) {
                cancel();
            }
            return;
        }
        drag = null;
        selection.select(piece.area());
        // The preview stays until the board has the cells, or they would flicker.
        playback.apply(dropped.dropAt(piece.corner()))
                .whenComplete((snapshot, failure) -> {
                    if (!isFloating()) {
                        cancel();
                    }
                })
                .exceptionally(playback.pauseOnFailure());
        playback.setSuspended(false);
        offerRule(piece.cells().rule());
    }

    public void cancel() {
        if (isFloating()) {
            drag = null;
            playback.setSuspended(false);
        }
        vacated = null;
        preview.set(Optional.empty());
    }

    /** Moves, rotates or flips the floating cells, or else the selection. */
    public void transform(ChangeKind kind, UnaryOperator<FloatingSelection> change) {
        if (drag == null) {
            selection.area().ifPresent(area -> transformInPlace(kind, area, change));
        } else {
            show(drag.turned(change));
        }
    }

    /** Changes the cells in an area at once, and selects their new place. */
    private void transformInPlace(ChangeKind kind, Box area, UnaryOperator<FloatingSelection> change) {
        Box grid = playback.grid();
        UnaryOperator<FloatingSelection> kept = piece -> change.apply(piece).keptWithin(grid);
        FloatingSelection frame =
                kept.apply(FloatingSelection.of(playback.board().cleared(), area));
        if (frame.fits(grid)) {
            playback.edit(move(kind, area, kept));
            selection.select(frame.area());
        } else {
            notifications.warn("That would not fit on the board.", enlargeFor(frame));
        }
    }

    /** The edit that lifts the cells in an area, changes them, and puts them down again. */
    private static Edit move(ChangeKind kind, Box area, Function<FloatingSelection, FloatingSelection> change) {
        return new Edit(
                kind, board -> change.apply(FloatingSelection.of(board, area)).pastedOn(board.erased(area)));
    }

    private void show(Drag changed) {
        drag = changed;
        preview.set(Optional.of(changed.piece.keptWithin(playback.grid())));
    }

    private void offerLargerBoard(FloatingSelection piece) {
        Box size = piece.area();
        if (!piece.fits(playback.grid())) {
            notifications.warn(
                    "This pattern is " + Counts.grouped(size.width()) + " × " + Counts.grouped(size.height())
                            + ", which is too large for the board.",
                    enlargeFor(piece));
        }
    }

    private Choice enlargeFor(FloatingSelection piece) {
        return new Choice("Enlarge the board", () -> boardActions.enlargeFor(piece.area()));
    }

    private void offerRule(Rule rule) {
        if (!rule.equals(playback.board().rule())) {
            String name = NamedRule.of(rule).map(NamedRule::title).orElse(rule.toString());
            notifications.showResult(
                    "This pattern was made for another rule: " + name + ".",
                    new Choice("Use its rule", () -> boardActions.setRule(rule)));
        }
    }
}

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
import life.game.BoardEdits;
import life.game.Edit;
import life.game.FloatingSelection;
import life.text.Counts;
import life.ui.playback.Playback;
import life.ui.playback.ViewportModel;
import life.ui.service.Notification.Choice;
import life.ui.service.Notifications;
import org.jspecify.annotations.Nullable;

/** Carries cells under the pointer until they are dropped: a paste, or a selection that is being dragged. */
public final class PasteTool {

    /**
     * What is being carried.
     *
     * @param rule the one that its cells were made for
     * @param source where on the board it was lifted from; null for a paste
     * @param grip the cell that the pointer was at when the clip was where it is
     * @param turns the rotations and flips made so far
     */
    private record Load(
            FloatingSelection piece,
            Rule rule,
            @Nullable Box source,
            Point grip,
            Function<FloatingSelection, FloatingSelection> turns) {

        Load movedTo(Point cell) {
            return new Load(piece.movedBy(cell.x() - grip.x(), cell.y() - grip.y()), rule, source, cell, turns);
        }

        Load turned(UnaryOperator<FloatingSelection> turn) {
            return new Load(turn.apply(piece), rule, source, grip, turns.andThen(turn));
        }
    }

    private final Playback playback;
    private final ViewportModel view;
    private final DrawTool drawTool;
    private final Selection selection;
    private final BoardActions boardActions;
    private final Notifications notifications;
    private final ReadOnlyObjectWrapper<Optional<FloatingSelection>> preview =
            new ReadOnlyObjectWrapper<>(Optional.empty());
    private @Nullable Load load;

    /** The area that is shown empty, since its cells are in the preview. */
    private @Nullable Box vacated;

    public PasteTool(
            Playback playback,
            ViewportModel view,
            DrawTool drawTool,
            Selection selection,
            BoardActions boardActions,
            Notifications notifications) {
        this.playback = playback;
        this.view = view;
        this.drawTool = drawTool;
        this.selection = selection;
        this.boardActions = boardActions;
        this.notifications = notifications;
        drawTool.cursorProperty().subscribe(cursor -> cursor.ifPresent(this::carryTo));
    }

    /** The cells where they would land. */
    public ReadOnlyObjectProperty<Optional<FloatingSelection>> previewProperty() {
        return preview.getReadOnlyProperty();
    }

    public boolean isFloating() {
        return load != null;
    }

    /** The board without the cells that have been lifted off it. */
    public Board remainder(Board board) {
        return vacated == null ? board : BoardEdits.erasedInside(board, vacated);
    }

    /** Begins a paste of all the cells of a board. */
    public void startPaste(Board pattern) {
        cancel();
        notifications.clear();
        FloatingSelection.of(pattern)
                .ifPresentOrElse(
                        piece -> {
                            selection.clear();
                            view.makeRoomFor(piece.area());
                            carry(new Load(
                                    piece.centredOn(drawTool.position()),
                                    pattern.rule(),
                                    null,
                                    drawTool.position(),
                                    Function.identity()));
                            offerRoomFor(piece);
                            offerRule(pattern.rule());
                        },
                        () -> notifications.showInfo("That pattern has no live cells."));
    }

    /** Begins to drag the selected cells by one of them. The game holds until they are dropped. */
    public void startMove(Point grip) {
        selection.area().ifPresent(area -> {
            playback.setHeld(true);
            vacated = area;
            carry(new Load(
                    FloatingSelection.of(playback.board(), area),
                    playback.board().rule(),
                    area,
                    grip,
                    Function.identity()));
            carryTo(drawTool.position());
        });
    }

    /** Puts the cells down and selects them, so that they can be moved again. */
    public void drop() {
        Load dropped = load;
        if (dropped == null || (offerRoomFor(dropped.piece) && dropped.source == null)) {
            return;
        }
        FloatingSelection piece = dropped.piece.keptWithin(grid());
        if (!piece.fits(grid())) {
            cancel();
            return;
        }
        Box source = dropped.source;
        Edit edit = source == null
                ? Edit.ofCells("Paste", piece::pastedOn)
                : Edit.ofCells("Move", board -> {
                    // Lift the cells again: edits that were still queued when the drag began are not in the preview.
                    FloatingSelection lifted = dropped.turns.apply(FloatingSelection.of(board, source));
                    return new FloatingSelection(lifted.cells(), lifted.frame(), piece.corner())
                            .pastedOn(board.erased(source));
                });
        load = null;
        selection.select(piece.area());
        // The preview stays until the board has the cells, or they would blink.
        playback.change(game -> game.edit(edit))
                .whenComplete((snapshot, failure) -> {
                    if (!isFloating()) {
                        showNothing();
                    }
                })
                .exceptionally(playback::handleFailure);
        playback.setHeld(false);
        offerRule(dropped.rule);
    }

    public void cancel() {
        if (isFloating()) {
            load = null;
            playback.setHeld(false);
        }
        showNothing();
    }

    /** Turns or flips what is being carried, or else the selection. */
    public void transform(String name, UnaryOperator<FloatingSelection> change) {
        if (load == null) {
            selection.transform(name, change);
        } else {
            carry(load.turned(change));
        }
    }

    private void carryTo(Point cell) {
        if (load != null) {
            carry(load.movedTo(cell));
        }
    }

    private void carry(Load carried) {
        load = carried;
        preview.set(Optional.of(carried.piece.keptWithin(grid())));
    }

    private void showNothing() {
        vacated = null;
        preview.set(Optional.empty());
    }

    /** Offers to enlarge the board if it is too small for a clip, and tells whether it is. */
    private boolean offerRoomFor(FloatingSelection piece) {
        Box size = piece.area();
        if (!piece.fits(grid())) {
            notifications.warn(
                    "This pattern is " + Counts.grouped(size.width()) + " × " + Counts.grouped(size.height())
                            + ", which is too large for the board.",
                    new Choice("Enlarge the board", () -> boardActions.enlargeFor(size)));
        }
        return !piece.fits(grid());
    }

    private void offerRule(Rule rule) {
        if (!rule.equals(playback.board().rule())) {
            String name = NamedRule.of(rule).map(NamedRule::title).orElse(rule.toString());
            notifications.showResult(
                    "This pattern was made for another rule: " + name + ".",
                    new Choice("Use its rule", () -> boardActions.setRule(rule)));
        }
    }

    private Box grid() {
        return playback.board().edges().box();
    }
}

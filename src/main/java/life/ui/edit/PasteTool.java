package life.ui.edit;

import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import life.concurrent.CancellationToken;
import life.concurrent.MemoryBudget;
import life.core.Board;
import life.core.Box;
import life.core.Moment;
import life.core.Orientation;
import life.core.Point;
import life.game.ChangeKind;
import life.game.Edit;
import life.game.piece.Arrangement;
import life.game.piece.FloatingSelection;
import life.game.piece.PasteMode;
import life.game.piece.Placement;
import life.text.Counts;
import life.ui.common.Jobs;
import life.ui.play.Playback;
import life.ui.play.ViewportModel;

/**
 * Holds the floating piece: cells that were pasted, or lifted from the selection. The game's board does not change until
 * the piece is put down, which is one undo step. A paste first follows the cursor. Once a piece has been placed, it stays
 * where it is, it is the selection, and a playing game is suspended.
 */
public final class PasteTool {

    /**
     * A floating piece.
     *
     * @param first the placement with which it began to float
     * @param source where it was lifted, or empty for a paste
     * @param grip the cursor's cell when the piece last followed it, or empty if it has been placed
     */
    public record Piece(
            ChangeKind kind, Placement placement, Placement first, Optional<Box> source, Optional<Point> grip) {

        Piece(ChangeKind kind, Placement first, Optional<Box> source, Optional<Point> grip) {
            this(kind, first, first, source, grip);
        }

        Piece with(Placement changed) {
            return new Piece(kind, changed, first, source, grip);
        }

        Piece heldAt(Optional<Point> cell) {
            return new Piece(kind, placement, first, source, cell);
        }

        /** Whether it is a paste that follows the cursor. */
        public boolean isUnplaced() {
            return grip.isPresent();
        }
    }

    /** For each engine that advances or aims a piece. */
    static final long ENGINE_BYTES = MemoryBudget.ofHeap().analysisBytes();

    /** After undoing up to this many moves, a piece is still lifted without the cells under it. */
    private static final int REMEMBERED_PIECES = 16;

    private final Playback playback;
    private final ViewportModel view;
    private final BoardCursor cursor;
    private final Selection selection;
    private final PieceNotices notices;
    private final PiecePreview preview;
    private final ReadOnlyObjectWrapper<Optional<Piece>> piece = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ObjectProperty<PasteMode> mode = new SimpleObjectProperty<>(PasteMode.ADD);

    /** The pieces that were put down, newest first, with what lay under them. The game's thread adds to it. */
    private final Deque<Arrangement> recentlyPutDown = new ConcurrentLinkedDeque<>();

    /** The selection that putting a piece down left behind. It is dropped when the game runs on. */
    private Optional<Box> leftSelected = Optional.empty();

    /** Undoes the zoom that made room for the last paste. */
    private Runnable restoreView = () -> {};

    PasteTool(
            Playback playback,
            ViewportModel view,
            BoardCursor cursor,
            Selection selection,
            PieceNotices notices,
            Jobs jobs) {
        this.playback = playback;
        this.view = view;
        this.cursor = cursor;
        this.selection = selection;
        this.notices = notices;
        this.preview = new PiecePreview(jobs, notices.notifications(), this::revertTo);
        mode.subscribe(chosen -> piece().ifPresent(held -> show(held.with(held.placement.withMode(chosen)))));
        preview.shownProperty().subscribe(shown -> selectPlacedPiece());
        playback.snapshotProperty().subscribe((before, after) -> {
            if (before.patternId() != after.patternId() && isPlaced()) {
                end(Optional.empty());
                preview.hide();
            }
            if (after.generation() > before.generation()
                    && !isFloating()
                    && leftSelected.isPresent()
                    && leftSelected.equals(selection.area())) {
                selection.set(Optional.empty());
                leftSelected = Optional.empty();
            }
            piece().ifPresent(this::show);
        });
    }

    public ReadOnlyObjectProperty<Optional<Piece>> pieceProperty() {
        return piece.getReadOnlyProperty();
    }

    public Optional<Piece> piece() {
        return piece.get();
    }

    /** The floating piece and the board under it, as they are to be painted. */
    public ReadOnlyObjectProperty<Optional<Arrangement>> previewProperty() {
        return preview.shownProperty();
    }

    public Optional<Arrangement> preview() {
        return preview.shownProperty().get();
    }

    public ObjectProperty<PasteMode> modeProperty() {
        return mode;
    }

    public boolean isFloating() {
        return piece().isPresent();
    }

    /** Whether a piece floats, and has stopped following the cursor. */
    public boolean isPlaced() {
        return piece().filter(held -> !held.isUnplaced()).isPresent();
    }

    /** Whether a piece floats above a board that is not playing. */
    public boolean isOverStillBoard() {
        return isPlaced() || (isFloating() && !playback.isRunning());
    }

    /** The piece over the rest of the board, if one has been placed. */
    public Optional<Arrangement> placedPiece() {
        return preview().filter(shown -> isPlaced());
    }

    /** Floats a piece as {@link #placedPiece} gave it, over the board that it floated over then. */
    public void restore(Arrangement stored) {
        Box area = stored.piece().area();
        Board boardThen = playback.board();
        Placement placement = new Placement(
                board -> board.equals(boardThen) ? stored : new Arrangement(board, stored.piece(), stored.mode()),
                area,
                stored.mode());
        mode.set(stored.mode());
        show(new Piece(ChangeKind.PASTE, placement, Optional.empty(), Optional.empty()));
    }

    /** Floats a pattern at the cursor. A piece that has been placed is put down first. */
    public void startPaste(Board pattern) {
        startPaste(pattern, pattern.bounds().orElse(new Box(0, 0, 1, 1)));
    }

    /** The same, with a frame round the pattern that may have empty margins. */
    public void startPaste(Board pattern, Box frame) {
        selection.clear();
        cancel();
        notices.notifications().clear();
        if (pattern.isEmpty()) {
            notices.notifications().showInfo("That pattern has no live cells.");
            return;
        }
        FloatingSelection cells = FloatingSelection.of(pattern, frame);
        restoreView = view.moveTemporarily(() -> view.zoomOutToFit(cells.area()));
        Point grip = cursor.position();
        Placement placement = Placement.pasting(cells.centredOn(grip), mode.get());
        show(new Piece(ChangeKind.PASTE, placement, Optional.empty(), Optional.of(grip)));
        if (!notices.mayEnlargeUnasked()) {
            notices.checkSize(cells.area());
        }
        notices.checkRule(pattern);
    }

    /** Makes a paste stop following the cursor, if it fits on the board. It still floats. */
    public void place() {
        withRoom(held -> show(held.heldAt(Optional.empty())));
    }

    /** Moves the piece, lifting the selection first if none floats. A paste stops following the cursor. */
    public void moveBy(long dx, long dy) {
        change(
                ChangeKind.MOVE,
                placement -> placement.keptWithin(playback.grid()).movedBy(dx, dy));
        place();
    }

    /** Changes the piece, lifting the selection first if none floats. The first change names the undo step. */
    public void change(ChangeKind kind, UnaryOperator<Placement> change) {
        piece().or(() -> selection.area().map(area -> lift(kind, area)))
                .ifPresent(held -> show(held.with(change.apply(held.placement))));
    }

    /** Advances the piece and the rest by so many of the game's steps, lifting the selection first if none floats. */
    public void advance(int pieceSteps, int restSteps) {
        long step = playback.stepSizeProperty().get();
        change(ChangeKind.ADVANCE, placement -> placement.advanced(pieceSteps * step, restSteps * step));
    }

    /** Rotates or flips the piece, lifting the selection first if none floats. */
    public void turn(Orientation turn) {
        boolean isHexagonal = playback.board().automaton().isHexagonal();
        if (isHexagonal && population() > Turn.MAX_HEXAGONS) {
            notices.notifications()
                    .warn("At most " + Counts.grouped(Turn.MAX_HEXAGONS)
                            + " hexagonal cells can be rotated or flipped.");
        } else if (isHexagonal && playback.board().automaton().fillsEmptySpace()) {
            notices.notifications()
                    .warn("Hexagonal cells cannot be rotated or flipped under a rule that fills empty space.");
        } else {
            UnaryOperator<FloatingSelection> turned =
                    cells -> isHexagonal ? Turn.ofHexagons(cells, turn) : cells.oriented(turn);
            change(turn.swapsAxes() ? ChangeKind.ROTATE : ChangeKind.FLIP, placement -> placement.turned(turned));
        }
    }

    /** Makes the piece part of the board, and leaves it selected. If it does not fit, it keeps floating. */
    public void putDown() {
        withRoom(held -> {
            finish(held, held.kind, Optional.of(areaOf(held)), arrangement -> {
                recentlyPutDown.addFirst(arrangement);
                if (recentlyPutDown.size() > REMEMBERED_PIECES) {
                    recentlyPutDown.removeLast();
                }
                return arrangement.result();
            });
            preview().ifPresent(shown -> notices.checkRule(shown.piece().cells()));
        });
    }

    /** Puts a placed piece down, or back if it does not fit. A paste that follows the cursor keeps floating. */
    public void putDownIfPlaced() {
        if (isPlaced()) {
            putDown();
            cancel();
        }
    }

    /** Puts a placed piece down, and drops a paste that follows the cursor. */
    public void putDownOrCancel() {
        putDownIfPlaced();
        cancel();
    }

    /** Throws the piece away. The place from which it was lifted stays empty. */
    public void discard(ChangeKind kind) {
        piece().ifPresent(held -> finish(held, kind, Optional.empty(), Arrangement::rest));
    }

    /** Puts everything back as it was before the piece began to float. */
    public void cancel() {
        piece().ifPresent(held -> {
            end(held.source);
            preview.hide();
            if (held.source.isEmpty()) {
                restoreView.run();
            }
        });
    }

    /** Acts on the piece if it fits on the board, or can be made to. Only a paste that is not yet placed may enlarge it. */
    private void withRoom(Consumer<Piece> action) {
        piece().ifPresent(held -> {
            if (held.isUnplaced()) {
                notices.withRoomFor(areaOf(held), () -> piece().ifPresent(action));
            } else if (notices.checkSize(areaOf(held))) {
                action.accept(held);
            }
        });
    }

    /** The number of cells in the piece, or else in the selection. */
    private long population() {
        return preview()
                .map(shown -> shown.piece().cells())
                .or(() -> selection.area().map(playback.board()::cropped))
                .map(Board::populationAsLong)
                .orElse(0L);
    }

    /** A piece that has just been put down is lifted alone, without the cells that lay under it. */
    private Piece lift(ChangeKind kind, Box area) {
        playback.setSuspended(true);
        Function<Board, Arrangement> split = board -> recentlyPutDown.stream()
                .filter(last ->
                        last.piece().area().equals(area) && last.result().equals(board))
                .findFirst()
                .orElseGet(() -> Arrangement.lifting(board, area));
        return new Piece(kind, new Placement(split, area, mode.get()), Optional.of(area), Optional.empty());
    }

    /** Notes that a paste has followed the cursor to this cell. */
    void holdAt(Point cell) {
        piece.set(piece().map(held -> held.heldAt(Optional.of(cell))));
    }

    /** Goes back to the placement that was last shown. If there is none, the piece has only just been lifted. */
    private void revertTo(Optional<Placement> shown) {
        shown.ifPresentOrElse(placement -> change(ChangeKind.MOVE, failed -> placement), this::cancel);
    }

    private void show(Piece changed) {
        piece.set(Optional.of(changed));
        if (isPlaced()) {
            playback.setSuspended(true);
        }
        selection.setFloating(this);
        preview.show(
                changed.placement.keptWithin(playback.grid()),
                playback.snapshot().now());
        selectPlacedPiece();
    }

    private void selectPlacedPiece() {
        piece().filter(held -> !held.isUnplaced()).ifPresent(held -> selection.set(Optional.of(areaOf(held))));
    }

    private Box areaOf(Piece held) {
        return preview().map(shown -> shown.piece().area()).orElse(held.placement.area());
    }

    /** Edits the board. The preview stays until the board has changed, or the cells would flicker. */
    private void finish(Piece held, ChangeKind kind, Optional<Box> selected, Function<Arrangement, Board> result) {
        playback.stopRunningAhead();
        Placement placement = held.placement.keptWithin(playback.grid());
        long generation = playback.snapshot().generation();
        Edit edit = new Edit(kind, board -> result.apply(arrange(placement, new Moment(board, generation))));
        end(selected);
        leftSelected = selected;
        selection.history().record(() -> playback.edit(edit), held.source, selected);
        playback.afterPendingCommands(edited -> {
            if (!isFloating()) {
                preview.hide();
            }
        });
    }

    private void end(Optional<Box> selected) {
        if (isPlaced()) {
            playback.setSuspended(false);
        }
        selection.setFloating(null);
        piece.set(Optional.empty());
        selection.set(selected);
    }

    /** This may take long. */
    static Arrangement arrange(Placement placement, Moment now) {
        return placement.arrange(now, ENGINE_BYTES, CancellationToken.threadInterrupt());
    }
}

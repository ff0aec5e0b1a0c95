package life.game.piece;

import java.util.function.Function;
import java.util.function.UnaryOperator;
import life.analysis.circuit.Snap;
import life.analysis.simulation.Simulator;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.Point;
import life.engine.Engine;

/**
 * What the user has done to a floating piece. It is a description, which is cheap to change and can be applied to any
 * board. So putting the piece down takes in every edit that was still queued when it was lifted.
 *
 * @param split divides a board into the rest and the piece, turned as the user wants it
 * @param area where the piece is before it is advanced
 * @param pieceGenerations by which the piece is advanced, alone on the infinite plane; negative if it is stepped back
 * @param restGenerations by which the rest is advanced
 * @param removed cells that are then taken out of the rest, to make room for the piece
 */
public record Placement(
        Function<Board, Arrangement> split,
        Box area,
        long pieceGenerations,
        long restGenerations,
        Board removed,
        PasteMode mode) {

    /** A piece to which nothing has been done yet. */
    public Placement(Function<Board, Arrangement> split, Box area, PasteMode mode) {
        this(split, area, 0, 0, Board.empty(Edges.INFINITE), mode);
    }

    /** A pasted piece. Unlike a lifted selection, it leaves no hole in the board. */
    public static Placement pasting(FloatingSelection piece, PasteMode mode) {
        return new Placement(board -> new Arrangement(board, piece, mode), piece.area(), mode);
    }

    public Placement movedBy(long dx, long dy) {
        return new Placement(split, area.translated(dx, dy), pieceGenerations, restGenerations, removed, mode);
    }

    /** Moved by the least distance that brings it within a grid, if it fits. */
    public Placement keptWithin(Box grid) {
        return new Placement(split, frame().keptWithin(grid).area(), pieceGenerations, restGenerations, removed, mode);
    }

    /** Rotated or flipped. */
    public Placement turned(UnaryOperator<FloatingSelection> turn) {
        return new Placement(
                split.andThen(parts -> parts.with(turn.apply(parts.piece()))),
                turn.apply(frame()).area(),
                pieceGenerations,
                restGenerations,
                removed,
                mode);
    }

    /** Advanced, or stepped back for a negative number. The rest goes back no further than to when the piece was lifted. */
    public Placement advanced(long piece, long rest) {
        return new Placement(
                split,
                area,
                pieceGenerations + piece,
                Math.max(0, restGenerations + rest),
                rest == 0 ? removed : removed.cleared(),
                mode);
    }

    public Placement withMode(PasteMode other) {
        return new Placement(split, area, pieceGenerations, restGenerations, removed, other);
    }

    Placement removing(Board cells) {
        return new Placement(split, area, pieceGenerations, restGenerations, removed.union(cells), mode);
    }

    /** With the snapped body in place of the piece. */
    public Placement snapped(Snap snap) {
        Box bounds = snap.body().bounds().orElseThrow();
        FloatingSelection body = FloatingSelection.of(snap.body(), bounds);
        return new Placement(
                split.andThen(parts -> parts.with(body)), bounds, 0, restGenerations, snap.inTheWay(), mode);
    }

    /** With the cells that were removed to make room put back. */
    public Placement removingNothing() {
        return new Placement(split, area, pieceGenerations, restGenerations, removed.cleared(), mode);
    }

    /** Whether {@link #arrange} has to run an engine, which may take long. */
    public boolean isAdvanced() {
        return pieceGenerations != 0 || restGenerations > 0;
    }

    /** Whether the two differ in nothing but their position. */
    public boolean isTranslationOf(Placement other) {
        return equals(other.movedBy(area.x() - other.area.x(), area.y() - other.area.y()));
    }

    /**
     * Applies it to a board. An engine, if one is needed, takes at most about so many bytes.
     *
     * @throws RefusalException if the piece cannot be stepped back so far
     */
    public Arrangement arrange(Moment now, long bytes, CancellationToken token) {
        Arrangement parts = split.apply(now.board());
        FloatingSelection piece = parts.piece().movedTo(new Point(area.x(), area.y()));
        if (pieceGenerations > 0) {
            piece = advanceAlone(piece, now, bytes, token);
        } else if (pieceGenerations < 0) {
            Board alone = now.board().cleared().withEdges(Edges.INFINITE).withCellsOf(piece.cells());
            Simulator simulator = new Simulator(Engine.automatic(bytes), token);
            piece = piece.withCells(Rewinding.earlier(now.with(alone), -pieceGenerations, simulator));
        }
        Board rest =
                restGenerations > 0 ? advance(now.with(parts.rest()), restGenerations, bytes, token) : parts.rest();
        return new Arrangement(
                rest.minus(removed), piece.keptWithin(rest.edges().box()), mode);
    }

    /**
     * Runs the piece under the board's rule. If that fills empty space, only the piece's frame is kept, and walls too far
     * away to affect it stand in for the infinite plane.
     */
    private FloatingSelection advanceAlone(FloatingSelection piece, Moment now, long bytes, CancellationToken token) {
        Board empty = now.board().cleared();
        if (!empty.automaton().fillsEmptySpace()) {
            Board alone = empty.withEdges(Edges.INFINITE).withCellsOf(piece.cells());
            return piece.withCells(advance(now.with(alone), pieceGenerations, bytes, token));
        }
        FloatingSelection centred = piece.centredOn(new Point(0, 0));
        Edges distant = Edges.walls(withMargins(area.width()), withMargins(area.height()));
        Board later = advance(now.with(centred.aloneOn(empty.withEdges(distant))), pieceGenerations, bytes, token);
        return FloatingSelection.of(later, centred.area()).movedTo(piece.corner());
    }

    private int withMargins(long side) {
        return (int) Math.min(Edges.MAX_SIZE, side + 2L * pieceGenerations);
    }

    private static Board advance(Moment start, long generations, long bytes, CancellationToken token) {
        Moment end = Engine.automatic(bytes).advance(start, generations, token::isCancelled);
        token.throwIfCancelled();
        return start.with(end.board()).board();
    }

    private FloatingSelection frame() {
        return FloatingSelection.of(Board.empty(Edges.INFINITE), area);
    }
}

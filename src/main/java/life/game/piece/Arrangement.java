package life.game.piece;

import life.analysis.outcome.Encounter;
import life.core.Board;
import life.core.Box;
import life.core.Moment;

/** A piece above the rest of a board. */
public record Arrangement(Board rest, FloatingSelection piece, PasteMode mode) {

    /** Takes the cells in an area off a board. */
    public static Arrangement lifting(Board board, Box area) {
        return new Arrangement(board.erased(area), FloatingSelection.of(board, area), PasteMode.ADD);
    }

    /** The piece alone at its place, with the board's rule and edges. */
    public Board pieceCells() {
        return piece.aloneOn(rest);
    }

    /** The board with the piece put down. */
    public Board result() {
        return mode.combine(rest, pieceCells(), piece.area());
    }

    /** The board to paint under the piece: the rest, without the cells that putting the piece down would erase. */
    public Board underPiece() {
        return mode == PasteMode.ADD ? rest : rest.intersection(result());
    }

    /** The piece's cells that will be on the board, and those that stick out beyond its edges. */
    public Board visiblePiece() {
        Board whole = piece.aloneOn(piece.cells());
        return mode == PasteMode.ADD ? whole : whole.minus(pieceCells().minus(result()));
    }

    public Encounter encounterAt(long generation) {
        return new Encounter(new Moment(rest, generation), pieceCells(), result());
    }

    Arrangement with(FloatingSelection other) {
        return new Arrangement(rest, other, mode);
    }

    /** With the piece moved, but no further than the edges allow. */
    public Arrangement movedBy(long dx, long dy) {
        return with(piece.movedBy(dx, dy).keptWithin(rest.edges().box()));
    }
}

package life.game.piece;

import life.core.Board;
import life.core.Box;

/** How a piece combines with the cells under it. Cells outside its rectangle never change. */
public enum PasteMode {
    /** Its live cells are added (OR). */
    ADD,
    /** Its dead cells erase too (copy). */
    REPLACE,
    /** A cell that is alive on both dies (XOR). */
    TOGGLE,
    /** Only cells that are alive on both stay (AND). */
    OVERLAP;

    Board combine(Board board, Board piece, Box area) {
        return switch (this) {
            case ADD -> board.union(piece);
            case REPLACE -> board.erased(area).union(piece);
            case TOGGLE -> board.minus(piece).union(piece.minus(board));
            case OVERLAP -> board.erased(area).union(board.intersection(piece));
        };
    }
}

package life.game.piece;

import life.core.Board;
import life.core.Box;
import life.core.rule.HistoryRule;

/**
 * How a piece combines with the cells under it. Cells outside its rectangle never change. Under a History rule, trails,
 * walls and dead marks are not alive.
 */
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
        Board aliveOnBoth = board.living().intersection(piece.living());
        return switch (this) {
            case ADD -> added(board, piece);
            case REPLACE -> board.erased(area).union(piece);
            case TOGGLE -> added(board, piece).minus(aliveOnBoth);
            case OVERLAP -> board.erased(area).union(board.intersection(aliveOnBoth));
        };
    }

    /** The piece's live cells cover anything. Its other cells cover only empty cells and trails. */
    private static Board added(Board board, Board piece) {
        if (!(board.automaton() instanceof HistoryRule)) {
            return board.union(piece);
        }
        Board under = board.intersection(piece);
        Board kept = under.minus(under.cellsByState().getOrDefault(HistoryRule.TRAIL, under.cleared()));
        return board.union(piece.minus(kept.minus(piece.living())));
    }
}

package life.ui.inspect;

import java.util.Optional;
import life.core.Box;
import life.core.Moment;
import life.game.piece.Arrangement;
import life.text.Counts;

/**
 * What "What is this?" is asked about: the floating piece, or else the selected area, or else the whole board.
 *
 * @param runStart the opened or edited board that {@code now} descends from
 */
record Subject(Moment runStart, Moment now, Optional<Box> area, Optional<Arrangement> piece) {

    boolean isBoard() {
        return area.isEmpty() && piece.isEmpty();
    }

    long generation() {
        return now.generation();
    }

    /** Its cells, alone on the board. This may take long. */
    Moment cells() {
        return piece.map(Arrangement::pieceCells)
                .or(() -> area.map(now.board()::cropped))
                .map(now::with)
                .orElse(now);
    }

    /** Whether the other is the same part of the same run, at any generation. */
    @SuppressWarnings("ReferenceEquality") // Comparing the cells would be too slow.
    boolean isSameRunAs(Subject other) {
        return runStart == other.runStart
                && area.equals(other.area)
                && piece.map(Arrangement::piece).equals(other.piece.map(Arrangement::piece));
    }

    boolean isSameAs(Subject other) {
        return isSameRunAs(other) && generation() == other.generation();
    }

    /** Such as "The selection at generation 12". */
    String caption() {
        return (piece.isPresent() ? "The piece" : isBoard() ? "The board" : "The selection") + " at generation "
                + Counts.grouped(generation());
    }
}

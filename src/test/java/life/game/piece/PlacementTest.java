package life.game.piece;

import static org.assertj.core.api.Assertions.assertThat;

import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Box;
import life.core.Moment;
import life.core.NamedRule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlacementTest {

    private static final Board GLIDER = Board.fromPicture(".O.\n..O\nOOO");
    private static final Board BLINKER = Board.fromPicture("OOO").translated(20, 0);
    private static final Box AREA = new Box(0, 0, 3, 3);
    private static final Placement LIFTED =
            new Placement(board -> Arrangement.lifting(board, AREA), AREA, PasteMode.ADD);

    @ParameterizedTest
    @CsvSource({"ADD, OOOO.O", "REPLACE, OO.O.O", "TOGGLE, O.OO.O", "OVERLAP, O...O"})
    void aModeChangesOnlyTheCellsUnderThePiece(PasteMode mode, String row) {
        FloatingSelection piece = FloatingSelection.of(Board.fromPicture("OO.O"), new Box(0, 0, 4, 1));
        assertThat(result(Placement.pasting(piece, mode), Board.fromPicture(".OO..O"))
                        .toPicture())
                .isEqualTo(row + "\n");
    }

    @Test
    void thePieceAndTheRestAdvanceSeparatelyAndStepBack() {
        Board board = GLIDER.union(BLINKER);
        assertThat(result(LIFTED.advanced(5, 0), board))
                .isEqualTo(GLIDER.next().translated(1, 1).union(BLINKER));
        assertThat(result(LIFTED.advanced(0, 1), board)).isEqualTo(GLIDER.union(BLINKER.next()));
        assertThat(result(LIFTED.advanced(2, 1).advanced(-3, -1), board)).isEqualTo(board);
    }

    @Test
    void aPieceAdvancesUnderTheRuleOfTheBoard() {
        Board empty = GLIDER.cleared().withRule(NamedRule.SEEDS.rule());
        Placement pasted = Placement.pasting(FloatingSelection.of(GLIDER, AREA), PasteMode.ADD);
        assertThat(result(pasted.advanced(1, 0), empty))
                .isEqualTo(empty.union(GLIDER).next());
    }

    private static Board result(Placement placement, Board board) {
        return placement
                .arrange(new Moment(board, 0), 1 << 24, CancellationToken.never())
                .result();
    }
}

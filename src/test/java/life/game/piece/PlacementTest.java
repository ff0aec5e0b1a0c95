package life.game.piece;

import static life.core.rule.SampleRules.FILLS_EMPTY_SPACE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.BoardBuilder;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.Orientation;
import life.core.error.RefusalException;
import life.core.rule.AutomatonNotation;
import life.core.rule.HistoryRule;
import life.core.rule.Rule;
import life.engine.Engine;
import life.library.Library;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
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
        assertThat(result(LIFTED.advanced(2, 1).advanced(-2, -3), board)).isEqualTo(board);
    }

    @ParameterizedTest
    @CsvSource({
        "Glider, 1",
        "Glider, 4001",
        "Pulsar, 7",
        "Copperhead, 33",
        "Snark loop, 100",
        "Buckaroo, 45",
        "Block synthesis, 9"
    })
    void aPieceWhoseObjectsRepeatStepsBackFromTheStart(String name, int generations) {
        Board piece = Library.find(name).orElseThrow().pattern().board();
        Board earlier = result(pasting(piece).advanced(-generations, 0), piece.cleared());
        assertThat(earlier).isNotEqualTo(piece);
        assertThat(Engine.tiles().advance(new Moment(earlier, 0), generations).board())
                .isEqualTo(piece);
    }

    @Test
    void aPieceThatDoesNotRepeatIsNotSteppedBack() {
        Board piece = Library.find("R-pentomino").orElseThrow().pattern().board();
        assertThatThrownBy(() -> result(pasting(piece).advanced(-1, 0), piece.cleared()))
                .isInstanceOf(RefusalException.class);
    }

    private static Placement pasting(Board piece) {
        return Placement.pasting(FloatingSelection.of(piece, piece.bounds().orElseThrow()), PasteMode.ADD);
    }

    @Test
    void aPieceAdvancesUnderTheRuleOfTheBoard() {
        Board empty = GLIDER.cleared().withAutomaton(Rule.parse("Seeds"));
        Placement pasted = Placement.pasting(FloatingSelection.of(GLIDER, AREA), PasteMode.ADD);
        assertThat(result(pasted.advanced(1, 0), empty))
                .isEqualTo(empty.union(GLIDER).next());
    }

    /** Each row of states is a board under LifeHistory: 1 and 3 are alive, 2 is a trail and 6 a wall. */
    @ParameterizedTest
    @CsvSource({"ADD, 1361216", "REPLACE, 2221216", "TOGGLE, 1361206", "OVERLAP, 0000010"})
    void aTrailDoesNotCountAsALivingCell(PasteMode mode, String states) {
        FloatingSelection piece = FloatingSelection.of(historyRow("2221216"), new Box(0, 0, 7, 1));

        assertThat(result(Placement.pasting(piece, mode), historyRow("1362012")))
                .isEqualTo(historyRow(states));
    }

    @Test
    @Timeout(20)
    void underARuleThatFillsEmptySpaceAPieceAdvancesWithinItsFrame() {
        Board board = GLIDER.withEdges(Edges.walls(20, 20)).withAutomaton(FILLS_EMPTY_SPACE);
        Placement pasted = Placement.pasting(FloatingSelection.of(GLIDER, AREA), PasteMode.ADD);
        Board expected = board.next().cropped(AREA);

        assertThat(result(LIFTED.turned(turned -> turned.oriented(Orientation.FLIP_LEFT_RIGHT)), board))
                .isEqualTo(board.oriented(Orientation.FLIP_LEFT_RIGHT).translated(2, 0));
        assertThat(result(pasted.advanced(1, 0), board.cleared())).isEqualTo(expected);
        assertThat(result(LIFTED.advanced(1, 0).movedBy(-5, 0), board)).isEqualTo(expected.translated(-5, 0));
    }

    @Test
    void aPieceFromARuleThatFillsEmptySpaceAdvancesUnderAnother() {
        Board source = GLIDER.withEdges(Edges.walls(20, 20)).withAutomaton(FILLS_EMPTY_SPACE);
        Board target = GLIDER.withAutomaton(AutomatonNotation.parse("R2,C2,S3-6,B3-4"));
        Placement pasted = Placement.pasting(FloatingSelection.of(source, AREA), PasteMode.ADD);

        assertThat(result(pasted.advanced(1, 0), target.cleared())).isEqualTo(target.next());
    }

    private static Board historyRow(String states) {
        BoardBuilder row = new BoardBuilder();
        for (int x = 0; x < states.length(); x++) {
            row.add(x, 0, states.charAt(x) - '0');
        }
        return row.build(HistoryRule.of(Rule.LIFE), Edges.INFINITE);
    }

    private static Board result(Placement placement, Board board) {
        return placement
                .arrange(new Moment(board, 0), 1 << 24, CancellationToken.never())
                .result();
    }
}

package life.game;

import static life.core.rule.SampleRules.FILLS_EMPTY_SPACE;
import static org.assertj.core.api.Assertions.assertThat;

import life.core.Board;
import life.core.Edges;
import life.core.Point;
import org.junit.jupiter.api.Test;

class BoardEditsTest {

    private static final Board BLOCK = Board.fromPicture("OO\nOO");

    @Test
    void aLineHasNoGaps() {
        Board line = BoardEdits.line(new Point(2, -1), new Point(-4, 1));
        assertThat(line.toPicture()).isEqualTo(".....OO\n..OOO..\nOO.....\n");
    }

    @Test
    void aRectangleIsAnOutlineHoweverThin() {
        assertThat(BoardEdits.rectangle(new Point(3, 2), new Point(0, 0)).toPicture())
                .isEqualTo("OOOO\nO..O\nOOOO\n");
        assertThat(BoardEdits.rectangle(new Point(0, 0), new Point(2, 1)).toPicture())
                .isEqualTo("OOO\nOOO\n");
    }

    @Test
    void aPatternStaysWhereItIsIfItFits() {
        assertThat(BoardEdits.refitted(BLOCK, Edges.wrap(4, 4))).isEqualTo(BLOCK.withEdges(Edges.wrap(4, 4)));
    }

    @Test
    void aPatternIsCentredRatherThanDropped() {
        assertThat(BoardEdits.refitted(BLOCK.translated(500, -9), Edges.walls(2, 2))
                        .toPicture())
                .isEqualTo("OO\nOO\n");
    }

    @Test
    void aBoardWhoseRuleFillsEmptySpaceCanBeResized() {
        Board board = BLOCK.translated(8, 8).withEdges(Edges.walls(30, 30)).withAutomaton(FILLS_EMPTY_SPACE);
        assertThat(BoardEdits.refitted(board, Edges.wrap(2, 2)).toPicture()).isEqualTo("OO\nOO\n");
    }
}

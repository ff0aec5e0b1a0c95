package life.game;

import static org.assertj.core.api.Assertions.assertThat;

import life.core.Board;
import life.core.Edges;
import life.core.Point;
import org.junit.jupiter.api.Test;

class BoardEditsTest {

    private static final Board BLOCK = Board.fromPicture("OO\nOO");

    @Test
    void aLineHasNoGaps() {
        Board line = BoardEdits.withLine(Board.empty(Edges.INFINITE), new Point(2, -1), new Point(-4, 1), true);
        assertThat(line.toPicture()).isEqualTo(".....OO\n..OOO..\nOO.....\n");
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
}

package life.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import life.core.Board;
import life.core.BoardBuilder;
import life.core.Box;
import life.core.Edges;
import life.core.Point;
import life.core.rule.Rule;
import org.junit.jupiter.api.Test;

class FloodFillTest {

    private static final Board DIAMOND = Board.fromPicture("..O..\n.O.O.\nO...O\n.O.O.\n..O..");

    @Test
    void aDiagonalOutlineHoldsTheFillAndIsOneShape() {
        assertThat(FloodFill.areaAt(DIAMOND, new Point(2, 2)).toPicture()).isEqualTo(".O.\nOOO\n.O.\n");
        assertThat(FloodFill.areaAt(DIAMOND, new Point(0, 2))).isEqualTo(DIAMOND);
    }

    @Test
    void theEdgesOfAFiniteBoardEncloseAnArea() {
        assertThat(FloodFill.areaAt(DIAMOND.withEdges(Edges.wrap(20, 20)), new Point(-5, 0))
                        .population())
                .isEqualTo(400 - 8 - 5);
    }

    @Test
    void anEndlessOrHugeAreaIsRefused() {
        Board leaking = DIAMOND.with(new Point(1, 1), false);
        assertThatThrownBy(() -> FloodFill.areaAt(leaking, new Point(2, 2))).hasMessageContaining("not enclosed");
        assertThatThrownBy(() -> FloodFill.areaAt(Board.empty(Edges.INFINITE), new Point(0, 0)))
                .hasMessageContaining("not enclosed");
        assertThatThrownBy(() -> FloodFill.areaAt(Board.empty(Edges.walls(2_000_000_000, 9)), new Point(0, 0)))
                .hasMessageContaining("at most 1,000,000");
    }

    /** Scanning the long row again for each of the 20,000 teeth would take minutes. */
    @Test
    void fillsAComb() {
        BoardBuilder comb = new BoardBuilder().addRun(0, 0, 40_000);
        for (int x = 0; x < 40_000; x += 2) {
            comb.add(x, 1);
        }
        Board board = comb.build();
        assertThat(FloodFill.areaAt(board, new Point(0, 0))).isEqualTo(board);
    }

    @Test
    void hexagonsConnectThroughTheirSixSides() {
        Board cross = Board.fromPicture("O.O\n.O.\nO.O").withAutomaton(Rule.parse("B2/S34H"));
        assertThat(FloodFill.areaAt(cross, new Point(1, 1)).toPicture()).isEqualTo("O..\n.O.\n..O\n");

        Board holes = cross.filled(new Box(-1, -1, 5, 5)).minus(cross);
        assertThat(FloodFill.areaAt(holes, new Point(1, 1)).toPicture()).isEqualTo("O..\n.O.\n..O\n");
    }
}

package life.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.SplittableRandom;
import java.util.stream.Stream;
import life.core.rule.Rule;
import life.core.tools.RandomFill;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BoardTest {

    private static final Board GLIDER = Board.fromPicture("""
            .O.
            ..O
            OOO
            """);

    @Test
    void allCellsChangeAtOnceWithinWalls() {
        assertThat(next(new int[][] {{1}})).isDeepEqualTo(new int[][] {{0}});
        assertThat(next(new int[][] {{1, 1}, {0, 1}})).isDeepEqualTo(new int[][] {{1, 1}, {1, 1}});
        assertThat(next(new int[][] {{1, 0}, {0, 1}})).isDeepEqualTo(new int[][] {{0, 0}, {0, 0}});
        assertThat(next(new int[][] {{1, 1, 1}, {1, 1, 1}, {1, 1, 1}})).isDeepEqualTo(new int[][] {
            {1, 0, 1}, {0, 0, 0}, {1, 0, 1}
        });
    }

    @Test
    void aGliderCrossesThePlane() {
        Board start = GLIDER.translated(-2, -66);
        assertThat(after(16, start)).isEqualTo(start.translated(4, 4));
    }

    @Test
    void aGliderGoesRoundATorus() {
        Board start = GLIDER.withEdges(Edges.wrap(8, 8));
        assertThat(after(16, start)).isNotEqualTo(start);
        assertThat(after(32, start)).isEqualTo(start);
    }

    @Test
    void aGliderBecomesABlockInACorner() {
        assertThat(after(20, GLIDER.withEdges(Edges.walls(8, 8))).bounds()).contains(new Box(2, 2, 2, 2));
    }

    @Test
    void cellsAtOppositeWallsAreNotNeighbours() {
        Board board = Board.fromRows(new int[][] {{1, 0, 1}, {1, 0, 1}, {0, 0, 0}});
        Point middleLeft = new Point(0, 1);
        assertThat(MooreNeighbourhood.of(board, middleLeft).liveNeighbours()).isEqualTo(1);
        assertThat(MooreNeighbourhood.of(board.withEdges(Edges.wrap(3, 3)), middleLeft)
                        .liveNeighbours())
                .isEqualTo(3);
    }

    @Test
    void rowsAndPicturesBothStartAtTheOrigin() {
        Board rows = Board.fromRows(new int[][] {{0, 1, 0}, {0, 0, 1}, {1, 1, 1}});
        assertThat(rows.hasSameCells(GLIDER)).isTrue();
        assertThat(rows.edges().box()).isEqualTo(new Box(0, 0, 3, 3));
        assertThat(rows.with(new Point(2, 0), true).toPicture()).isEqualTo(".OO\n..O\nOOO\n");
        assertThat(rows.withEdges(rows.edges().resized(4, 3)).toPicture()).isEqualTo(".O..\n..O.\nOOO.\n");
    }

    @Test
    void aCellBeyondTheEdgesIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Board.fromRows(new int[3][3]).with(new Point(3, 0), true))
                .withMessage("the cell (3, 0) is not on the board, which runs from (0, 0) to (2, 2)");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Board.empty(Edges.wrap(10, 10)).with(new Point(7, 7), true))
                .withMessageContaining("from (-5, -5) to (4, 4)");
    }

    @ParameterizedTest
    @ValueSource(strings = {":P7,6", ":T7,6", ":T7+2,6", ":T0,6", ":K7*,6", ":C7,6", ":S7"})
    void aGridEvolvesAlikeWhereverItsCornerIs(String grid) {
        Board centred =
                RandomFill.of(Board.empty(Edges.parse(grid)), new Box(-3, -3, 7, 7), 0.4, new SplittableRandom(2));
        Board empty = Board.empty(centred.edges().fromOrigin());
        assertThat(after(5, empty.pasted(centred, 3, 3))).isEqualTo(empty.pasted(after(5, centred), 3, 3));
    }

    @Test
    void anEditLeavesTheOriginalAlone() {
        Board edited = GLIDER.with(new Point(0, 0), true).with(new Point(1, 0), false);
        assertThat(edited.toPicture()).isEqualTo("O..\n..O\nOOO\n");
        assertThat(GLIDER.toPicture()).isEqualTo(".O.\n..O\nOOO\n");
    }

    @Test
    void cellsBeyondNewEdgesAreDropped() {
        assertThat(GLIDER.withEdges(Edges.walls(4, 6)).occupiedCells())
                .containsExactlyInAnyOrder(new Point(1, 0), new Point(0, 2), new Point(1, 2));
    }

    @Test
    void underALivingBackgroundTheCellsAreThoseThatDiffer() {
        Board negative = GLIDER.withAutomaton(Rule.parse("AntiLife"));
        assertThat(negative.isBackgroundAlive()).isTrue();
        assertThat(after(4, negative)).isEqualTo(negative.translated(1, 1));
    }

    @Test
    void aFlashingBackgroundFollowsTheGeneration() {
        Board flashing = GLIDER.withAutomaton(Rule.parse("B03/S23"));
        assertThat(flashing.next().isBackgroundAlive()).isTrue();
        assertThat(flashing.next().next().isBackgroundAlive()).isFalse();
        assertThat(new Moment(flashing, 7).board().isBackgroundAlive()).isTrue();
    }

    @Test
    void aSoupFillsItsBoxAtItsDensity() {
        Box box = new Box(-70, -3, 200, 100);
        Board soup = RandomFill.of(Board.empty(Edges.INFINITE), box, 0.3, new SplittableRandom(1));
        assertThat(soup.bounds()).contains(box);
        assertThat(soup.population().intValue()).isBetween(5700, 6300);
    }

    @Test
    void badRowsAndPicturesAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> Board.fromRows(new int[][] {{1, 0}, {1}}));
        assertThatIllegalArgumentException().isThrownBy(() -> Board.fromRows(new int[][] {{2}}));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Board.fromPicture("O?"))
                .withMessageContaining("'?'");
    }

    private static int[][] next(int[][] rows) {
        return Board.fromRows(rows).next().toRows();
    }

    private static Board after(int generations, Board start) {
        return Stream.iterate(start, Board::next).skip(generations).findFirst().orElseThrow();
    }
}

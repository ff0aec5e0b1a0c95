package life.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import life.concurrent.MemoryBudget;
import life.core.Board;
import life.core.BoardBuilder;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.Point;
import life.core.rule.Automaton;
import life.core.tools.RandomFill;
import life.format.rule.RuleFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SelectionEditsTest {
    private static final Board GLIDER = Board.fromPicture(".O.\n..O\nOOO");
    private static final Box PLANE = Edges.INFINITE.box();
    private static final Box AREA = new Box(-3, 2, 7, 5);

    @ParameterizedTest
    @ValueSource(strings = {"B3/S23", "B0/S2", "345/2/4", "LifeHistory", "WireWorld", "R2,C0,M1,S2..3,B3..3,NM"})
    void invertingAndTilingChangeEachCellOfTheAreaAndNoOther(String rule) {
        Board board = randomBoard(rule);
        Board inverted = BoardEdits.inverted(board, AREA, 1);
        Tiles tiles = Tiles.within(board.edges().box(), AREA, 5, 3);
        Board tiled = tiles.applyTo(board);

        assertThat(tiles.area()).isEqualTo(new Box(-3, 2, 24, 15));
        for (Point cell : new Point(0, 0).within(20)) {
            Point source = new Point(-3 + (cell.x() + 3) % 7, 2 + (cell.y() - 2) % 5);
            assertThat(tiled.stateAt(cell)).isEqualTo(board.stateAt(tiles.area().contains(cell) ? source : cell));
            assertThat(inverted.stateAt(cell))
                    .isEqualTo(!AREA.contains(cell) ? board.stateAt(cell) : board.isAlive(cell) ? 0 : 1);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"B3/S23", "345/2/4", "LifeHistory"})
    void aTorusRunsLikeTheMiddleOfItsTiling(String rule) {
        Board board = randomBoard(rule).withEdges(Edges.INFINITE);
        Box area = new Box(-3, 2, 6, 5);
        Board tiled = Tiles.within(PLANE, area, 3, 3).applyTo(board).next();

        assertThat(BoardEdits.torusOf(board, area).next()).isEqualTo(BoardEdits.torusOf(tiled, area.translated(6, 5)));
        assertThat(BoardEdits.torusOf(board, area).population())
                .isEqualTo(board.cropped(area).population());
    }

    @Test
    void largeTilesMayCoverMoreThanSmallOnes() {
        Board tiled = Tiles.within(PLANE, new Box(0, 0, 2048, 2048), 32, 32).applyTo(GLIDER);

        assertThat(tiled.population()).isEqualTo(5 * 1024);
        assertThat(tiled.bounds()).contains(new Box(0, 0, 31 * 2048 + 3, 31 * 2048 + 3));
        assertThatThrownBy(() -> Tiles.within(PLANE, AREA, Moment.MAX_GENERATION, 1))
                .hasMessageContaining("32,768");
    }

    @Test
    void hugeAreasAreRefused() {
        Box huge = new Box(0, 0, 1L << 40, 3);

        assertThatThrownBy(() -> BoardEdits.inverted(GLIDER, huge, 1)).hasMessageContaining("32,768");
        assertThatThrownBy(() -> BoardEdits.torusOf(GLIDER, huge)).hasMessageContaining("32,768");
    }

    @Test
    void playingInWholeStepsFinishesTheStepInWhichTimeRunsOut() {
        Board soup = RandomFill.of(Board.empty(Edges.wrap(40, 40)), PLANE, 0.4, new SplittableRandom(1));
        Game game = new Game(soup, MemoryBudget.ofHeap());
        game.setEngine(EngineChoice.TILES);

        long steps = game.playSteps(1000, 46, 0, () -> false);

        assertThat(steps).isBetween(1L, 999L);
        assertThat(game.now().generation()).isEqualTo(46 * steps);
        assertThat(Stream.iterate(soup, Board::next).skip(46 * steps).findFirst())
                .contains(game.now().board());
    }

    private static Board randomBoard(String rule) {
        Automaton automaton = new RuleFiles(List.of()).resolve(rule);
        SplittableRandom random = new SplittableRandom(7);
        BoardBuilder cells = new BoardBuilder();
        new Point(0, 0).within(20).forEach(cell -> cells.add(cell.x(), cell.y(), random.nextInt(automaton.states())));
        return cells.build(automaton, Edges.walls(41, 41));
    }
}

package life.search.arena;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.BoardBuilder;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.rule.Rule;
import life.core.tools.RandomFill;
import life.engine.Engine;
import life.engine.tile.kernel.FastestKernel;
import life.engine.tile.kernel.RowKernel;
import life.engine.tile.kernel.RowKernelPair;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArenaTest {

    private static final Board SOUTH_EAST_GLIDER = Board.fromPicture(".O.\n..O\nOOO");
    private static final Board EAST_LWSS = Board.fromPicture("O..O.\n....O\nO...O\n.OOOO");

    private final FastestKernel<RowKernelPair> life = RowKernelPair.fastest(Rule.LIFE);
    private final SoupRun run = new SoupRun(
            new Arena(life),
            new ShipRecogniser(new ClusterCache(Rule.LIFE), new Arena(life), CancellationToken.never()));

    /** The patterns cover the corner at (38, 40) where four tiles meet. */
    @ParameterizedTest
    @ValueSource(strings = {"B3/S23", "B2-a/S12", "B01245/S0125"})
    void bothGenerationsAreThoseOfTheDefinitionEachTimeItIsUsed(String name) {
        Rule rule = Rule.parse(name);
        Arena arena = new Arena(RowKernelPair.fastest(rule));
        Random random = new Random(1);
        for (int use = 0; use < 3; use++) {
            Board board = RandomFill.of(
                    Board.empty(Edges.INFINITE).withAutomaton(rule), new Box(30, 32, 16, 16), 0.4, random);
            arena.clear();
            board.forEachCell(arena::add);
            for (Moment even = new Moment(board, 0); even.generation() < 20; ) {
                Moment odd = even.next();
                even = odd.next();
                arena.advance(2);
                assertThat(cellsOf(arena, 1).hasSameCells(odd.board())).isTrue();
                assertThat(cellsOf(arena, 0).hasSameCells(even.board())).isTrue();
                assertThat(arena.bounds()).isEqualTo(even.board().bounds().orElse(null));
            }
        }
    }

    @Test
    void aGliderOverflowsTheArenaAndClearingEndsThat() {
        Arena arena = new Arena(life);
        SOUTH_EAST_GLIDER.forEachCell(arena::add);
        assertThat(arena.advance(10_000)).isBetween(3000, 4000);
        assertThat(arena.hasOverflowed()).isTrue();
        arena.clear();
        assertThat(arena.hasOverflowed()).isFalse();
    }

    /** The glider is removed first. The LWSS behind it is faster, and hits it or passes it at each possible distance. */
    @Test
    void removingShipsNeverChangesThePattern() {
        int collisions = 0;
        for (int y = 50; y < 80; y++) {
            Board board = SOUTH_EAST_GLIDER.pasted(EAST_LWSS, -65, y);
            run.clear();
            board.forEachCell(run.arena()::add);
            run.runTo(128);
            assertThat(run.ships()).isNotEmpty();
            while (run.generation() < 600) {
                run.runTo(600);
            }
            BoardBuilder ships = new BoardBuilder();
            run.ships().forEach(ship -> ship.cellsAt(600).forEach(cell -> ships.add(cell.x(), cell.y())));
            Board expected = Engine.tiles().advance(new Moment(board, 0), 600).board();
            assertThat(cellsOf(run.arena(), 0).union(ships.build())).isEqualTo(expected);
            collisions += expected.populationAsLong() == board.populationAsLong() ? 0 : 1;
        }
        assertThat(collisions).isBetween(5, 25);
    }

    private static Board cellsOf(Arena arena, int generation) {
        BoardBuilder cells = new BoardBuilder();
        long[] rows = arena.cells(generation);
        for (int index = 0; index < rows.length; index++) {
            if (rows[index] != 0) {
                cells.addBits(ArenaLayout.x(index), ArenaLayout.y(index), rows[index] & RowKernel.OWN_CELLS);
            }
        }
        return cells.build();
    }
}

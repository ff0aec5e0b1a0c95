package life.engine.tile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import life.concurrent.ParallelFor;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.Point;
import life.core.rule.Automaton;
import life.core.rule.AutomatonNotation;
import life.core.rule.RuleFile;
import life.core.rule.SampleRules;
import life.core.tree.Quadtree;
import life.engine.RandomAutomata;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tiles under automata with more than two states, against {@link Board#next()}. */
class TileStorageTest {

    private static final List<String> SETTLING_RULES =
            List.of("23/3/3", "23/3/8", "345/3/6", "3457/357/5", "2345/34/4", "LifeHistory", "B2/S34HHistory");
    private static final Board GLIDER = Board.fromPicture(".O.\n..O\nOOO");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                ":P65,7",
                ":P0,128",
                ":T128,64",
                ":T3,1",
                ":T0,65",
                ":T127,0",
                ":T130+7,63",
                ":T7,129-70",
                ":K128*,66",
                ":K64,126*+1",
                ":C65,128",
                ":S127"
            })
    void runsEveryFamilyOnAGrid(String grid) {
        Random random = new Random(grid.hashCode());
        for (int family = 0; family < RandomAutomata.FAMILIES; family++) {
            assertFollowsTheDefinition(RandomAutomata.of(family, random), Edges.parse(grid), random);
        }
    }

    @Property(seed = "1", tries = 60, shrinking = ShrinkingMode.OFF)
    void runsRandomAutomataOnRandomGrids(@ForAll long seed) {
        Random random = new Random(seed);
        Automaton automaton = RandomAutomata.of(random.nextInt(RandomAutomata.FAMILIES), random);
        assertFollowsTheDefinition(automaton, RandomBoards.edges(random), random);
    }

    /** Too long for the definition, and long enough for tiles and single cells to fall asleep and wake. */
    @Property(seed = "2", tries = 40, shrinking = ShrinkingMode.OFF)
    void kernelsAndLookUpsAgreeOnLongRuns(@ForAll long seed) {
        Random random = new Random(seed);
        Automaton automaton = AutomatonNotation.parse(SETTLING_RULES.get(random.nextInt(SETTLING_RULES.size())));

        Board board = Board.empty(RandomBoards.edges(random)).withAutomaton(automaton);
        TileUniverse kernels = loaded(board);
        TileUniverse lookUps =
                new TileUniverse(new Moment(board, 0), new LookupTiles(automaton), new ParallelFor(1, 1), 1 << 27);
        for (int stretch = 0; stretch < 6; stretch++) {
            board = withSoup(board, random);
            int generations = 1 + random.nextInt(120);
            for (TileUniverse universe : List.of(kernels, lookUps)) {
                universe.load(board.planes(), () -> false);
                advance(universe, generations);
            }
            board = board.withPlanes(lookUps.planes());
            assertHolds(kernels, board);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5, 6, 9, 10, 129, 255, 256})
    void aCellDecaysThroughEveryStateAndThenTheBoardSleeps(int states) {
        Board cell = under("/2/" + states, Board.fromPicture("O"));
        TileUniverse universe = loaded(cell);
        for (int state = 2; state <= states; state++) {
            universe.advance(1);
            assertHolds(universe, cell.withState(new Point(0, 0), state % states));
        }
        advance(universe, 2);
        assertThat(universe.advance(1L << 50)).isEqualTo(1L << 50);
    }

    /** The wall kills the block's fourth cell each time that it is born, so the board has period 2. */
    @ParameterizedTest
    @CsvSource({"LifeHistory, 6, 6", "LifeHistory, 6, 7", "LifeInvestigator, 3, 6", "LifeInvestigator, 3, 7"})
    void aSleepingTileWakesWhenAWallInTheNextTileIsErased(String rule, int wall, int generations) {
        Point corner = new Point(-1, -1);
        Board board = under(rule, Board.fromPicture(".O\nOO")).withState(corner, wall);
        TileUniverse universe = loaded(board);
        advance(universe, generations);
        assertThat(universe.advance(1L << 50)).isEqualTo(1L << 50);
        board = after(board, generations);
        assertHolds(universe, board);

        board = board.withState(corner, 0);
        universe.load(board.planes(), () -> false);
        advance(universe, 4);
        assertHolds(universe, after(board, 4));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 9})
    void keepsAGlidersTrailWhenTilesAreRenumbered(int state) {
        Board glider = under("LifeSuper", GLIDER).withState(GLIDER, state);
        Board trail = after(glider, 4).minus(GLIDER.translated(1, 1));
        Board expected = trail;
        for (int length = 1; length < 4096; length *= 2) {
            expected = expected.pasted(expected, length, length);
        }
        TileUniverse universe = loaded(glider);
        advance(universe, 4 * 4096);
        assertHolds(universe, expected.pasted(glider, 4096, 4096));
    }

    @ParameterizedTest
    @ValueSource(strings = {"/2/3", "LifeInvestigator"})
    void dropsTheTilesThatASpaceshipLeavesBehind(String rule) {
        Board ship = rule.equals("/2/3")
                ? under(rule, Board.fromPicture(".O\n.O")).withState(Board.fromPicture("O\nO"), 2)
                : under(rule, GLIDER);
        Box box = after(ship, 4).bounds().orElseThrow();
        TileUniverse universe = new TileUniverse(new Moment(ship, 0), 2 << 20);
        universe.load(ship.planes(), () -> false);
        advance(universe, 4 * 20_000);
        assertHolds(universe, ship.translated(20_000 * box.x(), 20_000 * box.y()));
    }

    @ParameterizedTest
    @ValueSource(strings = {":T70,5", ":P3,130", ":K66*,4"})
    void aRuleThatFillsEmptySpaceRunsOnTheWholeGrid(String grid) {
        Board board = Board.empty(Edges.parse(grid)).withAutomaton(countingRule());
        board = board.withState(new Point(0, 0), 2);
        TileUniverse universe = loaded(board);
        for (int i = 0; i < 8; i++) {
            universe.advance(1);
            board = board.next();
            assertHolds(universe, board);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {7, 8, 16})
    void runsSuperAsHistoryUntilAHigherStateIsDrawn(int higherState) {
        Board history = withSoup(under("LifeHistory", Board.empty(Edges.INFINITE)), new Random(higherState));
        Board board = under("LifeSuper", history);
        TileUniverse universe = loaded(board);
        advance(universe, 9);
        assertHolds(universe, after(board, 9));
        assertThat(TileUniverse.workFactor(board)).isEqualTo(TileUniverse.workFactor(history));
        assertThat(universe.canReuseFor(board)).isTrue();
        assertThat(universe.canReuseFor(board.withState(new Point(0, 0), higherState)))
                .isFalse();
    }

    @Test
    void looksUpOnlyTheCellsBesideAChange() {
        Board walls = under("LifeInvestigator", GLIDER)
                .withState(Board.empty(Edges.INFINITE).filled(new Box(40, 0, 20, 60)), 5);
        TileUniverse universe = loaded(walls.translated(2, 2));
        advance(universe, 4);
        long busy = universe.work();
        advance(universe, 4);
        assertThat(universe.work() - busy).isPositive().isLessThan(busy / 4);
    }

    @Test
    void refusesToFillAGridThatCannotFit() {
        Board vast = Board.empty(Edges.wrap(Edges.MAX_SIZE, Edges.MAX_SIZE)).withAutomaton(countingRule());
        assertThatThrownBy(() -> loaded(vast)).isInstanceOf(OutOfMemoryError.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"23/3/4", "LifeHistory", "LifeInvestigator"})
    void aCellMayNotPassTheCoordinateLimit(String rule) {
        TileUniverse universe = loaded(under(rule, Board.fromPicture("OOO").translated(0, Quadtree.LIMIT)));
        assertThatThrownBy(() -> advance(universe, 2)).isInstanceOf(ArithmeticException.class);
    }

    /** A cell takes the state after that of the cell to its west, modulo 3. */
    private static RuleFile countingRule() {
        return SampleRules.tree("Counting", 3, List.of(new Point(-1, 0)), new int[] {1, 2, 0});
    }

    /** Runs soups in short stretches, on one thread or several, and now and then edits them between stretches. */
    private static void assertFollowsTheDefinition(Automaton automaton, Edges edges, Random random) {
        Board empty = Board.empty(edges).withAutomaton(automaton);
        Moment expected = new Moment(withSoup(withSoup(empty, random), random), random.nextInt(2));
        ParallelFor parallel = new ParallelFor(random.nextInt(4) == 0 ? 3 : 1, 1);
        TileUniverse universe = new TileUniverse(expected, TileStorage.of(expected), parallel, 1 << 27);
        for (int stretch = 0; stretch < 3; stretch++) {
            if (random.nextInt(3) == 0) {
                expected = expected.with(withSoup(random.nextBoolean() ? empty : expected.board(), random));
            }
            assertThat(universe.canReuseFor(expected.board())).isTrue();
            universe.load(expected.board().planes(), () -> false);
            for (int left = 1 + random.nextInt(4); left > 0; left--) {
                universe.advance(1);
                expected = expected.next();
                assertThat(universe.population())
                        .isEqualTo(expected.board().living().populationAsLong());
            }
            assertHolds(universe, expected.board());
        }
    }

    private static Board withSoup(Board board, Random random) {
        return RandomAutomata.withSoup(board, RandomBoards.awkwardBox(board.edges(), 7, random), random);
    }

    private static Board under(String rule, Board cells) {
        return cells.withAutomaton(AutomatonNotation.parse(rule));
    }

    private static Board after(Board board, int generations) {
        return generations == 0 ? board : after(board.next(), generations - 1);
    }

    private static TileUniverse loaded(Board board) {
        TileUniverse universe = new TileUniverse(new Moment(board, 0), 1 << 27);
        universe.load(board.planes(), () -> false);
        return universe;
    }

    private static void advance(TileUniverse universe, long generations) {
        for (long left = generations; left > 0; ) {
            left -= universe.advance(left);
        }
    }

    private static void assertHolds(TileUniverse universe, Board expected) {
        assertThat(expected.withPlanes(universe.planes())).isEqualTo(expected);
        assertThat(universe.population()).isEqualTo(expected.living().populationAsLong());
    }
}

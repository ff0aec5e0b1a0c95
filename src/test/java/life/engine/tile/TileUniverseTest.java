package life.engine.tile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import java.util.function.Function;
import life.concurrent.ParallelFor;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.rule.Rule;
import life.core.tools.RandomFill;
import life.core.tree.BitPlanes;
import life.core.tree.Quadtree;
import life.engine.tile.kernel.TileKernel;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TileUniverseTest {

    private static final Board GLIDER = Board.fromPicture(".O.\n..O\nOOO");
    private static final Board ASH = Board.fromPicture("........\n.OOO..OO\n......OO");

    @Property(seed = "1", tries = 110, shrinking = ShrinkingMode.OFF)
    void followsTheDefinitionWithTheScalarKernel(@ForAll long seed) {
        assertFollowsTheDefinition(new Random(seed), TileKernel::scalar, new ParallelFor(1, 1));
    }

    @Property(seed = "2", tries = 25, shrinking = ShrinkingMode.OFF)
    void followsTheDefinitionWithTheVectorKernelOnSeveralThreads(@ForAll long seed) {
        assertFollowsTheDefinition(new Random(seed), TileKernel::vector, new ParallelFor(3, 1));
    }

    /** Long enough for tiles to fall asleep, wake, be dropped and have their slots used again. */
    @Property(seed = "3", tries = 12, shrinking = ShrinkingMode.OFF)
    void carriesGlidersPastAshAndAcrossEdges(@ForAll long seed) {
        Random random = new Random(seed);
        Board board = Board.empty(RandomBoards.edges(random));
        Box box = board.edges().box();
        Quadtree gliders = GLIDER.planes().occupied();
        if (board.edges().isFinite()) {
            gliders = gliders.union(GLIDER.planes().occupied().translated(box.right() - 20, box.bottom() - 30));
        }
        Moment expected = new Moment(
                board.withPlanes(
                        BitPlanes.of(gliders.union(ASH.planes().occupied().translated(-64, 30)))),
                0);
        TileUniverse universe = loaded(expected);
        for (int stretch = 0; stretch < 4; stretch++) {
            int generations = 100 + random.nextInt(100);
            advance(universe, generations);
            for (int i = 0; i < generations; i++) {
                expected = expected.next();
            }
            assertHolds(universe, expected.board());
        }
    }

    @Test
    void threadsAgreeOnALargeSoup() {
        Board empty = Board.empty(Edges.parse(":K700*,500"));
        Moment start = new Moment(RandomFill.of(empty, empty.edges().box(), 0.4, new Random(4)), 0);
        TileUniverse alone = loaded(start);
        TileUniverse together = universe(start, TileKernel::scalar, new ParallelFor(4, 1));
        together.load(start.board().planes(), () -> false);
        advance(alone, 601);
        advance(together, 601);
        assertHolds(together, empty.withPlanes(alone.planes()));
    }

    @Test
    void dropsTheTilesThatAGliderLeavesBehind() {
        TileUniverse universe = new TileUniverse(
                new Moment(GLIDER, 0), TileStorage.of(new Moment(GLIDER, 0)), new ParallelFor(1, 1), 200 * 1400);
        universe.load(GLIDER.planes(), () -> false);
        advance(universe, 100_000);
        assertHolds(universe, GLIDER.translated(25_000, 25_000));
    }

    @Test
    void ashReachesAnyGenerationInAFewCalls() {
        TileUniverse universe = loaded(new Moment(ASH, 0));
        advance(universe, 2);
        assertThat(universe.advance(Moment.MAX_GENERATION - 3)).isEqualTo(Moment.MAX_GENERATION - 3);
        assertHolds(universe, ASH.next());
    }

    @Test
    void keepsTheSubtreesThatDoNotChange() {
        Quadtree block = Quadtree.rectangle(1000, 1000, 1001, 1001);
        Quadtree start = block.union(ASH.planes().occupied())
                .union(GLIDER.planes().occupied().translated(-500, -500));
        TileUniverse universe = loaded(new Moment(GLIDER.withPlanes(BitPlanes.of(start)), 0));
        advance(universe, 1);
        Quadtree odd = universe.planes().occupied();
        advance(universe, 1);
        Quadtree even = universe.planes().occupied();

        assertThat(even.nodeAt(9, 1000, 1000)).isSameAs(start.nodeAt(9, 1000, 1000));
        assertThat(odd.leafAt(0, 0)).isNotSameAs(start.leafAt(0, 0));
        assertThat(even.leafAt(0, 0)).isSameAs(start.leafAt(0, 0));
    }

    @Test
    void aCancelledLoadGoesOnWhereItStopped() {
        Board board = GLIDER.withPlanes(BitPlanes.of(Quadtree.rectangle(0, 10, 64 * 1000, 10)));
        TileUniverse universe = universe(new Moment(board, 0), TileKernel::scalar, new ParallelFor(1, 1));
        int attempts = 1;
        while (!universe.load(board.planes(), () -> true)) {
            attempts++;
        }
        advance(universe, 1);

        assertThat(attempts).isBetween(2, 10);
        assertHolds(universe, board.withPlanes(BitPlanes.of(Quadtree.rectangle(1, 9, 64 * 1000 - 1, 11))));
    }

    @Test
    void refusesATreeThatCannotFitWithoutLoadingAnyOfIt() {
        TileUniverse universe = new TileUniverse(new Moment(GLIDER, 0), 1 << 30);
        Quadtree vast = Quadtree.rectangle(-(1L << 60), -(1L << 60), 1L << 60, 1L << 60);
        assertThatThrownBy(() -> universe.load(BitPlanes.of(vast), () -> true))
                .isInstanceOf(OutOfMemoryError.class)
                .hasMessageContaining("more tiles");
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "-1, 0", "0, 1", "0, -1"})
    void aCellMayLieOnTheCoordinateLimitButNotPassIt(int dx, int dy) {
        Quadtree blinker = Quadtree.rectangle(-Math.abs(dy), -Math.abs(dx), Math.abs(dy), Math.abs(dx));
        Board touching = GLIDER.withPlanes(
                BitPlanes.of(blinker.translated(dx * (Quadtree.LIMIT - 1), dy * (Quadtree.LIMIT - 1))));
        TileUniverse inside = loaded(new Moment(touching, 0));
        advance(inside, 3);
        assertHolds(inside, touching.next());

        TileUniverse passing = loaded(new Moment(touching.translated(dx, dy), 0));
        assertThatThrownBy(() -> advance(passing, 2)).isInstanceOf(ArithmeticException.class);
    }

    /** Runs a random board in short stretches, and now and then edits it between them. */
    private static void assertFollowsTheDefinition(
            Random random, Function<Rule, TileKernel> kernels, ParallelFor parallel) {
        Board empty = Board.empty(RandomBoards.edges(random)).withAutomaton(RandomBoards.rule(random));
        Moment expected = new Moment(RandomBoards.sprinkled(empty, random), random.nextInt(2));
        TileUniverse universe = universe(expected, kernels, parallel);
        for (int stretch = 0; stretch < 4; stretch++) {
            if (random.nextInt(3) == 0) {
                expected =
                        expected.with(RandomBoards.sprinkled(random.nextBoolean() ? empty : expected.board(), random));
            }
            assertThat(universe.canReuseFor(expected.board())).isTrue();
            universe.load(expected.board().planes(), () -> false);
            for (int left = 1 + random.nextInt(3); left > 0; left--) {
                universe.advance(1);
                expected = expected.next();
                assertThat(universe.population())
                        .isEqualTo(expected.board().population().longValue());
            }
            assertHolds(universe, expected.board());
        }
    }

    private static void assertHolds(TileUniverse universe, Board expected) {
        assertThat(universe.planes().occupied())
                .as("the cells of %s", expected)
                .isEqualTo(expected.planes().occupied());
        assertThat(universe.population()).isEqualTo(expected.population().longValue());
    }

    private static void advance(TileUniverse universe, long generations) {
        for (long left = generations; left > 0; ) {
            left -= universe.advance(left);
        }
    }

    private static TileUniverse loaded(Moment moment) {
        TileUniverse universe = universe(moment, TileKernel::scalar, new ParallelFor(1, 1));
        universe.load(moment.board().planes(), () -> false);
        return universe;
    }

    /** A universe that always uses one kind of kernel. */
    private static TileUniverse universe(Moment moment, Function<Rule, TileKernel> compiler, ParallelFor parallel) {
        Rule rule = (Rule) moment.board().automaton();
        TileStorage cells = new KernelTiles(rule, rule, moment.generation(), TileBuffers.twoPhases()) {
            @Override
            void prepare(int phase, int tiles, long generations) {
                if (kernels[phase] == null) {
                    kernels[phase] = compiler.apply(rules[phase]);
                }
            }
        };
        return new TileUniverse(moment, cells, parallel, 1 << 27);
    }
}

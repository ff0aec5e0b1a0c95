package life.engine.tile;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.function.Function;
import life.core.Board;
import life.core.Moment;
import life.core.Rule;
import life.engine.tile.kernel.Kernel;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class UniverseTest {

    @Property(seed = "1", tries = 250, shrinking = ShrinkingMode.OFF)
    void followsTheDefinitionWithTheScalarKernel(@ForAll long seed) {
        assertFollowsTheDefinition(new Random(seed), Kernel::scalar, new Crew(1, 1));
    }

    @Property(seed = "2", tries = 60, shrinking = ShrinkingMode.OFF)
    void followsTheDefinitionWithTheVectorKernelOnSeveralThreads(@ForAll long seed) {
        assertFollowsTheDefinition(new Random(seed), Kernel::vector, new Crew(3, 1));
    }

    /** Runs a random board in short stretches, and now and then edits it between them. */
    private static void assertFollowsTheDefinition(Random random, Function<Rule, Kernel> kernels, Crew crew) {
        Board empty = Board.empty(Samples.edges(random)).withRule(Samples.rule(random));
        Moment expected = new Moment(Samples.sprinkled(empty, random), random.nextInt(2));
        Universe universe = universe(expected, kernels, crew);
        for (int stretch = 0; stretch < 4; stretch++) {
            if (random.nextInt(3) == 0) {
                expected = expected.with(Samples.sprinkled(random.nextBoolean() ? empty : expected.board(), random));
            }
            assertThat(universe.suits(expected.board())).isTrue();
            universe.load(expected.board().tree(), () -> false);
            for (int left = 1 + random.nextInt(3); left > 0; left--) {
                universe.advance(1);
                expected = expected.next();
                assertThat(universe.population())
                        .isEqualTo(expected.board().population().longValue());
            }
            assertThat(expected.board().withTree(universe.tree())).isEqualTo(expected.board());
        }
    }

    private static Universe universe(Moment moment, Function<Rule, Kernel> kernels, Crew crew) {
        return new Universe(
                moment,
                rule -> {
                    Kernel kernel = kernels.apply(rule);
                    return tiles -> kernel;
                },
                crew,
                100_000);
    }
}

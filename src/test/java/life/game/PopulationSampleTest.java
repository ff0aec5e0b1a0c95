package life.game;

import static life.analysis.SamplePatterns.GLIDER;
import static org.assertj.core.api.Assertions.assertThat;

import life.concurrent.MemoryBudget;
import life.core.rule.AutomatonNotation;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PopulationSampleTest {

    @ParameterizedTest
    @EnumSource
    void noSampleCountsTrails(EngineChoice engine) {
        Game game = new Game(
                GLIDER.withAutomaton(AutomatonNotation.parse("LifeHistory")).next(), MemoryBudget.ofHeap());
        game.setEngine(engine);
        for (long generations : new long[] {1, 20, 500}) {
            game.advance(generations, () -> false);
        }
        assertThat(game.snapshot().history().samples())
                .hasSizeGreaterThan(20)
                .allSatisfy(sample -> assertThat(sample.population()).isEqualTo(5));
    }
}

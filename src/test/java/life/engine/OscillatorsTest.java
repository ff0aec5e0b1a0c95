package life.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.rule.Rule;
import life.core.tools.RandomFill;
import life.library.Library;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OscillatorsTest {

    /** Periods 3, 15 and 2, so the whole has period 30. They lie across the corners of tiles. */
    private static final Board COLLECTION = Board.empty(Edges.INFINITE)
            .pasted(named("Pulsar"), -6, -6)
            .pasted(named("Pentadecathlon"), 60, 63)
            .pasted(named("Blinker"), -65, 0);

    @Test
    void reachesAnyGenerationAsTheDefinitionDoes() {
        List<Moment> history = EngineContract.history(new Moment(COLLECTION, 7), 30);
        Oscillators oscillators = find(history.get(0)).orElseThrow();
        long far = 30 * 33_333_333_333_333_000L;
        for (int phase = 0; phase <= 30; phase++) {
            assertThat(oscillators.advance(history.get(0), far + phase))
                    .isEqualTo(new Moment(history.get(phase).board(), 7 + far + phase));
        }
    }

    @Test
    void samplesThePopulation() {
        Moment start = new Moment(COLLECTION, 0);
        RecordingWatcher jumped = new RecordingWatcher(1001, Long.MAX_VALUE);
        RecordingWatcher stepped = new RecordingWatcher(1001, Long.MAX_VALUE);
        find(start).orElseThrow().advance(start, 10_000, jumped);
        Engine.tiles().advance(start, 10_000, stepped);

        assertThat(jumped.samples).hasSize(9).isEqualTo(stepped.samples);
    }

    @Test
    void refusesABoardWithAShipOnItsWay() {
        assertThat(find(new Moment(COLLECTION.pasted(Boards.GLIDER, -3000, -3000), 0)))
                .isEmpty();
    }

    /** Small soups after a while are mostly oscillators, often close together, and sometimes not yet settled. */
    @ParameterizedTest
    @ValueSource(strings = {"B3/S23", "B36/S125", "B2-a/S12", "B345/S5", "B3678/S34678", "B01346/S023"})
    void whateverItAcceptsItRunsCorrectly(String rule) {
        Random random = new Random(1);
        int accepted = 0;
        for (int i = 0; i < 30; i++) {
            Box box = new Box(random.nextInt(-12, 0), random.nextInt(52, 64), 12, 12);
            Board soup = RandomFill.of(Board.empty(Edges.INFINITE).withAutomaton(Rule.parse(rule)), box, 0.4, random);
            Moment start = Engine.tiles().advance(new Moment(soup, 0), random.nextInt(400));
            Optional<Oscillators> oscillators = find(start);
            if (oscillators.isPresent()) {
                accepted++;
                int generations = random.nextInt(5000);
                assertThat(oscillators.get().advance(start, generations))
                        .isEqualTo(Engine.tiles().advance(start, generations));
            }
        }
        assertThat(accepted).isPositive();
    }

    @Test
    void theAutomaticEngineStopsRunningABoardOfOscillators() {
        MeteredEngine hashLife = new HashLifeEngine(1 << 26);
        MeteredEngine alone = new HashLifeEngine(1 << 26);
        Engine automatic = new AutomaticEngine(new TileEngine(1 << 26), hashLife, 1 << 26, 1e6);
        Moment start = new Moment(COLLECTION.pasted(named("Queen bee shuttle"), 20, -40), 0);

        assertThat(automatic.advance(start, 1L << 59)).isEqualTo(alone.advance(start, 1L << 59));
        assertThat(hashLife.work()).isLessThan(alone.work() / 2);
    }

    private static Optional<Oscillators> find(Moment start) {
        return Oscillators.of(start, 1e6, 1 << 26, CancellationToken.never());
    }

    private static Board named(String name) {
        return Library.find(name).orElseThrow().pattern().board();
    }
}

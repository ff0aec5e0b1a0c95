package life.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import life.core.Board;
import life.core.Edges;
import life.core.Moment;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds each engine to the contract. */
class EnginesTest {

    @Nested
    class Tiles extends EngineContract {
        Tiles() {
            super(Engine::tiles);
        }
    }

    @Nested
    class HashLife extends LeapingContract {
        HashLife() {
            super(Engine::hashLife);
        }

        @Test
        void refusesABoundedGridWithTheReason() {
            Moment torus = new Moment(Board.empty(Edges.wrap(30, 20)), 0);
            assertThatThrownBy(() -> engine.advance(torus, 1))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageContainingAll("infinite plane", "T30,20");
        }

        @Test
        void refusesLargerThanLifeAndThenRunsAnotherRule() {
            Moment wide = new Moment(Boards.GLIDER.withAutomaton(Boards.named("R2,C0,M1,S3..5,B3..4,NM")), 0);
            assertThatThrownBy(() -> engine.advance(wide, 1))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageContaining("Larger than Life");
            assertThat(engine.advance(new Moment(Boards.GLIDER, 0), 1).board()).isEqualTo(Boards.GLIDER.next());
        }
    }

    @Nested
    class HashLifeShortOfMemory extends EngineContract {
        private static final long BUDGET = 300_000;

        HashLifeShortOfMemory() {
            super(() -> new HashLifeEngine(BUDGET));
        }

        @Test
        void collectsItsGarbageAndCarriesOn() {
            Moment start = new Moment(Boards.soup(200, Edges.INFINITE), 0);
            HashLifeEngine roomy = new HashLifeEngine(1 << 28);
            HashLifeEngine cramped = new HashLifeEngine(BUDGET);
            assertThat(cramped.advance(start, 1500))
                    .isEqualTo(roomy.advance(start, 1500))
                    .isEqualTo(Engine.tiles().advance(start, 1500));
            assertThat(roomy.bytes()).isGreaterThan(5 * BUDGET);
            assertThat(cramped.bytes()).isLessThan(2 * BUDGET);
        }

        @ParameterizedTest
        @ValueSource(
                strings = {
                    "B3/S23",
                    "B3678/S34678",
                    "B026/S1",
                    "B0123478/S01234678",
                    "B2-a/S12",
                    "345/2/4",
                    "LifeHistory",
                    "LifeSuper"
                })
        void mixesCollectionsWithCancellationsAndSamples(String rule) {
            Random random = new Random(3);
            Engine tiles = Engine.tiles();
            Board soup = Boards.soup(rule.startsWith("B") ? 200 : 100, Edges.INFINITE);
            Moment now = new Moment(soup.withAutomaton(Boards.named(rule)), 1);
            while (now.generation() < 150) {
                RecordingWatcher interrupted = new RecordingWatcher(random.nextInt(3) * 11L, random.nextInt(12));
                Moment next = engine.advance(now, 1 + random.nextInt(80), interrupted);
                RecordingWatcher plain = new RecordingWatcher(interrupted.sampleInterval(), Long.MAX_VALUE);
                assertThat(next).isEqualTo(tiles.advance(now, next.generation() - now.generation(), plain));
                assertThat(interrupted.samples).isEqualTo(plain.samples);
                now = next;
            }
        }

        @Test
        void dropsItsTablesIfTheBoardAloneIsTooMuch() {
            HashLifeEngine cramped = new HashLifeEngine(BUDGET);
            Moment large = new Moment(Boards.soup(2048, Edges.INFINITE), 0);
            assertThatThrownBy(() -> cramped.advance(large, 1)).isInstanceOf(OutOfMemoryError.class);
            assertThat(cramped.bytes()).isZero();
            assertThat(cramped.advance(new Moment(Boards.GLIDER, 0), 4).board())
                    .isEqualTo(Boards.GLIDER.translated(1, 1));
        }
    }

    @Nested
    class Automatic extends LeapingContract {
        Automatic() {
            super(Engine::automatic);
        }
    }

    /** Its slices are tiny and its engines report random work, so it changes engine all the time. */
    @Nested
    class AutomaticWithRandomChoices extends EngineContract {
        AutomaticWithRandomChoices() {
            super(() ->
                    new AutomaticEngine(new RandomWork(Engine.tiles()), new RandomWork(Engine.hashLife()), 1 << 28, 1));
        }
    }

    private static final class RandomWork implements MeteredEngine {

        private final Engine engine;
        private final Random random = new Random(1);
        private long work;

        RandomWork(Engine engine) {
            this.engine = engine;
        }

        @Override
        public Moment advance(Moment start, long generations, Watcher watcher) {
            return engine.advance(start, generations, watcher);
        }

        @Override
        public long work() {
            work += random.nextInt(4) == 0 ? random.nextInt(100_000_000) : 1;
            return work;
        }

        @Override
        public void dropCaches() {}
    }
}

package life.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.function.LongUnaryOperator;
import life.core.Board;
import life.core.Moment;
import org.junit.jupiter.api.Test;

/** The choice of engine, on a clock that moves only by what each generation is said to cost. */
class AutomaticEngineTest {

    private static final long MILLISECOND = 1_000_000;
    private static final Moment GUN = new Moment(Boards.GLIDER_GUN, 0);

    private final Priced tiles = new Priced(Engine.tiles());
    private final Priced hashLife = new Priced(Engine.hashLife());
    private final Engine automatic = new AutomaticEngine(tiles, hashLife, () -> {}, this::spent);

    @Test
    void spendsLittleOnTheSlowerEngine() {
        hashLife.price = generation -> 10 * MILLISECOND;
        assertThat(automatic.advance(GUN, 10_000)).isEqualTo(Engine.tiles().advance(GUN, 10_000));
        assertThat(hashLife.spent).isPositive().isLessThan(tiles.spent / 10);
    }

    @Test
    void leavesAWrongFirstGuess() {
        hashLife.price = generation -> 10 * MILLISECOND;
        assertThat(automatic.advance(GUN, 20_000)).isEqualTo(Engine.tiles().advance(GUN, 20_000));
        assertThat(spent()).isLessThan(22_000 * MILLISECOND);
    }

    @Test
    void changesEngineBothWaysWithThePatternAndSamplesAsOne() {
        hashLife.price = generation -> generation > 1000 && generation < 9000 ? MILLISECOND / 10 : 10 * MILLISECOND;
        RecordingWatcher switched = new RecordingWatcher(7, Long.MAX_VALUE);
        RecordingWatcher plain = new RecordingWatcher(7, Long.MAX_VALUE);
        assertThat(automatic.advance(GUN, 14_000, switched))
                .isEqualTo(Engine.tiles().advance(GUN, 14_000, plain));
        assertThat(switched.samples).isEqualTo(plain.samples);
        assertThat(hashLife.generations).isGreaterThan(3000);
        assertThat(tiles.lastGeneration).isEqualTo(14_000);
    }

    @Test
    void learnsAcrossShortCalls() {
        hashLife.price = generation -> MILLISECOND / 10;
        runInShortCalls();
        assertThat(hashLife.generations).isGreaterThan(10 * tiles.generations);
    }

    @Test
    void looksPastAShortCallForWhatHashLifeCouldDo() {
        long fixedCost = 3 * MILLISECOND;
        Engine leaping = (start, generations, watcher) -> {
            hashLife.spent += fixedCost;
            hashLife.generations += generations;
            return hashLife.engine.advance(start, generations);
        };
        tiles.price = generation -> fixedCost / 128;
        Engine racing = new AutomaticEngine(tiles, leaping, () -> {}, this::spent);
        Moment now = GUN;
        for (int call = 0; call < 1000 && hashLife.generations == 0; call++) {
            now = racing.advance(now, 64);
        }
        long byTiles = tiles.generations;
        now = racing.advance(now, 64);
        assertThat(tiles.generations).isEqualTo(byTiles);
        assertThat(now.generation() % 64).isZero();
        assertThat(now).isEqualTo(Engine.tiles().advance(GUN, now.generation()));
    }

    @Test
    void neverHoldsUpAShortCallForLong() {
        hashLife.price = generation -> 5 * MILLISECOND;
        assertThat(runInShortCalls()).isLessThan(70 * MILLISECOND);
        assertThat(hashLife.spent).isPositive().isLessThan(tiles.spent / 20);
    }

    @Test
    void neverGivesAHugeRegularBoardToTiles() {
        Board field = Boards.field(Boards.GLIDER, 24);
        assertThat(automatic.advance(new Moment(field, 0), 1024).board()).isEqualTo(field.translated(256, 256));
        assertThat(tiles.spent).isZero();
    }

    @Test
    void turnsToHashLifeWhenTilesRunOutOfMemory() {
        Engine failing = (start, generations, watcher) -> {
            Engine.tiles().advance(start, 25, watcher);
            throw new OutOfMemoryError();
        };
        RecordingWatcher recorder = new RecordingWatcher(10, Long.MAX_VALUE);
        Moment end = new AutomaticEngine(failing, hashLife, () -> {}, this::spent).advance(GUN, 40, recorder);
        assertThat(end).isEqualTo(Engine.tiles().advance(GUN, 40));
        assertThat(recorder.samples).map(RecordingWatcher.Sample::generation).containsExactly(10L, 20L, 30L, 40L);
    }

    /** Gives the time of the longest call. */
    private long runInShortCalls() {
        Moment now = GUN;
        long longest = 0;
        for (int call = 0; call < 300; call++) {
            long before = spent();
            now = automatic.advance(now, 32);
            longest = Math.max(longest, spent() - before);
        }
        assertThat(now).isEqualTo(Engine.tiles().advance(GUN, 300 * 32));
        return longest;
    }

    private long spent() {
        return tiles.spent + hashLife.spent;
    }

    /** A real engine that is charged for each generation. */
    private static final class Priced implements Engine {
        final Engine engine;
        LongUnaryOperator price = generation -> MILLISECOND;
        long spent;
        long generations;
        long lastGeneration;

        Priced(Engine engine) {
            this.engine = engine;
        }

        @Override
        public Moment advance(Moment start, long wanted, Watcher watcher) {
            long done = 0;
            while (done < wanted && !watcher.isCancelled()) {
                done++;
                lastGeneration = start.generation() + done;
                spent += price.applyAsLong(lastGeneration);
                watcher.reached(lastGeneration);
            }
            generations += done;
            return engine.advance(start, done, samplesFor(watcher));
        }

        private static Watcher samplesFor(Watcher watcher) {
            return new Watcher() {
                @Override
                public boolean isCancelled() {
                    return false;
                }

                @Override
                public long sampleInterval() {
                    return watcher.sampleInterval();
                }

                @Override
                public void sampled(long generation, BigInteger population) {
                    watcher.sampled(generation, population);
                }
            };
        }
    }
}

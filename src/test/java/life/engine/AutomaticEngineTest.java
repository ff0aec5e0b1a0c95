package life.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.function.LongUnaryOperator;
import life.core.Board;
import life.core.Edges;
import life.core.Moment;
import life.engine.tile.TileUniverse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The choice of engine, judged by counted work and never by the clock. */
class AutomaticEngineTest {

    private static final long BUDGET = 1 << 28;

    /** A fleet of gliders that always covers about 256 tiles. */
    private static final Moment FLEET = new Moment(Boards.field(Boards.GLIDER.translated(30, 30), 10), 0);

    private static final long TILE_COST = (long) TileUniverse.workOfGeneration(256);

    /** Long enough that the price of warming up an engine is a small part of it. */
    private static final long LONG_RUN = 1 << 19;

    private final PricedEngine tiles = new PricedEngine(generation -> TILE_COST);

    @ParameterizedTest
    @ValueSource(doubles = {0.001, 0.1, 0.5, 0.9, 1.1, 1.5, 2, 3, 5, 10, 100})
    void needsLittleMoreThanTheBetterEngine(double hashLifeSlowdown) {
        PricedEngine hashLife = new PricedEngine(generation -> (long) (hashLifeSlowdown * TILE_COST));

        assertThat(automatic(tiles, hashLife).advance(FLEET, LONG_RUN)).isEqualTo(fleetAfter(LONG_RUN));
        assertThat((double) (tiles.work + hashLife.work))
                .isLessThan(1.35 * Math.min(1, hashLifeSlowdown) * TILE_COST * LONG_RUN);
    }

    @Test
    void givesHashLifeTimeToFillItsCache() {
        long warmUp = LONG_RUN / 20;
        PricedEngine hashLife = new PricedEngine(generation -> generation < warmUp ? 3 * TILE_COST : 1);
        automatic(tiles, hashLife).advance(FLEET, LONG_RUN);

        assertThat(tiles.work + hashLife.work).isLessThan(4 * warmUp * TILE_COST);
    }

    /** The run is so short that compiling a second engine would take longer than all of it. */
    @Test
    void keepsToOneEngineInAShortRun() {
        PricedEngine hashLife = new PricedEngine(generation -> generation < 4096 ? 4 * TILE_COST : 1);
        automatic(tiles, hashLife).advance(FLEET, 16_384);

        assertThat(tiles.work).isZero();
    }

    @Test
    void changesEngineBothWaysAndSamplesAsOne() {
        PricedEngine hashLife = new PricedEngine(generation -> generation < 40_000 ? TILE_COST / 10 : 50 * TILE_COST);
        RecordingWatcher switched = new RecordingWatcher(7000, Long.MAX_VALUE);
        RecordingWatcher plain = new RecordingWatcher(7000, Long.MAX_VALUE);

        assertThat(automatic(tiles, hashLife).advance(FLEET, LONG_RUN, switched))
                .isEqualTo(Engine.hashLife().advance(FLEET, LONG_RUN, plain));
        assertThat(switched.samples).isEqualTo(plain.samples);
        assertThat(hashLife.generations).isGreaterThan(30_000);
        assertThat(tiles.generations).isGreaterThan(80_000);
    }

    /** With more states, the number of tiles says little about their cost: one ant may be all that moves. */
    @ParameterizedTest
    @CsvSource({"300, 3000, 23", "300, 3000, 20", "300, 100, 23", "300000, 3000, 23"})
    void measuresTheCostOfMultiStateTiles(long tileCost, long hashLifeCost, int exponent) {
        long generations = 1L << exponent;
        Moment start = FLEET.with(FLEET.board().withAutomaton(Boards.named("LifeInvestigator")));
        PricedEngine pricedTiles = new PricedEngine(generation -> tileCost);
        PricedEngine hashLife = new PricedEngine(generation -> hashLifeCost);
        automatic(pricedTiles, hashLife).advance(start, generations);

        assertThat(pricedTiles.work + hashLife.work).isLessThan(2 * Math.min(tileCost, hashLifeCost) * generations);
    }

    /** An ant's trail grows, and the cost of stepping the ant does not. */
    @Test
    void expectsMultiStateTilesToCostTheSameOnALargerBoard() {
        Board small = Boards.field(Boards.GLIDER, 8).withAutomaton(Boards.named("LifeInvestigator"));
        Board large = FLEET.board().withAutomaton(small.automaton());
        EngineSelector selector = new EngineSelector(small, tiles, tiles);
        selector.recordTileSlice(1000, 400_000, small);
        selector.recordHashLifeStep(1000, 900_000);
        selector.recordHashLifeSlice(1000, 900_000, large);

        assertThat(selector.costPerGeneration()).isEqualTo(400);
    }

    @Test
    void leavesAMultiStateSoupToTiles() {
        MeteredEngine realTiles = new TileEngine(BUDGET);
        MeteredEngine hashLife = new HashLifeEngine(BUDGET);
        Board soup = Boards.soup(512, Edges.INFINITE).withAutomaton(Boards.named("LifeHistory"));
        automatic(realTiles, hashLife).advance(new Moment(soup, 0), 2000);

        assertThat(hashLife.work()).isZero();
    }

    @Test
    void findsTheBetterEngineAcrossShortCalls() {
        PricedEngine hashLife = new PricedEngine(generation -> TILE_COST / 10);
        Engine automatic = automatic(tiles, hashLife);
        Moment now = FLEET;
        for (int call = 0; call < 2000; call++) {
            now = automatic.advance(now, 256);
        }

        assertThat(now).isEqualTo(fleetAfter(2000 * 256));
        assertThat(hashLife.generations).isGreaterThan(5 * tiles.generations);
    }

    /** The window starts with single generations, and at Max it soon asks for a distant one. */
    @Test
    void turnsToHashLifeAsSoonAsTheTargetIsDistant() {
        PricedEngine mostlyAsleep = new PricedEngine(generation -> TILE_COST / 100);
        PricedEngine hashLife = new PricedEngine(generation -> generation < 10_000 ? TILE_COST : 1);
        Engine automatic = automatic(mostlyAsleep, hashLife);
        automatic.advance(automatic.advance(FLEET, 1), 1 << 24);

        assertThat(mostlyAsleep.generations).isOne();
    }

    @Test
    void leavesChaosToTiles() {
        MeteredEngine realTiles = new TileEngine(BUDGET);
        MeteredEngine hashLife = new HashLifeEngine(BUDGET);
        automatic(realTiles, hashLife).advance(new Moment(Boards.soup(1024, Edges.INFINITE), 0), 1000);

        assertThat(hashLife.work()).isLessThan(realTiles.work() / 10);
    }

    @Test
    void neverGivesAHugeRegularBoardToTiles() {
        Board field = Boards.field(Boards.GLIDER, 24);
        Moment end = automatic(tiles, new HashLifeEngine(BUDGET)).advance(new Moment(field, 0), 1024);

        assertThat(end.board()).isEqualTo(field.translated(256, 256));
        assertThat(tiles.work).isZero();
    }

    @Test
    void turnsToHashLifeWhenTilesRunOutOfMemory() {
        assertRunsTheGun(automatic(new OutOfMemoryEngine(), new HashLifeEngine(BUDGET)), 40, 10);
    }

    @Test
    void turnsToTilesWhenHashLifeRunsOutOfMemory() {
        OutOfMemoryEngine hashLife = new OutOfMemoryEngine();
        assertRunsTheGun(automatic(new TileEngine(BUDGET), hashLife), 16_000, 2000);
        assertThat(hashLife.calls).isOne();
    }

    private static void assertRunsTheGun(Engine engine, long generations, long interval) {
        Moment gun = new Moment(Boards.GLIDER_GUN, 0);
        RecordingWatcher watcher = new RecordingWatcher(interval, Long.MAX_VALUE);
        RecordingWatcher plain = new RecordingWatcher(interval, Long.MAX_VALUE);
        assertThat(engine.advance(gun, generations, watcher))
                .isEqualTo(Engine.tiles().advance(gun, generations, plain));
        assertThat(watcher.samples).isEqualTo(plain.samples);
    }

    private static Engine automatic(MeteredEngine tiles, MeteredEngine hashLife) {
        return new AutomaticEngine(tiles, hashLife, BUDGET, 20e6);
    }

    private static Moment fleetAfter(long generations) {
        return new Moment(FLEET.board().translated(generations / 4, generations / 4), generations);
    }

    /** Gives true boards, in steps of 64 generations, but reports the work that a price list says. */
    private static final class PricedEngine implements MeteredEngine {

        private final Engine engine = Engine.hashLife();
        private final LongUnaryOperator price;
        long work;
        long generations;

        PricedEngine(LongUnaryOperator price) {
            this.price = price;
        }

        @Override
        public Moment advance(Moment start, long wanted, Watcher watcher) {
            long done = 0;
            while (done < wanted && !watcher.isCancelled()) {
                long step = Math.min(64, wanted - done);
                done += step;
                work += step * price.applyAsLong(start.generation() + done);
                watcher.reached(start.generation() + done);
            }
            generations += done;
            return engine.advance(start, done, samplesOnly(watcher));
        }

        @Override
        public long work() {
            return work;
        }

        @Override
        public void dropCaches() {}
    }

    /** Runs out of memory after 25 generations. */
    private static final class OutOfMemoryEngine implements MeteredEngine {

        int calls;

        @Override
        public Moment advance(Moment start, long generations, Watcher watcher) {
            calls++;
            Engine.tiles().advance(start, 25, samplesOnly(watcher));
            throw new OutOfMemoryError();
        }

        @Override
        public long work() {
            return 0;
        }

        @Override
        public void dropCaches() {}
    }

    private static Watcher samplesOnly(Watcher watcher) {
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

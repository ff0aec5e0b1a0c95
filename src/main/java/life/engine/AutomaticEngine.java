package life.engine;

import java.util.Optional;
import life.core.Moment;
import life.engine.tile.TileUniverse;
import org.jspecify.annotations.Nullable;

/**
 * Runs a board in slices, each with the engine that the {@link EngineSelector} chooses. Slices grow with the run, so
 * there are few of them. If the pattern stays in one place, it also tries to split it into {@link Oscillators}.
 *
 * <p>A run continues across calls for as long as each starts from the last result.
 */
final class AutomaticEngine implements Engine {

    /** The least {@linkplain MeteredEngine work} that one engine does before the choice is made again. */
    private static final double SHORTEST_SLICE = 20e6;

    /**
     * The generations between two checks for a repeat on a bounded grid. It is large so that the checks cost little,
     * and is a multiple of the periods of the common oscillators.
     */
    private static final long COMPARISON_STRIDE = 960;

    private final MeteredEngine tiles;
    private final MeteredEngine hashLife;
    private final Engine bounded;
    private final long budget;
    private final double shortestSlice;
    private @Nullable Run run;

    /** An engine that takes at most about this many bytes. HashLife gets two thirds, since its indexes grow by copying. */
    AutomaticEngine(long budget) {
        this(new TileEngine(budget), new HashLifeEngine(budget / 3 * 2), budget, SHORTEST_SLICE);
    }

    AutomaticEngine(MeteredEngine tiles, MeteredEngine hashLife, long budget, double shortestSlice) {
        this.tiles = tiles;
        this.hashLife = hashLife;
        this.bounded = new CycleSkippingEngine(tiles, COMPARISON_STRIDE);
        this.budget = budget;
        this.shortestSlice = shortestSlice;
    }

    @Override
    public Moment advance(Moment start, long generations, Watcher watcher) {
        if (!HashLifeEngine.canRun(start.board())) {
            hashLife.dropCaches();
            return bounded.advance(start, generations, watcher);
        }
        SlicedAdvance advance = new SlicedAdvance(start, generations, watcher);
        if (advance.isFinished()) {
            return start;
        }
        if (run == null || !Stepper.continuesFrom(start, run.now)) {
            run = new Run(start);
        }
        return run.finish(advance, watcher);
    }

    /** What is known about one board and the generations that have followed from it. */
    private final class Run {

        private final EngineSelector selector;
        private final OscillatorSearch search;
        private Moment now;
        private boolean hashLifeFits = true;

        /** The number of tiles that the whole budget holds. */
        private final long tileCapacity;

        /** The size at which the tile engine runs out of memory. */
        private long tooManyTiles;

        /** The work of the tile engine since HashLife last ran. */
        private double tileWork;

        Run(Moment start) {
            this.selector = new EngineSelector(start.board(), tiles, hashLife);
            this.search = new OscillatorSearch(start, 2.5 * shortestSlice, budget / 6);
            this.tileCapacity = (long) (TileUniverse.tilesIn(budget) / TileUniverse.memoryFactor(start.board()));
            this.tooManyTiles = tileCapacity;
            this.now = start;
        }

        Moment finish(SlicedAdvance advance, Watcher watcher) {
            selector.beginAdvance(advance.longestStep());
            while (!advance.isFinished()) {
                double stepCost = selector.costPerGeneration() * (double) advance.longestStep();
                Optional<Oscillators> oscillators = search.find(now, selector.spent(), stepCost, watcher::isCancelled);
                if (oscillators.isPresent()) {
                    advance.run(oscillators.get(), Watcher.NONE);
                } else if (!tilesFit() || (hashLifeFits && selector.choosesHashLife(advance.remaining()))) {
                    runHashLife(advance);
                } else {
                    runTiles(advance);
                }
                now = advance.now();
            }
            return now;
        }

        private boolean tilesFit() {
            return tileCount() < tooManyTiles;
        }

        private long tileCount() {
            return now.board().planes().occupied().root().leafCount();
        }

        private void runTiles(SlicedAdvance advance) {
            if (selector.isHashLifeFarBehind() || tileCount() > tileCapacity / 3) {
                hashLife.dropCaches();
            }
            long before = tiles.work();
            double limit = Math.max(shortestSlice / 4 + 4 * selector.tileConversion(), 2 * tileWork);
            try {
                advance.run(tiles, () -> tiles.work() - before >= limit);
            } catch (OutOfMemoryError full) {
                tooManyTiles = tileCount() / 2;
                return;
            }
            long work = tiles.work() - before;
            tileWork += (double) work;
            selector.recordTileSlice(generationsIn(advance), work, advance.now().board());
        }

        private void runHashLife(SlicedAdvance advance) {
            tiles.dropCaches();
            tileWork = 0;
            HashLifeLimit limit = new HashLifeLimit(advance);
            try {
                advance.run(hashLife, limit);
            } catch (OutOfMemoryError full) {
                if (!tilesFit()) {
                    throw full;
                }
                hashLifeFits = false;
                return;
            }
            selector.recordHashLifeSlice(
                    generationsIn(advance), limit.work(), advance.now().board());
        }

        private long generationsIn(SlicedAdvance advance) {
            return advance.now().generation() - now.generation();
        }

        /**
         * Ends a HashLife slice when it has fallen further behind the tile engine than the selector allows, or has done
         * three times as much work as the whole run before it. At four times that work, it ends even within a step.
         */
        private final class HashLifeLimit implements Watcher {

            private final long before = hashLife.work();
            private final double limit = Math.max(shortestSlice, 3 * selector.spent());
            private final long target;
            private long lastGeneration = now.generation();
            private long lastWork;
            private boolean hasEnded;

            HashLifeLimit(SlicedAdvance advance) {
                target = now.generation() + advance.remaining();
            }

            long work() {
                return hashLife.work() - before;
            }

            @Override
            public void reached(long generation) {
                selector.recordHashLifeStep(generation - lastGeneration, work() - lastWork);
                lastGeneration = generation;
                lastWork = work();
                long done = generation - now.generation();
                hasEnded |= lastWork >= limit
                        || (tilesFit() && !selector.isWithinAllowance((double) lastWork, done, target - generation));
            }

            @Override
            public boolean isCancelled() {
                return hasEnded || work() >= 4 * limit;
            }
        }
    }
}

package life.engine;

import life.core.Board;
import life.core.rule.RuleFile;
import life.core.tools.BoardMemory;
import life.core.tree.Leaf;
import life.engine.tile.TileUniverse;

/**
 * Decides when a run uses HashLife and when it uses tiles. All amounts are {@linkplain MeteredEngine work}.
 *
 * <p>The tile engine's cost is predictable: a fixed amount for each awake tile in each generation. HashLife's is not:
 * it is slow until it has cached the parts of a pattern, and may then be millions of times faster. So HashLife is
 * treated as an investment. Its <em>loss</em> is the work that it has done, less what tiles would have needed for the
 * same generations. It keeps running while that loss is within an <em>allowance</em>, which is a fraction of what tiles
 * would need for the work that lies ahead. The fraction is HashLife's present speed relative to stepping every tile, kept
 * between 1/32 and 2/5. So a chaotic pattern, on which HashLife is 30 times slower, loses about 3%, while a machine gets
 * time to fill the cache. Every slice advances the same board, so no generation is computed twice.
 *
 * <p>With more than two states, the tile engine's cost cannot be predicted from the board: one ant may be all that moves
 * among thousands of tiles. It is then taken to be the least possible until tiles have run, so that they get a trial
 * unless HashLife is faster still. From then on it is what tiles last cost, however much the board has grown.
 */
final class EngineSelector {

    private static final double SMALLEST_FRACTION = 1.0 / 32;
    private static final double LARGEST_FRACTION = 0.4;

    /** A run may be cancelled, so the allowance counts at most this much work ahead, plus the useful work so far. */
    private static final double FORESEEABLE_WORK = 1.5e9;

    /** The work of moving a two-state tile's cells into either engine and out again. */
    private static final double CONVERSION_PER_TILE = 2500;

    /** What an engine loses while the JIT compiles it. It is the price of changing to an engine that has not run. */
    private static final double WARM_UP = 400e6;

    /** The tile engine's work for a generation in which one cell of a multi-state automaton changes. */
    private static final double LEAST_TILE_COST = 250;

    /** How many times slower than tiles HashLife is on cells that it has not seen before. */
    private static final double UNCACHED_SLOWDOWN = 6;

    private static final long CELLS_PER_SOUP_TILE = 512;

    private final MeteredEngine tileEngine;
    private final MeteredEngine hashLife;
    private final double conversionPerTile;

    /** The work of the tile engine for an awake tile in one generation. */
    private final double costPerAwakeTile;

    /** The fraction of the first board's tiles that differ from each other. HashLife handles only those. */
    private final double distinctFraction;

    private final boolean hasTwoStates;
    private boolean looksLikeSoup;
    private long tiles;

    /** The work for each generation of the latest step of HashLife, or 0 before the first. */
    private double measuredHashLifeCost;

    /** The work for each generation of the latest slice of tiles, or an estimate before the first. */
    private double lastTileCost;

    /** The number of tiles for which that cost holds. */
    private double tilesAtLastCost;

    private boolean tileCostIsKnown;
    private double loss;
    private double spent;
    private double spentBeforeAdvance;
    private long longestStep;
    private boolean tilesAreLoaded;
    private boolean hashLifeIsLoaded;

    /** A selector for a run that starts from this board. */
    EngineSelector(Board board, MeteredEngine tileEngine, MeteredEngine hashLife) {
        this.tileEngine = tileEngine;
        this.hashLife = hashLife;
        tiles = tilesOf(board);
        costPerAwakeTile = TileUniverse.workFactor(board) * TileUniverse.workOfGeneration(tiles) / tiles;
        hasTwoStates = board.automaton().states() == 2;
        lastTileCost = hasTwoStates ? tiles * costPerAwakeTile : LEAST_TILE_COST;
        tilesAtLastCost = (double) tiles;
        tileCostIsKnown = hasTwoStates;
        conversionPerTile = CONVERSION_PER_TILE * TileUniverse.memoryFactor(board);
        distinctFraction = Math.min(1, (1 + (double) BoardMemory.bytes(board) / Leaf.BYTES) / tiles);
        looksLikeSoup = isSoup(board);
    }

    /** Starts a call of {@link Engine#advance}, in which HashLife may skip at most so many generations at once. */
    void beginAdvance(long longestStepAllowed) {
        spentBeforeAdvance = spent;
        longestStep = longestStepAllowed;
    }

    /** The work of the whole run so far. */
    double spent() {
        return spent;
    }

    /** The work for each generation of the engine that is faster at present. */
    double costPerGeneration() {
        return Math.min(hashLifeCost(), tileCost());
    }

    /** The work of loading the present board into tiles. */
    double tileConversion() {
        return tiles * conversionPerTile;
    }

    /** Whether HashLife is so slow that its cached results cannot be in use. */
    boolean isHashLifeFarBehind() {
        return hashLifeCost() > UNCACHED_SLOWDOWN * tiles * costPerAwakeTile;
    }

    /** Whether the next slice should use HashLife. */
    boolean choosesHashLife(long remaining) {
        boolean needsWarmUp = hashLife.work() == 0 && (tileEngine.work() > 0 || favoursTiles());
        if (needsWarmUp && WARM_UP > workAhead(remaining) * (favoursTiles() ? SMALLEST_FRACTION : LARGEST_FRACTION)) {
            return false;
        }
        double start = distinctFraction * tileConversion() + StepSizeController.FIRST_STEP * hashLifeCost();
        // A new attempt must be able to afford the loss so far a second time, so attempts grow longer and rarer.
        return isWithinAllowance(hashLifeIsLoaded ? 0 : Math.max(loss, start), 0, remaining);
    }

    /** Whether HashLife may go on, after a further amount of work has advanced so many generations. */
    boolean isWithinAllowance(double work, long generations, long remaining) {
        double relativeSpeed = tiles * costPerAwakeTile / hashLifeCost() * Math.min(1, longestStep / 8.0);
        double fraction = Math.max(SMALLEST_FRACTION, Math.min(LARGEST_FRACTION, relativeSpeed));
        double allowance = fraction * Math.min(workAhead(remaining), FORESEEABLE_WORK + spent - loss);
        return loss + work - generations * tileCost() <= allowance + tileStart();
    }

    /** Updates HashLife's speed from one step. A step shorter than the base case costs as much as a whole one. */
    void recordHashLifeStep(long generations, long work) {
        measuredHashLifeCost = Math.max(1.0, (double) work) / (double) Math.max(8, generations);
    }

    void recordHashLifeSlice(long generations, long work, Board end) {
        double conversion = hashLifeIsLoaded ? 0 : distinctFraction * tileConversion();
        if (generations == 0 && !hashLifeIsLoaded) {
            measuredHashLifeCost = Math.max(hashLifeCost(), (double) work / StepSizeController.FIRST_STEP);
        }
        tiles = tilesOf(end);
        // A pattern that stays within one tile can keep HashLife busy only by being chaotic.
        looksLikeSoup = isSoup(end) || tiles == 1;
        loss = Math.max(0, loss + conversion + work - generations * tileCost());
        spent += conversion + work;
        hashLifeIsLoaded = true;
        tilesAreLoaded = false;
    }

    void recordTileSlice(long generations, long work, Board end) {
        long tilesBefore = tiles;
        tiles = tilesOf(end);
        if (generations > 0) {
            lastTileCost = (double) work / generations;
            tilesAtLastCost = (tilesBefore + tiles) / 2.0;
            if (!tileCostIsKnown) {
                tileCostIsKnown = true;
                // The loss was counted as if tiles had the least possible cost, so it is scaled down.
                loss *= Math.min(1, LEAST_TILE_COST / Math.max(1, tileCost()));
            }
        }
        spent += (double) work;
        hashLifeIsLoaded = false;
        tilesAreLoaded = true;
    }

    /** The work of changing to the tile engine. */
    private double tileStart() {
        if (tilesAreLoaded || favoursTiles()) {
            return tilesAreLoaded ? 0 : tileConversion();
        }
        if (!tileCostIsKnown) {
            // A trial is short, so it is charged no warm-up.
            // It may well fail, so it waits until its conversion is a small fraction of the loss.
            return tileConversion() / SMALLEST_FRACTION;
        }
        return tileConversion() + (tileEngine.work() == 0 && hashLife.work() > 0 ? WARM_UP : 0);
    }

    /** Whether HashLife has so little chance that tiles are expected to run in any case. */
    private boolean favoursTiles() {
        return looksLikeSoup || longestStep < StepSizeController.FIRST_STEP;
    }

    /**
     * The work that tiles would need for the rest of the run. If earlier calls have advanced this board, later calls
     * are expected to do as much again.
     */
    private double workAhead(long remaining) {
        return remaining * tileCost() + spentBeforeAdvance;
    }

    private double hashLifeCost() {
        return measuredHashLifeCost > 0 ? measuredHashLifeCost : UNCACHED_SLOWDOWN * distinctFraction * tileCost();
    }

    private double tileCost() {
        return hasTwoStates ? lastTileCost * tiles / tilesAtLastCost : lastTileCost;
    }

    /** A dense board is taken to be a soup, except under a rule file, whose machines are dense too. */
    private static boolean isSoup(Board board) {
        return !(board.automaton() instanceof RuleFile)
                && board.living().populationAsLong() / tilesOf(board) > CELLS_PER_SOUP_TILE;
    }

    private static long tilesOf(Board board) {
        long leaves = board.planes().occupied().root().leafCount();
        return leaves <= 4 && TileEngine.fitsInOneTile(board) ? 1 : Math.max(1, leaves);
    }
}

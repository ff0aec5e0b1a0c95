package life.engine.tile;

import java.util.BitSet;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import life.core.Board;
import life.core.Edges;
import life.core.Moment;
import life.core.Rule;
import life.core.tree.Quadtree;
import life.engine.tile.kernel.KernelSelector;
import life.engine.tile.kernel.TileKernel;

/**
 * A board held as tiles, under one rule and within one set of edges. It is for one thread at a time, and must not be
 * used again once a call has thrown.
 */
public final class TileUniverse {

    /** Fewer tiles than this are stepped sooner than they are handed to another core. */
    private static final int TILES_PER_WORKER = 128;

    /** About a tenth of a millisecond's work. */
    private static final int TILES_PER_BURST = 2048;

    /** This many blank tiles are not worth the trouble of dropping. */
    private static final int FEW_TILES = 128;

    private static final int STEPS_BETWEEN_COMPACTIONS = 256;

    /** Gives the kernel for one generation of some tiles, in a run of some generations. */
    @FunctionalInterface
    interface KernelSource {
        TileKernel kernelFor(int tiles, long generations);
    }

    private final Rule rule;
    private final Edges edges;
    private final List<Boolean> backgrounds;
    private final List<KernelSource> kernels;
    private final TileGrid tiles;
    private final TileStepper stepper;
    private final QuadtreeSync sync;
    private final List<PopulationCounter> counters;
    private long expectedGenerations;
    private long steps;
    private int compactedSize;

    /** An empty universe into which this moment can be loaded. */
    public TileUniverse(Moment moment) {
        this(
                moment,
                visibleRule -> KernelSelector.of(visibleRule)::fastestFor,
                new ParallelFor(Runtime.getRuntime().availableProcessors(), TILES_PER_WORKER),
                Runtime.getRuntime().maxMemory() / TileGrid.BYTES_PER_TILE);
    }

    TileUniverse(Moment moment, Function<Rule, KernelSource> sources, ParallelFor parallel, long maxTiles) {
        rule = moment.board().rule();
        edges = moment.board().edges();
        backgrounds = List.of(rule.backgroundAt(moment.generation()), rule.backgroundAt(moment.generation() + 1));
        kernels = List.of(
                sources.apply(rule.against(backgrounds.get(0))), sources.apply(rule.against(backgrounds.get(1))));
        GhostCells ghostCells = new GhostCells(edges);
        tiles = new TileGrid(ghostCells, maxTiles);
        stepper = new TileStepper(tiles, ghostCells, parallel);
        sync = new QuadtreeSync(tiles, stepper);
        counters = List.of(new PopulationCounter(tiles, parallel, 0), new PopulationCounter(tiles, parallel, 1));
    }

    /** Whether a board has this rule, edges and present background, and enough cells to make use of the tiles. */
    public boolean canReuseFor(Board board) {
        return rule.equals(board.rule())
                && edges.equals(board.edges())
                && backgrounds.get(stepper.phase()) == board.isBackgroundAlive()
                && (tiles.slots() - FEW_TILES) / Directions.COUNT
                        <= board.tree().root().population();
    }

    /**
     * Takes on the cells of a board that {@link #canReuseFor} it, at the cost of what differs from its own.
     *
     * @return false if it was cancelled, after which only another load may follow
     * @throws OutOfMemoryError at once, if the cells cover more tiles than memory can hold
     */
    public boolean load(Quadtree cells, BooleanSupplier cancelled) {
        boolean complete = sync.load(cells, cancelled);
        counters.get(stepper.phase()).markStale(stepper.awake());
        if (steps == 0) {
            compactedSize = tiles.slots(); // The first load lays the tiles out as tidying would.
        }
        return complete;
    }

    /** Says how long the coming run is meant to be, which decides whether a faster kernel is worth preparing. */
    public void expect(long generations) {
        expectedGenerations = generations;
    }

    /** Advances for a moment, by at least one generation and at most those given, and returns how many it was. */
    public long advance(long generations) {
        long done = 0;
        for (int work = 0; done < generations && work < TILES_PER_BURST; done++) {
            int awake = stepper.awake().cardinality();
            if (awake == 0) {
                stepper.skip(generations - done);
                return generations;
            }
            step(awake);
            work += awake;
        }
        return done;
    }

    public long population() {
        return counters.get(stepper.phase()).population();
    }

    /** The present cells. They share with the tree last loaded or returned every subtree that has not changed. */
    public Quadtree tree() {
        return sync.tree();
    }

    private void step(int awake) {
        BitSet changing = stepper.awake();
        sync.markStale(changing);
        counters.get(1 - stepper.phase()).markStale(changing);
        stepper.step(kernels.get(stepper.phase()).kernelFor(awake, expectedGenerations));
        if (++steps % STEPS_BETWEEN_COMPACTIONS == 0 && tiles.slots() > compactedSize + compactedSize / 4 + FEW_TILES) {
            compact();
        }
    }

    private void compact() {
        stepper.compact();
        sync.reset();
        for (PopulationCounter counter : counters) {
            counter.reset();
        }
        compactedSize = tiles.slots();
    }
}

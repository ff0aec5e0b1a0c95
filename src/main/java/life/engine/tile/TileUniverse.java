package life.engine.tile;

import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Edges;
import life.core.Moment;
import life.core.Rule;
import life.core.tree.Quadtree;
import life.engine.tile.kernel.KernelSelector;
import life.engine.tile.kernel.TileKernel;

/**
 * The state of the tile engine for one rule and grid. It is for one thread at a time, and must not be used again after
 * a call has thrown.
 */
public final class TileUniverse {

    /** With fewer tiles than this per worker, handing work to another core costs more than it saves. */
    private static final int TILES_PER_WORKER = 128;

    /** The tile steps that one call of {@link #advance} makes: about 0.1 ms of work. */
    private static final int TILES_PER_BURST = 2048;

    /** Up to this many blank tiles are kept, because compacting would cost more than they do. */
    private static final int FEW_TILES = 128;

    private static final int STEPS_BETWEEN_COMPACTIONS = 256;

    /** Chooses the kernel for a generation of so many tiles, in a run of so many generations. */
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

    /** Whether a board has the same rule, edges and background, and is not so small that most tiles would be wasted. */
    public boolean canReuseFor(Board board) {
        return rule.equals(board.rule())
                && edges.equals(board.edges())
                && backgrounds.get(stepper.phase()) == board.isBackgroundAlive()
                && (tiles.slots() - FEW_TILES) / Directions.COUNT
                        <= board.tree().root().population();
    }

    /**
     * Loads the cells of a board for which {@link #canReuseFor} is true. Only leaves that differ are loaded.
     *
     * @return false if it was cancelled, in which case the next call must be another load
     * @throws OutOfMemoryError before allocating, if the cells cover more tiles than the memory limit allows
     */
    public boolean load(Quadtree cells, CancellationToken token) {
        boolean complete = sync.load(cells, token);
        counters.get(stepper.phase()).markStale(stepper.awake());
        if (steps == 0) {
            compactedSize = tiles.slots(); // The first load creates the tiles in reading order, as compacting does.
        }
        return complete;
    }

    /** Sets the expected length of the run, which decides whether the vector kernel is worth compiling. */
    public void expect(long generations) {
        expectedGenerations = generations;
    }

    /** Advances for about 0.1 ms, by at least one generation and at most those given. Returns how many it advanced. */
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

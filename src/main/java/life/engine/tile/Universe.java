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
import life.engine.tile.kernel.Kernel;
import life.engine.tile.kernel.Kernels;

/**
 * A board held as tiles, under one rule and within one set of edges. It is for one thread at a time, and must not be
 * used again once a call has thrown.
 */
public final class Universe {

    /** Fewer tiles than this are stepped sooner than they are handed to another core. */
    private static final int TILES_PER_WORKER = 128;

    /** About a tenth of a millisecond's work. */
    private static final int TILES_PER_BURST = 2048;

    /** This many blank tiles are not worth the trouble of dropping. */
    private static final int FEW_TILES = 128;

    private static final int STEPS_BETWEEN_TIDYING = 256;

    /** Gives the kernel for one generation of some tiles, in a run of some generations. */
    @FunctionalInterface
    interface KernelSource {
        Kernel kernelFor(int tiles, long generations);
    }

    private final Rule rule;
    private final Edges edges;
    private final List<Boolean> backgrounds;
    private final List<KernelSource> kernels;
    private final Mosaic tiles;
    private final Stepper stepper;
    private final Mirror mirror;
    private final List<Tally> censuses;
    private long expectedGenerations;
    private long steps;
    private int tidySize;

    /** An empty universe into which this moment can be loaded. */
    public Universe(Moment moment) {
        this(
                moment,
                visibleRule -> Kernels.of(visibleRule)::fastestFor,
                new Crew(Runtime.getRuntime().availableProcessors(), TILES_PER_WORKER),
                Runtime.getRuntime().maxMemory() / Mosaic.BYTES_PER_TILE);
    }

    Universe(Moment moment, Function<Rule, KernelSource> sources, Crew crew, long maxTiles) {
        rule = moment.board().rule();
        edges = moment.board().edges();
        backgrounds = List.of(rule.backgroundAt(moment.generation()), rule.backgroundAt(moment.generation() + 1));
        kernels = List.of(
                sources.apply(rule.against(backgrounds.get(0))), sources.apply(rule.against(backgrounds.get(1))));
        Border border = new Border(edges);
        tiles = new Mosaic(border, maxTiles);
        stepper = new Stepper(tiles, border, crew);
        mirror = new Mirror(tiles, stepper);
        censuses = List.of(new Tally(tiles, crew, 0), new Tally(tiles, crew, 1));
    }

    /** Whether a board has this rule, edges and present background, and enough cells to make use of the tiles. */
    public boolean suits(Board board) {
        return rule.equals(board.rule())
                && edges.equals(board.edges())
                && backgrounds.get(stepper.phase()) == board.isBackgroundAlive()
                && (tiles.slots() - FEW_TILES) / Directions.COUNT
                        <= board.tree().root().population();
    }

    /**
     * Takes on the cells of a board that {@link #suits} it, at the cost of what differs from its own.
     *
     * @return false if it was cancelled, after which only another load may follow
     * @throws OutOfMemoryError at once, if the cells cover more tiles than memory can hold
     */
    public boolean load(Quadtree cells, BooleanSupplier cancelled) {
        boolean complete = mirror.load(cells, cancelled);
        censuses.get(stepper.phase()).markStale(stepper.awake());
        if (steps == 0) {
            tidySize = tiles.slots(); // The first load lays the tiles out as tidying would.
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
        return censuses.get(stepper.phase()).population();
    }

    /** The present cells. They share with the tree last loaded or returned every subtree that has not changed. */
    public Quadtree tree() {
        return mirror.tree();
    }

    private void step(int awake) {
        BitSet changing = stepper.awake();
        mirror.markStale(changing);
        censuses.get(1 - stepper.phase()).markStale(changing);
        stepper.step(kernels.get(stepper.phase()).kernelFor(awake, expectedGenerations));
        if (++steps % STEPS_BETWEEN_TIDYING == 0 && tiles.slots() > tidySize + tidySize / 4 + FEW_TILES) {
            tidy();
        }
    }

    private void tidy() {
        stepper.tidy();
        mirror.reset();
        for (Tally census : censuses) {
            census.reset();
        }
        tidySize = tiles.slots();
    }
}

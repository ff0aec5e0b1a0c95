package life.engine.tile;

import java.util.BitSet;
import java.util.List;
import life.concurrent.CancellationToken;
import life.concurrent.ParallelFor;
import life.core.Board;
import life.core.Edges;
import life.core.Moment;
import life.core.rule.Automaton;
import life.core.tree.BitPlanes;

/**
 * The state of the tile engine for one automaton and grid. It is for one thread at a time, and must not be used again after
 * a call has thrown.
 */
public final class TileUniverse {

    private static final int CORES = Runtime.getRuntime().availableProcessors();

    /** The bookkeeping of a generation. A single tile is stepped without it. */
    private static final double WORK_PER_GENERATION = 60;

    private static final double WORK_PER_TILE = 70;

    /** With fewer tiles than this per worker, handing work to another core costs more than it saves. */
    private static final int TILES_PER_WORKER = 128;

    /** The tile steps that one call of {@link #advance} makes under Conway's rule: about 0.1 ms of work. */
    private static final int TILES_PER_BURST = 2048;

    /** Up to this many blank tiles are kept, because removing them would cost more than they do. */
    private static final int FEW_TILES = 128;

    private static final int STEPS_BETWEEN_SWEEPS = 256;

    private final Automaton automaton;
    private final Edges edges;
    private final List<Boolean> backgrounds;
    private final TileStorage cells;
    private final TileGrid tiles;
    private final TileStepper stepper;
    private final QuadtreeSync sync;
    private final List<PopulationCounter> counters;
    private long expectedGenerations;
    private long steps;
    private long work;
    private int sweptSize;

    /** An empty universe for this moment's rule and edges, whose tiles take at most about {@code budget} bytes. */
    public TileUniverse(Moment moment, long budget) {
        this(moment, TileStorage.of(moment), new ParallelFor(CORES, TILES_PER_WORKER), budget);
    }

    TileUniverse(Moment moment, TileStorage emptyCells, ParallelFor parallel, long budget) {
        automaton = moment.board().automaton();
        edges = moment.board().edges();
        backgrounds =
                List.of(automaton.backgroundAt(moment.generation()), automaton.backgroundAt(moment.generation() + 1));
        cells = emptyCells;
        GhostCells ghostCells = new GhostCells(edges);
        tiles = new TileGrid(cells, ghostCells, budget / (TileGrid.BYTES_PER_TILE + cells.bytesPerTile()));
        stepper = new TileStepper(tiles, ghostCells, parallel);
        sync = new QuadtreeSync(tiles, stepper);
        counters = List.of(new PopulationCounter(tiles, parallel, 0), new PopulationCounter(tiles, parallel, 1));
        if (automaton.fillsEmptySpace()) {
            sync.include(edges.box());
        }
    }

    /** The number of tiles that fit in so many bytes under a two-state rule. */
    public static long tilesIn(long bytes) {
        return bytes / (TileGrid.BYTES_PER_TILE + TileBuffers.twoPhases().bytesPerTile());
    }

    /** The memory that a tile of a board takes, as a multiple of that under a two-state rule. */
    public static double memoryFactor(Board board) {
        return (double) (TileGrid.BYTES_PER_TILE + emptyCells(board).bytesPerTile())
                / (TileGrid.BYTES_PER_TILE + TileBuffers.twoPhases().bytesPerTile());
    }

    /** The work of one generation in which so many tiles are awake, in nominal nanoseconds. */
    public static double workOfGeneration(long awake) {
        long workers = Math.min(CORES, awake / TILES_PER_WORKER);
        double speedUp = workers > 1 ? Math.sqrt((double) workers) : 1; // Cores share the memory bandwidth.
        return (awake > 1 ? WORK_PER_GENERATION : 0) + WORK_PER_TILE * (double) awake / speedUp;
    }

    /** The expected multiplier of {@link #workOfGeneration} for a board. */
    public static double workFactor(Board board) {
        return emptyCells(board).workFactor();
    }

    private static TileStorage emptyCells(Board board) {
        return TileStorage.of(new Moment(board, 0));
    }

    /** Whether a board has the same rule, edges and background, and is not so small that most tiles would be wasted. */
    public boolean canReuseFor(Board board) {
        return automaton.equals(board.automaton())
                && edges.equals(board.edges())
                && cells.canHold(board)
                && backgrounds.get(stepper.phase()) == board.isBackgroundAlive()
                && (tiles.slots() - FEW_TILES) / Directions.COUNT
                        <= board.planes().occupied().root().population();
    }

    /**
     * Loads the planes of a board for which {@link #canReuseFor} is true. Only leaves that differ are loaded.
     *
     * @return false if it was cancelled, in which case the next call must be another load
     * @throws OutOfMemoryError before allocating, if the cells cover more tiles than the memory limit allows
     */
    public boolean load(BitPlanes planes, CancellationToken token) {
        boolean complete = sync.load(planes, token);
        counters.get(stepper.phase()).markStale(stepper.awake());
        if (steps == 0) {
            sweptSize = tiles.size();
        }
        return complete;
    }

    /** Sets the expected length of the run, which decides whether the vector kernel is worth compiling. */
    public void expect(long generations) {
        expectedGenerations = generations;
    }

    /**
     * Advances for about 0.1 ms, by at least one generation and at most those given. Returns how many it advanced.
     * If it stops early, that number is odd. An even one would show a blinker in the same phase after every call.
     */
    public long advance(long generations) {
        long done = 0;
        for (long stepped = 0; done < generations && (stepped < TILES_PER_BURST || done % 2 == 0); ) {
            int awake = stepper.awake().cardinality();
            if (awake == 0) {
                stepper.skip(generations - done);
                return generations;
            }
            boolean alone = awake == 1 && generations - done > 1 && stepper.canStepSingleTile();
            int advanced = alone ? stepSingleTile(generations - done) : step(awake);
            double workFactor = cells.workFactor();
            done += advanced;
            stepped += (long) (workFactor * awake * advanced);
            work += (long) (workFactor * advanced * workOfGeneration(awake));
        }
        return done;
    }

    /** The work that the generations so far have taken, in nominal nanoseconds. */
    public long work() {
        return work;
    }

    /**
     * Whether the cells and the background have returned to those of the first load. Do not use it after a second load or
     * a call of {@link #planes}, since both replace the cells that it compares with.
     */
    public boolean isAsLoaded() {
        return sync.isUnchanged() && backgrounds.get(stepper.phase()).equals(backgrounds.get(0));
    }

    /** Adds the cells of the awake tiles to an envelope. To miss none, call it after the load and after every generation. */
    public void addTo(Envelope envelope) {
        BitSet awake = stepper.awake();
        for (int slot = awake.nextSetBit(0); slot >= 0; slot = awake.nextSetBit(slot + 1)) {
            cells.planes[0].addTo(envelope.rowsAt(tiles.get(slot).coord()), slot, stepper.phase());
        }
    }

    public long population() {
        return counters.get(stepper.phase()).population();
    }

    /** The present cells. They share every subtree that has not changed with those last loaded or returned. */
    public BitPlanes planes() {
        return sync.planes();
    }

    private int stepSingleTile(long generations) {
        int length = (int) Math.min(generations, (int) (TILES_PER_BURST / cells.workFactor()) | 1);
        sync.markStale(stepper.awake());
        counters.forEach(counter -> counter.markStale(stepper.awake()));
        cells.prepare(0, length / 2, expectedGenerations / length);
        cells.prepare(1, length / 2, expectedGenerations / length);
        return stepper.stepSingleTile(length);
    }

    private int step(int awake) {
        BitSet changing = stepper.awake();
        sync.markStale(changing);
        counters.get(1 - stepper.phase()).markStale(changing);
        int weight = (int) (awake * cells.workFactor());
        cells.prepare(stepper.phase(), awake, expectedGenerations);
        stepper.step(weight);
        if (++steps % STEPS_BETWEEN_SWEEPS == 0 && tiles.size() > sweptSize + sweptSize / 4 + FEW_TILES) {
            stepper.sweep();
            sweptSize = tiles.size();
        }
        return 1;
    }
}

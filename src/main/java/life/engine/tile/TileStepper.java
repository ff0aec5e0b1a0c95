package life.engine.tile;

import static life.engine.tile.Directions.EAST;
import static life.engine.tile.Directions.NORTH;
import static life.engine.tile.Directions.SOUTH;
import static life.engine.tile.Directions.WEST;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import life.concurrent.ParallelFor;
import life.core.tree.Leaf;
import life.engine.tile.kernel.TileKernel;
import org.jspecify.annotations.Nullable;

/**
 * Steps the tiles that are awake, and decides which are awake in the next generation.
 *
 * <p>A step overwrites the generation before last, and the kernel reports which cells that changed. If neither a tile
 * nor the cells bordering it differ from two generations ago, its next generation equals its previous one, which the
 * other buffer already holds. Such a tile is <em>asleep</em> and is skipped, so still lifes and period-2 oscillators
 * cost nothing. A change wakes only the tiles that it borders.
 *
 * <p>Workers only step tiles and record which to wake. Creating neighbours and updating ghost cells is deferred until
 * all workers have finished, so no locks are needed.
 */
final class TileStepper {

    /** A change that needs a new neighbour or a ghost-cell update, which only the calling thread may make. */
    private record DeferredChange(int slot, int affected) {}

    /** One worker's output for a generation, and its kernel's scratch space. */
    private static final class WorkerState {
        final BitSet woken = new BitSet();
        final List<DeferredChange> deferred = new ArrayList<>();
        final long[] scratch = new long[TileKernel.SCRATCH_LENGTH];
    }

    /** A ghost-cell copy, with the slot of the tile that it writes to. */
    private record GhostLink(GhostCopy copy, int ghosts) {}

    private final TileGrid tiles;
    private final GhostCells ghostCells;
    private final ParallelFor parallel;
    private final WorkerState[] workerStates;
    private final Map<Integer, GhostLink[]> ghostLinks = new HashMap<>();
    private final BitSet edited = new BitSet();
    private final ParallelFor.Task stepRange = this::stepRange;
    private @Nullable TileKernel kernel;
    private BitSet awake = new BitSet();
    private int phase;

    TileStepper(TileGrid tiles, GhostCells ghostCells, ParallelFor parallel) {
        this.tiles = tiles;
        this.ghostCells = ghostCells;
        this.parallel = parallel;
        this.workerStates = new WorkerState[parallel.size()];
        for (int worker = 0; worker < workerStates.length; worker++) {
            workerStates[worker] = new WorkerState();
        }
    }

    /** The phase that holds the present generation. */
    int phase() {
        return phase;
    }

    /** The tiles that the next step may change. It must not be modified. */
    BitSet awake() {
        return awake;
    }

    /**
     * Replaces a tile's cells. The new cells do not follow from the other phase, so the tile stays awake for two steps.
     */
    void edit(int slot, Leaf leaf) {
        propagate(slot, tiles.cells().load(slot, leaf, phase));
        awake.set(slot);
        edited.set(slot);
    }

    void step(TileKernel generationKernel, int awakeCount) {
        kernel = generationKernel;
        int workers = parallel.run(tiles.slots(), awakeCount, stepRange);
        phase = 1 - phase;
        awake.clear();
        if (!edited.isEmpty()) {
            awake.or(edited);
            edited.clear();
        }
        for (int worker = 0; worker < workers; worker++) {
            collect(workerStates[worker]);
        }
        awake.andNot(tiles.offBoard());
    }

    /**
     * Steps the only tile that is awake, for as long as its changes affect no other tile. That needs none of the usual
     * bookkeeping, which would take longer than the kernel.
     *
     * @param kernels the kernel for each phase
     * @return the generations done, from 1 to {@code generations}
     */
    int stepSingleTile(TileKernel[] kernels, int generations) {
        int slot = awake.nextSetBit(0);
        int west = tiles.neighbour(slot, WEST);
        int east = tiles.neighbour(slot, EAST);
        int done = 0;
        int affected;
        do {
            affected = tiles.cells().step(kernels[phase], west, slot, east, phase, workerStates[0].scratch);
            phase = 1 - phase;
        } while (++done < generations && affected == 1 << Directions.CENTRE);
        awake.clear();
        propagate(slot, affected);
        awake.andNot(tiles.offBoard());
        return done;
    }

    /** Whether {@link #stepSingleTile} may be used, given that one tile is awake. */
    boolean canStepSingleTile() {
        return edited.isEmpty() && !tiles.isOnBorder(awake.nextSetBit(0));
    }

    /** Skips any number of generations. No tile may be awake. */
    void skip(long generations) {
        phase ^= (int) (generations & 1);
    }

    /** Compacts the grid, which renumbers the slots. There must have been a step since the last edit. */
    void compact() {
        awake = tiles.compact(awake);
        ghostLinks.clear();
        ghostCells.clearCache();
    }

    private void stepRange(int worker, int from, int to) {
        TileKernel current = Objects.requireNonNull(kernel);
        for (int slot = awake.nextSetBit(from); slot >= 0 && slot < to; slot = awake.nextSetBit(slot + 1)) {
            step(current, slot, workerStates[worker]);
        }
    }

    private void step(TileKernel kernel, int slot, WorkerState own) {
        int west = tiles.neighbour(slot, WEST);
        int east = tiles.neighbour(slot, EAST);
        int affected = tiles.cells().step(kernel, west, slot, east, phase, own.scratch);
        if ((affected & (tiles.isOnBorder(slot) ? Directions.ALL : tiles.missing(slot))) != 0) {
            own.deferred.add(new DeferredChange(slot, affected));
        } else {
            wake(slot, affected, 1 - phase, own.woken);
        }
    }

    private void collect(WorkerState state) {
        awake.or(state.woken);
        state.woken.clear();
        if (!state.deferred.isEmpty()) {
            for (DeferredChange change : state.deferred) {
                propagate(change.slot(), change.affected());
            }
            state.deferred.clear();
        }
    }

    /** Handles a change to a tile's present generation: creates and wakes neighbours, and updates ghost cells. */
    private void propagate(int slot, int affected) {
        createAndWake(slot, affected);
        if (tiles.isOnBorder(slot)) {
            ghostCells.checkLimit(tiles.get(slot), tiles.cells(), phase);
            for (GhostLink link : ghostLinksFrom(slot)) {
                createAndWake(link.ghosts(), tiles.cells().copy(link.copy(), slot, link.ghosts(), phase));
            }
        }
    }

    private void createAndWake(int slot, int affected) {
        tiles.addNeighbours(slot, affected);
        wake(slot, affected, phase, awake);
    }

    /** Wakes the affected tiles, which must all exist, and updates their copies of this tile's first and last rows. */
    private void wake(int slot, int affected, int changedPhase, BitSet woken) {
        if (Directions.contains(affected, NORTH)) {
            tiles.cells().shareTop(slot, tiles.neighbour(slot, NORTH), changedPhase);
        }
        if (Directions.contains(affected, SOUTH)) {
            tiles.cells().shareBottom(slot, tiles.neighbour(slot, SOUTH), changedPhase);
        }
        for (int left = affected; left != 0; left &= left - 1) {
            woken.set(tiles.neighbour(slot, Integer.numberOfTrailingZeros(left)));
        }
    }

    private GhostLink[] ghostLinksFrom(int slot) {
        GhostLink[] found = ghostLinks.get(slot);
        if (found == null) {
            List<GhostCopy> copies = ghostCells.copiesFrom(tiles.get(slot).coord());
            found = new GhostLink[copies.size()];
            for (int i = 0; i < found.length; i++) {
                found[i] = new GhostLink(
                        copies.get(i), tiles.at(copies.get(i).ghostTile()).slot());
            }
            ghostLinks.put(slot, found);
        }
        return found;
    }
}

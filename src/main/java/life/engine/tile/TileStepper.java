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
import life.concurrent.ParallelFor;
import life.core.tree.Leaf;
import org.jspecify.annotations.Nullable;

/**
 * Steps the tiles that are awake, and decides which are awake in the next generation.
 *
 * <p>A step overwrites the generation before last, and reports which cells that changed. If neither a tile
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

    /** What one thread steps tiles with, and what it has found in the present generation. */
    private static final class WorkerState {
        final BitSet woken = new BitSet();
        final List<DeferredChange> deferred = new ArrayList<>();
        private TileStorage.@Nullable Worker worker;

        TileStorage.Worker worker(TileStorage cells) {
            if (worker == null) {
                worker = cells.newWorker();
            }
            return worker;
        }
    }

    /** A ghost-cell copy, with the slot of the tile that it writes to. */
    private record GhostLink(GhostCopy copy, int ghosts) {}

    private final TileGrid tiles;
    private final GhostCells ghostCells;
    private final ParallelFor parallel;
    private final WorkerState[] workerStates;
    private final Map<Integer, GhostLink[]> ghostLinks = new HashMap<>();
    private final ParallelFor.Task stepRange = this::stepRange;
    private BitSet awake = new BitSet();
    private int phase;
    private boolean isEdited;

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
     * Replaces a tile's cells, given a leaf for each bit of their states. The other phase is then no longer the
     * previous generation, so the tiles that are awake stay awake for two steps.
     */
    void edit(int slot, Leaf[] bits) {
        propagate(slot, tiles.cells().load(slot, bits, phase));
        awake.set(slot);
        isEdited = true;
    }

    /** Advances by one generation. The weight is its cost, counted in tiles under Conway's rule, and sets the number of threads. */
    void step(int weight) {
        int workers = parallel.run(tiles.slots(), weight, stepRange);
        phase = 1 - phase;
        if (!isEdited) {
            awake.clear();
        }
        isEdited = false;
        for (int worker = 0; worker < workers; worker++) {
            collect(workerStates[worker]);
        }
        awake.andNot(tiles.offBoard());
    }

    /**
     * Steps the only tile that is awake, for as long as its changes affect no other tile. That needs none of the usual
     * bookkeeping, which would take longer than the kernel.
     *
     * @return the generations done, from 1 to {@code generations}
     */
    int stepSingleTile(int generations) {
        TileStorage.Worker worker = workerStates[0].worker(tiles.cells());
        int slot = awake.nextSetBit(0);
        int west = tiles.neighbour(slot, WEST);
        int east = tiles.neighbour(slot, EAST);
        int done = 0;
        int affected;
        do {
            affected = worker.step(west, slot, east, phase);
            phase = 1 - phase;
        } while (++done < generations && affected == 1 << Directions.CENTRE);
        awake.clear();
        propagate(slot, affected);
        awake.andNot(tiles.offBoard());
        return done;
    }

    /** Whether {@link #stepSingleTile} may be used, given that one tile is awake. */
    boolean canStepSingleTile() {
        return !isEdited && !tiles.isOnBorder(awake.nextSetBit(0));
    }

    /** Skips any number of generations. No tile may be awake. */
    void skip(long generations) {
        phase ^= (int) (generations & 1);
    }

    /** Removes the tiles that are no longer needed. There must have been a step since the last edit. */
    void sweep() {
        tiles.sweep(awake);
        ghostLinks.clear();
        ghostCells.clearCache();
    }

    private void stepRange(int worker, int from, int to) {
        WorkerState own = workerStates[worker];
        TileStorage.Worker stepper = own.worker(tiles.cells());
        for (int slot = awake.nextSetBit(from); slot >= 0 && slot < to; slot = awake.nextSetBit(slot + 1)) {
            step(stepper, slot, own);
        }
    }

    private void step(TileStorage.Worker worker, int slot, WorkerState own) {
        int west = tiles.neighbour(slot, WEST);
        int east = tiles.neighbour(slot, EAST);
        int affected = worker.step(west, slot, east, phase);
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

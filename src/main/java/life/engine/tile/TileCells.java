package life.engine.tile;

import java.util.function.Function;
import life.core.Automaton;
import life.core.Board;
import life.core.Moment;
import life.core.Rule;
import life.core.automaton.GenerationsRule;
import life.core.automaton.HistoryRule;
import life.core.tree.BitPlanes;
import life.core.tree.Leaf;

/**
 * The cells of every tile under one automaton. Each subclass encodes the states in planes of one bit per cell, in the
 * way that steps fastest, and converts them to and from the {@linkplain BitPlanes bits of the states}.
 *
 * <p>Each method that changes cells returns the {@link Directions} of the tiles that the change affects.
 */
abstract sealed class TileCells permits KernelCells, LookupCells {

    /** Steps tiles with scratch space of its own, so each thread needs one. */
    @FunctionalInterface
    interface Worker {

        /** Computes a tile's next generation from {@code phase} into the other phase. The arguments are slots. */
        int step(int west, int slot, int east, int phase);
    }

    final TileBuffers[] planes;
    private final int stateBits;

    TileCells(Automaton automaton, TileBuffers... planes) {
        this.planes = planes;
        this.stateBits = stateBits(automaton);
    }

    /** The fastest empty cells that can hold a board whose automaton has a 3 × 3 neighbourhood. Phase 0 is its moment. */
    static TileCells of(Moment moment, Function<Rule, TileUniverse.KernelSource> kernels) {
        Automaton automaton = moment.board().automaton();
        if (automaton instanceof Rule rule) {
            return new TwoStateCells(rule, moment.generation(), kernels);
        }
        if (automaton instanceof GenerationsRule rule && rule.states() > 2) {
            return new GenerationsCells(rule, kernels);
        }
        if (automaton instanceof HistoryRule rule && HistoryCells.hasOnlyHistoryStates(moment.board())) {
            return new HistoryCells(rule, moment.generation(), kernels);
        }
        return new LookupCells(automaton, moment.generation(), moment.board().edges());
    }

    static int stateBits(Automaton automaton) {
        return Math.max(1, BitPlanes.bitsIn(automaton.states() - 1));
    }

    abstract Worker newWorker();

    /** Gets ready to step so many tiles from a phase, in a run of so many generations. */
    abstract void prepare(int phase, int tiles, long generations);

    /** The present cost of stepping a tile, as a multiple of that under Conway's rule. */
    abstract double workFactor();

    /** Replaces the cells of a tile that are on the board, given a leaf for each bit of their states. */
    abstract int load(int slot, Leaf[] bits, int phase);

    /** Fills 64 rows for each bit of the states. Cells that are not on the board are left out. */
    abstract void read(int slot, int phase, long[][] bits);

    /** The {@linkplain life.core.Board#living living} population of a tile. */
    abstract int population(int slot, int phase);

    /** Whether the encoding has room for every state on a board under the same automaton. */
    boolean canHold(Board board) {
        return true;
    }

    /** How many of the planes, counted from the first, a step reads in the adjacent tiles too. */
    int sharedPlanes() {
        return 1;
    }

    /** How many of the planes, counted from the first, encode the states. */
    int statePlanes() {
        return planes.length;
    }

    /** Whether a cell that sees only state 0 may change, so that every tile of the board must exist. */
    boolean fillsEmptySpace() {
        return false;
    }

    final int stateBits() {
        return stateBits;
    }

    /** Space for {@link #read} to fill. */
    final long[][] newBits() {
        return new long[stateBits][Leaf.SIDE];
    }

    final int bytesPerTile() {
        int bytes = 0;
        for (TileBuffers plane : planes) {
            bytes += plane.bytesPerTile();
        }
        return bytes;
    }

    /** Changes the number of slots. New slots are empty. */
    final void resize(int slots) {
        for (TileBuffers plane : planes) {
            plane.resize(slots);
        }
    }

    /** Changes the number of slots, and moves the tile in {@code oldSlots[i]} to slot i. Other slots are empty. */
    final void renumber(int[] oldSlots, int slots) {
        for (TileBuffers plane : planes) {
            plane.renumber(oldSlots, slots);
        }
    }

    /** Says which of a tile's cells are on the board. */
    final void setMask(int slot, long[] mask) {
        for (TileBuffers plane : planes) {
            plane.setMask(slot, mask);
        }
    }

    /** Updates a line of ghost cells. */
    final int copy(GhostCopy copy, int cellsSlot, int ghostsSlot, int phase) {
        int affected = 0;
        for (int i = 0; i < sharedPlanes(); i++) {
            affected |= planes[i].copy(copy, cellsSlot, ghostsSlot, phase);
        }
        return affected;
    }

    /** Copies a tile's first row to the tile above. */
    final void shareTop(int slot, int above, int phase) {
        for (int i = 0; i < sharedPlanes(); i++) {
            planes[i].shareTop(slot, above, phase);
        }
    }

    /** Copies a tile's last row to the tile below. */
    final void shareBottom(int slot, int below, int phase) {
        for (int i = 0; i < sharedPlanes(); i++) {
            planes[i].shareBottom(slot, below, phase);
        }
    }

    final boolean isSameInBothPhases(int slot) {
        for (int i = 0; i < statePlanes(); i++) {
            if (!planes[i].isSameInBothPhases(slot)) {
                return false;
            }
        }
        return true;
    }

    /** Whether a tile is empty in both phases, including its ghost cells and its copies of adjacent rows. */
    final boolean isBlank(int slot) {
        for (int i = 0; i < statePlanes(); i++) {
            if (!planes[i].isBlank(slot)) {
                return false;
            }
        }
        return true;
    }
}

package life.engine.tile;

import java.util.Optional;
import life.core.Board;
import life.core.Moment;
import life.core.rule.Automaton;
import life.core.rule.GenerationsRule;
import life.core.rule.HistoryRule;
import life.core.rule.Rule;
import life.core.tree.BitPlanes;
import life.core.tree.Leaf;

/**
 * The cells of every tile under one automaton. Each subclass encodes the states in planes of one bit per cell, in the
 * way that steps fastest, and converts them to and from the {@linkplain BitPlanes bits of the states}.
 *
 * <p>Each method that changes cells returns the {@link Directions} of the tiles that the change affects.
 */
abstract sealed class TileStorage permits KernelTiles, LookupTiles {

    /** Steps tiles with scratch space of its own, so each thread needs one. */
    @FunctionalInterface
    interface Worker {

        /** Computes a tile's next generation from {@code phase} into the other phase. The arguments are slots. */
        int step(int west, int slot, int east, int phase);
    }

    final TileBuffers[] planes;
    private final int stateBits;

    TileStorage(Automaton automaton, TileBuffers... planes) {
        this.planes = planes;
        this.stateBits = stateBits(automaton);
    }

    /** Empty storage of the fastest kind for a board under a 3 × 3 automaton. Phase 0 will hold the moment's generation. */
    static TileStorage of(Moment moment) {
        Automaton automaton = moment.board().automaton();
        Optional<Rule> base = automaton.baseRule();
        if (automaton.states() == 2 && base.isPresent()) {
            return new KernelTiles(automaton, base.get(), moment.generation(), TileBuffers.twoPhases());
        }
        if (automaton instanceof GenerationsRule rule) {
            return new GenerationsTiles(rule);
        }
        if (automaton instanceof HistoryRule rule && HistoryRuleTiles.hasOnlyHistoryStates(moment.board())) {
            return new HistoryRuleTiles(rule, moment.generation());
        }
        return new LookupTiles(automaton);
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

    /** The number of live cells of a tile. */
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

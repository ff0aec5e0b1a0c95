package life.engine.tile;

import static life.engine.tile.kernel.TileKernel.BOTTOM;
import static life.engine.tile.kernel.TileKernel.LENGTH;
import static life.engine.tile.kernel.TileKernel.TOP;

import java.util.Arrays;
import life.core.tree.Leaf;
import life.engine.tile.kernel.TileKernel;

/**
 * The cells of every tile, double-buffered. The two buffers, phase 0 and phase 1, take turns to hold the present
 * generation and the one before.
 *
 * <p>Each phase is one array with the tiles in slot order, so a generation streams through memory. A tile has the
 * layout that {@link TileKernel} expects, which includes copies of the adjacent rows of the tiles above and below. A
 * step reads only the present phase, and writes words of the other phase that no other tile's step writes. So tiles can
 * be stepped in any order and in parallel.
 *
 * <p>Each method that changes cells returns the {@link Directions} of the tiles that the change affects.
 */
final class TileBuffers {

    /** The most slots that an array can hold. */
    static final int MAX_SLOTS = Integer.MAX_VALUE / LENGTH - 2;

    private long[] even = {};
    private long[] odd = {};
    private long[][] masks = {};

    /**
     * Changes the number of slots. New slots are empty. One spare slot is added, because a kernel may read past a tile.
     */
    void resize(int slots) {
        even = Arrays.copyOf(even, (slots + 1) * LENGTH);
        odd = Arrays.copyOf(odd, (slots + 1) * LENGTH);
        masks = Arrays.copyOf(masks, slots);
    }

    /** Says which of a tile's cells are on the board. */
    void setMask(int slot, long[] mask) {
        masks[slot] = mask;
    }

    /** Copies both phases of a tile from other cells. */
    void copy(TileBuffers source, int sourceSlot, int slot) {
        System.arraycopy(source.even, sourceSlot * LENGTH, even, slot * LENGTH, LENGTH);
        System.arraycopy(source.odd, sourceSlot * LENGTH, odd, slot * LENGTH, LENGTH);
    }

    /** Computes a tile's next generation from {@code phase} into the other phase. */
    int step(TileKernel kernel, int west, int slot, int east, int phase, long[] scratch) {
        long[] next = rows(1 - phase);
        int at = slot * LENGTH;
        long top = next[at + TOP];
        long bottom = next[at + BOTTOM];
        long columns = kernel.step(rows(phase), west * LENGTH, at, east * LENGTH, masks[slot], next, scratch);
        return Directions.affected(top ^ next[at + TOP], columns, bottom ^ next[at + BOTTOM]);
    }

    /** Replaces the cells of a tile that are on the board. */
    int load(int slot, Leaf leaf, int phase) {
        long[] rows = rows(phase);
        long[] mask = masks[slot];
        int at = slot * LENGTH;
        long top = rows[at + TOP];
        long bottom = rows[at + BOTTOM];
        long columns = 0;
        for (int y = TOP; y <= BOTTOM; y++) {
            long change = (rows[at + y] ^ leaf.row(y - TOP)) & mask[y];
            rows[at + y] ^= change;
            columns |= change;
        }
        return Directions.affected(top ^ rows[at + TOP], columns, bottom ^ rows[at + BOTTOM]);
    }

    /** Updates a line of ghost cells. */
    int copy(GhostCopy copy, int cellsSlot, int ghostsSlot, int phase) {
        long[] rows = rows(phase);
        int at = ghostsSlot * LENGTH;
        long top = rows[at + TOP];
        long bottom = rows[at + BOTTOM];
        long columns = copy.copy(rows, cellsSlot * LENGTH + TOP, at + TOP);
        return Directions.affected(top ^ rows[at + TOP], columns, bottom ^ rows[at + BOTTOM]);
    }

    /** Copies a tile's first row to the tile above. */
    void shareTop(int slot, int above, int phase) {
        long[] rows = rows(phase);
        rows[above * LENGTH + BOTTOM + 1] = rows[slot * LENGTH + TOP];
    }

    /** Copies a tile's last row to the tile below. */
    void shareBottom(int slot, int below, int phase) {
        long[] rows = rows(phase);
        rows[below * LENGTH + TOP - 1] = rows[slot * LENGTH + BOTTOM];
    }

    /** The cells of a tile that are on the board. */
    Leaf toLeaf(int slot, int phase) {
        long[] rows = Arrays.copyOfRange(rows(phase), slot * LENGTH + TOP, slot * LENGTH + BOTTOM + 1);
        long[] mask = masks[slot];
        for (int y = 0; y < Leaf.SIDE; y++) {
            rows[y] &= mask[TOP + y];
        }
        return Leaf.owning(rows);
    }

    /** Whether {@link #toLeaf} would give the cells of this leaf. */
    boolean matches(int slot, Leaf leaf, int phase) {
        long[] rows = rows(phase);
        long[] mask = masks[slot];
        for (int y = TOP; y <= BOTTOM; y++) {
            if ((rows[slot * LENGTH + y] & mask[y]) != leaf.row(y - TOP)) {
                return false;
            }
        }
        return true;
    }

    /** ORs a tile's cells into 64 rows. */
    void addTo(long[] target, int slot, int phase) {
        long[] rows = rows(phase);
        for (int y = 0; y < Leaf.SIDE; y++) {
            target[y] |= rows[slot * LENGTH + TOP + y];
        }
    }

    int population(int slot, int phase) {
        long[] rows = rows(phase);
        long[] mask = masks[slot];
        int population = 0;
        for (int y = TOP; y <= BOTTOM; y++) {
            population += Long.bitCount(rows[slot * LENGTH + y] & mask[y]);
        }
        return population;
    }

    boolean isSameInBothPhases(int slot) {
        int from = slot * LENGTH + TOP;
        return Arrays.equals(even, from, from + Leaf.SIDE, odd, from, from + Leaf.SIDE);
    }

    /** Whether a tile is all zeros in both phases, including its ghost cells and its copies of adjacent rows. */
    boolean isBlank(int slot) {
        for (int i = slot * LENGTH; i < (slot + 1) * LENGTH; i++) {
            if ((even[i] | odd[i]) != 0) {
                return false;
            }
        }
        return true;
    }

    private long[] rows(int phase) {
        return phase == 0 ? even : odd;
    }
}

package life.engine.tile;

import static life.engine.tile.kernel.TileKernel.BOTTOM;
import static life.engine.tile.kernel.TileKernel.LENGTH;
import static life.engine.tile.kernel.TileKernel.TOP;

import java.util.Arrays;
import life.core.MooreNeighbourhood;
import life.core.tree.Leaf;
import life.engine.tile.kernel.TileKernel;

/**
 * One bit for each cell of every tile, double-buffered. The two buffers, phase 0 and phase 1, take turns to hold the
 * present generation and the one before. A plane that is updated in place has one buffer, which serves as both phases.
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

    private final boolean hasTwoPhases;
    private long[] even = {};
    private long[] odd = {};
    private long[][] masks = {};

    private TileBuffers(boolean hasTwoPhases) {
        this.hasTwoPhases = hasTwoPhases;
    }

    static TileBuffers twoPhases() {
        return new TileBuffers(true);
    }

    static TileBuffers onePhase() {
        return new TileBuffers(false);
    }

    int bytesPerTile() {
        return (hasTwoPhases ? 2 : 1) * LENGTH * Long.BYTES;
    }

    /**
     * Changes the number of slots. New slots are empty. One spare slot is added, because a kernel may read past a tile.
     */
    void resize(int slots) {
        even = Arrays.copyOf(even, (slots + 1) * LENGTH);
        odd = hasTwoPhases ? Arrays.copyOf(odd, (slots + 1) * LENGTH) : even;
        masks = Arrays.copyOf(masks, slots);
    }

    /** The array that holds a phase. A tile starts at {@code slot * LENGTH}. */
    long[] rows(int phase) {
        return phase == 0 ? even : odd;
    }

    /** The cells of a tile that are on the board, laid out as one tile. Do not modify the result. */
    long[] mask(int slot) {
        return masks[slot];
    }

    /** Says which of a tile's cells are on the board. */
    void setMask(int slot, long[] mask) {
        masks[slot] = mask;
    }

    /** Computes a tile's next generation from {@code phase} into the other phase. */
    int step(TileKernel kernel, int west, int slot, int east, int phase, long[] scratch) {
        return stepWithin(masks[slot], kernel, west, slot, east, phase, scratch);
    }

    /** Like {@link #step}, but the cells in {@code dead} are never alive next. That array is laid out as one tile, and is overwritten. */
    int stepExcept(long[] dead, TileKernel kernel, int west, int slot, int east, int phase, long[] scratch) {
        long[] next = rows(1 - phase);
        long[] mask = masks[slot];
        int at = slot * LENGTH;
        long top = next[at + TOP] & dead[TOP] & mask[TOP];
        long bottom = next[at + BOTTOM] & dead[BOTTOM] & mask[BOTTOM];
        long columns = 0;
        for (int y = TOP; y <= BOTTOM; y++) {
            long cleared = next[at + y] & dead[y] & mask[y];
            next[at + y] ^= cleared;
            columns |= cleared;
            dead[y] = mask[y] & ~dead[y];
        }
        return Directions.affected(top, columns, bottom) | stepWithin(dead, kernel, west, slot, east, phase, scratch);
    }

    private int stepWithin(long[] mask, TileKernel kernel, int west, int slot, int east, int phase, long[] scratch) {
        long[] next = rows(1 - phase);
        int at = slot * LENGTH;
        long top = next[at + TOP];
        long bottom = next[at + BOTTOM];
        long columns = kernel.step(rows(phase), west * LENGTH, at, east * LENGTH, mask, next, scratch);
        return Directions.affected(top ^ next[at + TOP], columns, bottom ^ next[at + BOTTOM]);
    }

    /**
     * Finds the cells of a tile that have a set bit at any of some offsets from them.
     *
     * @param found receives the cells, laid out as one tile
     * @return a bit for each of the 64 rows that is within one row of a set bit
     */
    long dilate(MooreNeighbourhood offsets, int west, int slot, int east, int phase, long[] found) {
        long[] rows = rows(phase);
        long rowsNear = 0;
        Arrays.fill(found, 0);
        for (int y = 0; y < LENGTH; y++) {
            long centre = rows[slot * LENGTH + y];
            long fromWest = rows[west * LENGTH + y] >>> 63;
            long fromEast = rows[east * LENGTH + y] << 63;
            if ((centre | fromWest | fromEast) != 0) {
                fromWest |= centre << 1;
                fromEast |= centre >>> 1;
                for (int target = Math.max(TOP, y - 1); target <= Math.min(BOTTOM, y + 1); target++) {
                    long sees = offsets.bits() >> (3 * (target - y + 1)); // Its low bits are west, centre and east.
                    found[target] |=
                            (fromWest & -(sees >> 2 & 1)) | (centre & -(sees >> 1 & 1)) | (fromEast & -(sees & 1));
                    rowsNear |= 1L << (target - TOP);
                }
            }
        }
        return rowsNear;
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

    /** Fills 64 rows with the cells of a tile that are on the board. */
    void read(int slot, int phase, long[] target) {
        long[] rows = rows(phase);
        long[] mask = masks[slot];
        for (int y = TOP; y <= BOTTOM; y++) {
            target[y - TOP] = rows[slot * LENGTH + y] & mask[y];
        }
    }

    /** ORs the cells of a tile that are on the board into 64 rows. */
    void addTo(long[] target, int slot, int phase) {
        long[] rows = rows(phase);
        long[] mask = masks[slot];
        for (int y = TOP; y <= BOTTOM; y++) {
            target[y - TOP] |= rows[slot * LENGTH + y] & mask[y];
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
}

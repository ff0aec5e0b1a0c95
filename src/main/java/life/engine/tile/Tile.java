package life.engine.tile;

import static life.engine.tile.Directions.EAST;
import static life.engine.tile.Directions.HERE;
import static life.engine.tile.Directions.NORTH;
import static life.engine.tile.Directions.SOUTH;
import static life.engine.tile.Directions.WEST;
import static life.engine.tile.kernel.Kernel.BOTTOM;
import static life.engine.tile.kernel.Kernel.LENGTH;
import static life.engine.tile.kernel.Kernel.TOP;

import java.util.Arrays;
import life.core.tree.Leaf;
import life.engine.tile.kernel.Kernel;

/**
 * 64 by 64 cells at two generations, the present one and the one before, which take turns as phase 0 and phase 1.
 *
 * <p>Each phase is an array as a {@link Kernel} takes it, with copies of the adjoining rows of the tiles above and
 * below. A tile that changes its first or last row hands the copy over itself. A step reads only the present phase, and
 * writes words of the other that no other tile writes, so tiles can be stepped in any order and at the same time.
 *
 * <p>Whatever changes cells returns the {@link Directions} of the tiles that can see the change.
 */
final class Tile {

    /** About what a tile takes, with its links and a leaf for the board before and the board after. */
    static final int BYTES = 2500;

    private final Place place;
    private final long[] mask;
    private final long[] even = new long[LENGTH];
    private final long[] odd = new long[LENGTH];
    private final Tile[] around = new Tile[Directions.COUNT];
    private final boolean onBorder;
    private int missing = Directions.ALL & ~(1 << HERE);
    private int slot;
    private Leaf leaf = Leaf.EMPTY;
    private Leaf earlierLeaf = Leaf.EMPTY;

    /** An empty tile that stands in for all those that are missing. It is never written. */
    Tile() {
        this.place = new Place(0, 0);
        this.mask = even;
        this.onBorder = false;
    }

    /** An empty tile with no neighbours yet. The mask has the cells that are on the board. */
    Tile(Place place, long[] mask, boolean onBorder, Tile absent) {
        this.place = place;
        this.mask = mask;
        this.onBorder = onBorder;
        Arrays.fill(around, absent);
        around[HERE] = this;
    }

    /** Writes the phase that follows this one. */
    int step(Kernel kernel, int phase) {
        long[] next = rows(1 - phase);
        long top = next[TOP];
        long bottom = next[BOTTOM];
        long columns = kernel.step(around[WEST].rows(phase), rows(phase), around[EAST].rows(phase), mask, next);
        return Directions.seeing(top ^ next[TOP], columns, bottom ^ next[BOTTOM]);
    }

    /** Replaces the cells that are on the board. */
    int load(Leaf cells, int phase) {
        long[] rows = rows(phase);
        long top = rows[TOP];
        long bottom = rows[BOTTOM];
        long columns = 0;
        for (int y = TOP; y <= BOTTOM; y++) {
            long change = (rows[y] ^ cells.row(y - TOP)) & mask[y];
            rows[y] ^= change;
            columns |= change;
        }
        leaf = cells;
        return Directions.seeing(top ^ rows[TOP], columns, bottom ^ rows[BOTTOM]);
    }

    /** Replaces the cells of a line. */
    int write(Line line, long cells, int phase) {
        long[] rows = rows(phase);
        long top = rows[TOP];
        long bottom = rows[BOTTOM];
        long columns = line.write(rows, cells);
        return Directions.seeing(top ^ rows[TOP], columns, bottom ^ rows[BOTTOM]);
    }

    /** The cells of row 0 to 63 that are on the board. */
    long row(int y, int phase) {
        return rows(phase)[TOP + y] & mask[TOP + y];
    }

    long read(Line line, int phase) {
        return line.read(rows(phase));
    }

    /** Hands the first and last rows to the tiles above and below, if they are among those that see a change. */
    void shareRows(int seeing, int phase) {
        if (Directions.contains(seeing, NORTH)) {
            around[NORTH].rows(phase)[BOTTOM + 1] = rows(phase)[TOP];
        }
        if (Directions.contains(seeing, SOUTH)) {
            around[SOUTH].rows(phase)[TOP - 1] = rows(phase)[BOTTOM];
        }
    }

    /** Brings {@link #leaf()} up to date, and says whether it changed. Ash of period 2 swaps between two leaves. */
    boolean updateLeaf(int phase) {
        if (holds(leaf, phase)) {
            return false;
        }
        Leaf replaced = leaf;
        leaf = holds(earlierLeaf, phase) ? earlierLeaf : newLeaf(phase);
        earlierLeaf = replaced;
        return true;
    }

    /** The cells as they were last loaded or updated. */
    Leaf leaf() {
        return leaf;
    }

    int population(int phase) {
        long[] rows = rows(phase);
        int population = 0;
        for (int y = TOP; y <= BOTTOM; y++) {
            population += Long.bitCount(rows[y] & mask[y]);
        }
        return population;
    }

    boolean isSameInBothPhases() {
        return Arrays.equals(even, TOP, BOTTOM + 1, odd, TOP, BOTTOM + 1);
    }

    /** Whether there is nothing here that a new tile would lack. */
    boolean isBlank() {
        long any = 0;
        for (int y = 0; y < LENGTH; y++) {
            any |= even[y] | odd[y];
        }
        return any == 0 && leaf.isEmpty();
    }

    Place place() {
        return place;
    }

    boolean isOnBorder() {
        return onBorder;
    }

    /** This tile's number in its {@link Mosaic}. */
    int slot() {
        return slot;
    }

    void moveTo(int newSlot) {
        slot = newSlot;
    }

    Tile neighbour(int direction) {
        return around[direction];
    }

    /** The directions in which there is no tile. */
    int missing() {
        return missing;
    }

    /** Makes two tiles each other's neighbour. */
    void link(int direction, Tile other) {
        around[direction] = other;
        missing &= ~(1 << direction);
        other.around[Directions.opposite(direction)] = this;
        other.missing &= ~(1 << Directions.opposite(direction));
    }

    /** Makes the neighbours forget this tile. */
    void unlink(Tile absent) {
        for (int direction = 0; direction < Directions.COUNT; direction++) {
            if (!Directions.contains(missing, direction)) {
                Tile other = around[direction];
                other.around[Directions.opposite(direction)] = absent;
                other.missing |= 1 << Directions.opposite(direction);
            }
        }
    }

    private boolean holds(Leaf cells, int phase) {
        long[] rows = rows(phase);
        for (int y = TOP; y <= BOTTOM; y++) {
            if ((rows[y] & mask[y]) != cells.row(y - TOP)) {
                return false;
            }
        }
        return true;
    }

    private Leaf newLeaf(int phase) {
        long[] cells = Arrays.copyOfRange(rows(phase), TOP, BOTTOM + 1);
        for (int y = 0; onBorder && y < Leaf.SIDE; y++) {
            cells[y] &= mask[TOP + y];
        }
        return Leaf.owning(cells);
    }

    private long[] rows(int phase) {
        return phase == 0 ? even : odd;
    }
}

package life.engine.tile;

import java.util.Arrays;
import life.core.tree.Leaf;

/**
 * A square of 64 by 64 cells: its position, its slot in the {@link TileGrid}, and its leaf in the quadtree of each bit
 * of the states.
 */
final class Tile {

    private final TileCoord coord;
    private final Leaf[] leaves;
    private final Leaf[] earlierLeaves;
    private final int slot;

    Tile(TileCoord coord, int slot, int stateBits) {
        this.slot = slot;
        this.coord = coord;
        this.leaves = new Leaf[stateBits];
        Arrays.fill(leaves, Leaf.EMPTY);
        this.earlierLeaves = leaves.clone();
    }

    TileCoord coord() {
        return coord;
    }

    int slot() {
        return slot;
    }

    /** The leaves that were last loaded or built. Do not modify the result. */
    Leaf[] leaves() {
        return leaves;
    }

    boolean hasOnlyEmptyLeaves() {
        for (Leaf leaf : leaves) {
            if (!leaf.isEmpty()) {
                return false;
            }
        }
        return true;
    }

    void setLeaf(int bit, Leaf leaf) {
        earlierLeaves[bit] = leaves[bit];
        leaves[bit] = leaf;
    }

    /** Updates a leaf from 64 rows, and says whether it changed. A tile of period 2 reuses its two leaves in turn. */
    boolean refresh(int bit, long[] rows) {
        boolean changed = !matches(leaves[bit], rows);
        if (changed) {
            setLeaf(bit, matches(earlierLeaves[bit], rows) ? earlierLeaves[bit] : Leaf.owning(rows.clone()));
        }
        return changed;
    }

    /** Whether the leaves hold these rows, of which there are 64 for each bit. */
    boolean matches(long[][] bits) {
        for (int bit = 0; bit < leaves.length; bit++) {
            if (!matches(leaves[bit], bits[bit])) {
                return false;
            }
        }
        return true;
    }

    private static boolean matches(Leaf leaf, long[] rows) {
        for (int y = 0; y < Leaf.SIDE; y++) {
            if (rows[y] != leaf.row(y)) {
                return false;
            }
        }
        return true;
    }
}

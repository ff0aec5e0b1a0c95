package life.engine.tile;

import life.core.tree.Leaf;

/**
 * A square of 64 by 64 cells: where it stands, its slot in the {@link TileGrid}, and the leaf that shows it in a tree.
 */
final class Tile {

    private final TileCoord coord;
    private int slot;
    private Leaf leaf = Leaf.EMPTY;
    private Leaf earlierLeaf = Leaf.EMPTY;

    Tile(TileCoord coord) {
        this.coord = coord;
    }

    TileCoord coord() {
        return coord;
    }

    int slot() {
        return slot;
    }

    void moveTo(int newSlot) {
        slot = newSlot;
    }

    /** The cells as they were last loaded or shown. */
    Leaf leaf() {
        return leaf;
    }

    void setLeaf(Leaf newLeaf) {
        earlierLeaf = leaf;
        leaf = newLeaf;
    }

    /** Shows the present cells, and says whether they are new. Ash of period 2 swaps between two leaves. */
    boolean refresh(TileBuffers cells, int phase) {
        boolean changed = !cells.matches(slot, leaf, phase);
        if (changed) {
            setLeaf(cells.matches(slot, earlierLeaf, phase) ? earlierLeaf : cells.toLeaf(slot, phase));
        }
        return changed;
    }
}

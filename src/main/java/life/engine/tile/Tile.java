package life.engine.tile;

import life.core.tree.Leaf;

/** A square of 64 by 64 cells: its position, its slot in the {@link TileGrid}, and its leaf in the quadtree. */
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

    /** The leaf that was last loaded or built. */
    Leaf leaf() {
        return leaf;
    }

    void setLeaf(Leaf newLeaf) {
        earlierLeaf = leaf;
        leaf = newLeaf;
    }

    /**
     * Updates the leaf from the cells, and says whether it changed. A tile of period 2 reuses its two leaves in turn.
     */
    boolean refresh(TileBuffers cells, int phase) {
        boolean changed = !cells.matches(slot, leaf, phase);
        if (changed) {
            setLeaf(cells.matches(slot, earlierLeaf, phase) ? earlierLeaf : cells.toLeaf(slot, phase));
        }
        return changed;
    }
}

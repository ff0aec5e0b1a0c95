package life.engine.tile;

import life.core.tree.Leaf;

/**
 * A square of 64 by 64 cells: where it stands, its slot in the {@link Mosaic}, and the leaf that shows it in a tree.
 */
final class Tile {

    private final Place place;
    private int slot;
    private Leaf leaf = Leaf.EMPTY;
    private Leaf earlierLeaf = Leaf.EMPTY;

    Tile(Place place) {
        this.place = place;
    }

    Place place() {
        return place;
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

    void show(Leaf newLeaf) {
        earlierLeaf = leaf;
        leaf = newLeaf;
    }

    /** Shows the present cells, and says whether they are new. Ash of period 2 swaps between two leaves. */
    boolean refresh(Cells cells, int phase) {
        boolean changed = !cells.matches(slot, leaf, phase);
        if (changed) {
            show(cells.matches(slot, earlierLeaf, phase) ? earlierLeaf : cells.toLeaf(slot, phase));
        }
        return changed;
    }
}

package life.engine.tile;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Queue;
import life.concurrent.CancellationToken;
import life.core.tree.Quadtree;

/**
 * Converts between the tiles and a quadtree, at a cost proportional to what has changed. Loading compares the new tree
 * with the previous one, and loads only the leaves that are different objects. Building a tree checks only the tiles
 * that have been awake or that have period 2, and replaces only the leaves that differ.
 */
final class QuadtreeSync {

    private static final int LEAVES_BETWEEN_POLLS = 256;

    private final TileGrid tiles;
    private final TileStepper stepper;
    private final Queue<LeafDiff> unloaded = new ArrayDeque<>();
    private final BitSet stale = new BitSet();
    private final BitSet oscillating = new BitSet();
    private Quadtree tree = Quadtree.EMPTY;
    private int treePhase;

    QuadtreeSync(TileGrid tiles, TileStepper stepper) {
        this.tiles = tiles;
        this.stepper = stepper;
    }

    /** Loads a tree into the tiles. Returns false if cancelled; the next call then continues where this one stopped. */
    boolean load(Quadtree cells, CancellationToken token) {
        Quadtree present = tree();
        tiles.reserve(LeafDiff.newTileCount(present, cells));
        unloaded.addAll(LeafDiff.between(present, cells));
        tree = cells;
        for (int loaded = 1; !unloaded.isEmpty(); loaded++) {
            if (loaded % LEAVES_BETWEEN_POLLS == 0 && token.isCancelled()) {
                return false;
            }
            LeafDiff diff = unloaded.remove();
            Tile tile = tiles.at(diff.coord());
            tile.setLeaf(diff.leaf());
            stepper.edit(tile.slot(), diff.leaf());
        }
        return true;
    }

    void markStale(BitSet slots) {
        stale.or(slots);
    }

    /** Marks every tile as stale. Call it after slots have been renumbered. */
    void reset() {
        oscillating.clear();
        stale.clear();
        stale.set(TileGrid.FIRST_SLOT, tiles.slots());
    }

    /** The tree of the present generation. */
    Quadtree tree() {
        if (treePhase != stepper.phase()) {
            treePhase = stepper.phase();
            stale.or(oscillating);
        }
        List<LeafDiff> diffs = new ArrayList<>();
        for (int slot = stale.nextSetBit(0); slot >= 0; slot = stale.nextSetBit(slot + 1)) {
            Tile tile = tiles.get(slot);
            oscillating.set(slot, !tiles.cells().isSameInBothPhases(slot));
            if (tile.refresh(tiles.cells(), treePhase)) {
                diffs.add(new LeafDiff(tile.coord(), tile.leaf()));
            }
        }
        stale.clear();
        tree = LeafDiff.apply(diffs, tree);
        return tree;
    }
}

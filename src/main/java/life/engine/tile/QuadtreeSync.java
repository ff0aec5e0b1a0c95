package life.engine.tile;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import life.core.tree.Quadtree;

/**
 * Keeps the tiles and a quadtree alike, at a cost in proportion to what differs. A new tree is compared with the one
 * last seen, and only the leaves that are other objects are loaded. Going back, only the tiles that have been awake, or
 * that blink, are compared with their leaves, and only those that differ are patched into the tree.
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

    /** Makes the tiles like a tree, unless it is cancelled first. What was loaded by then need not be loaded again. */
    boolean load(Quadtree cells, BooleanSupplier cancelled) {
        Quadtree present = tree();
        tiles.reserve(LeafDiff.newTileCount(present, cells));
        unloaded.addAll(LeafDiff.between(present, cells));
        tree = cells;
        for (int loaded = 1; !unloaded.isEmpty(); loaded++) {
            if (loaded % LEAVES_BETWEEN_POLLS == 0 && cancelled.getAsBoolean()) {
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

    /** Starts afresh, as it must when slots have changed. */
    void reset() {
        oscillating.clear();
        stale.clear();
        stale.set(TileGrid.FIRST_SLOT, tiles.slots());
    }

    /** The present generation. */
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

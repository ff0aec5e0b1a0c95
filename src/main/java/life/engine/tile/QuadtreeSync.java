package life.engine.tile;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Queue;
import life.concurrent.CancellationToken;
import life.core.Box;
import life.core.Point;
import life.core.tree.BitPlanes;
import life.core.tree.Quadtree;

/**
 * Converts between the tiles and a quadtree for each bit of the states, at a cost proportional to what has changed.
 * Loading compares the new tree with the previous one, and loads only the leaves that are different objects. Building a
 * tree checks only the tiles that have been awake or that have period 2, and replaces only the leaves that differ.
 */
final class QuadtreeSync {

    private static final int LEAVES_BETWEEN_POLLS = 256;

    private final TileGrid tiles;
    private final TileStepper stepper;
    private final Queue<TileCoord> unloaded = new ArrayDeque<>();
    private final BitSet stale = new BitSet();
    private final BitSet oscillating = new BitSet();
    private final Quadtree[] trees;
    private final long[][] bits;
    private int treePhase;

    QuadtreeSync(TileGrid tiles, TileStepper stepper) {
        this.tiles = tiles;
        this.stepper = stepper;
        this.bits = tiles.cells().newBits();
        this.trees = new Quadtree[bits.length];
        Arrays.fill(trees, Quadtree.EMPTY);
    }

    /** Makes the next load include every tile in a box, even those that are empty. */
    void include(Box box) {
        TileCoord first = TileCoord.of(new Point(box.x(), box.y()));
        TileCoord last = TileCoord.of(new Point(box.right(), box.bottom()));
        tiles.reserve((last.column() - first.column() + 1) * (last.row() - first.row() + 1));
        for (long row = first.row(); row <= last.row(); row++) {
            for (long column = first.column(); column <= last.column(); column++) {
                unloaded.add(new TileCoord(column, row));
            }
        }
    }

    /** Loads trees into the tiles. Returns false if cancelled; the next call then continues where this one stopped. */
    boolean load(BitPlanes cells, CancellationToken token) {
        refreshTrees();
        List<TileCoord> differing = new ArrayList<>();
        for (int bit = 0; bit < trees.length; bit++) {
            Quadtree tree = cells.plane(bit);
            // This refuses a tree with too many leaves before any are visited.
            tiles.reserve(tree.root().leafCount() - trees[bit].root().leafCount());
            differing.addAll(LeafDiff.positionsBetween(trees[bit], tree));
            trees[bit] = tree;
        }
        differing.stream().sorted().distinct().forEach(unloaded::add);
        for (int loaded = 1; !unloaded.isEmpty(); loaded++) {
            if (loaded % LEAVES_BETWEEN_POLLS == 0 && token.isCancelled()) {
                return false;
            }
            load(tiles.at(unloaded.remove()));
        }
        return true;
    }

    private void load(Tile tile) {
        Box box = tile.coord().box();
        for (int bit = 0; bit < trees.length; bit++) {
            tile.setLeaf(bit, trees[bit].leafAt(box.x(), box.y()));
        }
        stepper.edit(tile.slot(), tile.leaves());
    }

    void markStale(BitSet slots) {
        stale.or(slots);
    }

    /** The cells of the present generation. */
    BitPlanes planes() {
        refreshTrees();
        return BitPlanes.of(List.of(trees));
    }

    /** Whether every tile holds the cells that were last loaded or built. */
    boolean isUnchanged() {
        for (int slot = TileGrid.FIRST_SLOT; slot < tiles.slots(); slot++) {
            tiles.cells().read(slot, stepper.phase(), bits);
            if (!tiles.get(slot).matches(bits)) {
                return false;
            }
        }
        return true;
    }

    private void refreshTrees() {
        if (treePhase != stepper.phase()) {
            treePhase = stepper.phase();
            stale.or(oscillating);
        }
        List<List<LeafDiff>> diffs = new ArrayList<>();
        for (int bit = 0; bit < trees.length; bit++) {
            diffs.add(new ArrayList<>());
        }
        for (int slot = stale.nextSetBit(0); slot >= 0; slot = stale.nextSetBit(slot + 1)) {
            Tile tile = tiles.get(slot);
            oscillating.set(slot, !tiles.cells().isSameInBothPhases(slot));
            tiles.cells().read(slot, treePhase, bits);
            for (int bit = 0; bit < trees.length; bit++) {
                if (tile.refresh(bit, bits[bit])) {
                    diffs.get(bit).add(new LeafDiff(tile.coord(), tile.leaves()[bit]));
                }
            }
        }
        stale.clear();
        for (int bit = 0; bit < trees.length; bit++) {
            trees[bit] = LeafDiff.apply(diffs.get(bit), trees[bit]);
        }
    }
}

package life.engine.hash;

import org.jspecify.annotations.Nullable;

/**
 * Decides whether a step is taken on the tree or on a {@link NodeGrid}, from the cache misses of the step before.
 *
 * <p>A square is new several times as often as its parts are. So above the lowest level at which a few look-ups in a
 * hundred miss, computing a square costs more than looking up its parts every time. That level becomes the top. If its
 * misses stop, because the pattern has begun to repeat, the tree is used again.
 */
final class GridSelector {

    /** The fraction of missed look-ups at which a level becomes the top. */
    private static final double MISS_RATE = 1.0 / 32;

    /** Unless the top level has this share of the work, the levels above it are too cheap to be worth avoiding. */
    private static final double SHARE_OF_WORK = 1.0 / 8;

    private final NodeStore store;

    GridSelector(NodeStore store) {
        this.store = store;
    }

    /**
     * The root's cells as a grid, or null if the step should be taken on the tree.
     *
     * @param lastStep the generations that were advanced since the last call
     */
    @Nullable
    NodeGrid select(RootNode root, Step step, long lastStep) {
        long[] misses = new long[Math.max(root.level(), store.top()) + 1];
        double allMisses = 0;
        for (int level = store.bottom() + 1; level <= store.top(); level++) {
            misses[level] = store.level(level).takeMissCount();
            allMisses += (double) misses[level];
        }
        NodeGrid lowest = null;
        for (NodeGrid grid = new NodeGrid(root, store).split(); grid != null; grid = grid.split()) {
            int level = grid.squareLevel();
            double lookups = grid.squares() * Math.max(1, (double) lastStep / grid.generationsPerAdvance());
            if (level < step.level() && misses[level] > MISS_RATE * lookups) {
                lowest = grid;
            }
        }
        return lowest != null && misses[lowest.squareLevel()] > SHARE_OF_WORK * allMisses ? lowest : null;
    }
}

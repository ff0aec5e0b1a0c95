package life.engine;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import life.core.tree.Branch;
import life.core.tree.Node;
import life.core.tree.Quadtree;

/**
 * What can be told about the engines from the number of tiles that a board covers, without running them. A tree may
 * cover far more tiles than can be counted, so counting stops as soon as the answer is known.
 */
final class Coverage {

    /** Below this many generations HashLife has no time to gain from what it learns. */
    private static final long LONG_LEAP = 1 << 14;

    private static final long LEAP_PER_TILE = 256;

    /** So few tiles are loaded within moments. */
    private static final long FEW_TILES = 1 << 14;

    /** A tree is regular if it has this many tiles for each different node. */
    private static final int TILES_PER_NODE = 4;

    private static final long BYTES_PER_TILE = 5000;
    private static final long NANOS_TO_LOAD_TILE = 2000;

    /** What a generation costs for each tile if nine in ten are asleep. If more are, HashLife does well too. */
    private static final double NANOS_PER_TILE = 4;

    private Coverage() {}

    /** Whether HashLife is the better guess, or the only choice, for a leap from these cells. */
    static boolean favoursHashLife(Quadtree cells, long leap) {
        if (leap >= LONG_LEAP && coversAtMost(cells, Math.min(FEW_TILES, leap / LEAP_PER_TILE))) {
            return true;
        }
        if (coversAtMost(cells, Math.min(FEW_TILES, tilesInMemory()))) {
            return false;
        }
        Set<Node> different = Collections.newSetFromMap(new IdentityHashMap<>());
        collect(cells.root(), different);
        return !coversAtMost(cells, Math.min(tilesInMemory(), (long) TILES_PER_NODE * different.size()));
    }

    /** Whether tiles could be loaded within a trial of so many nanoseconds, and might then beat HashLife's progress. */
    static boolean givesTilesAChance(Quadtree cells, Progress hashLife, long nanos) {
        long fastEnough = (long) (1 / (hashLife.rate() * NANOS_PER_TILE));
        return coversAtMost(cells, Math.min(fastEnough, Math.min(nanos / NANOS_TO_LOAD_TILE, tilesInMemory())));
    }

    private static long tilesInMemory() {
        return Runtime.getRuntime().maxMemory() / BYTES_PER_TILE;
    }

    private static boolean coversAtMost(Quadtree cells, long tiles) {
        return cells.root().population() <= tiles || leftOf(tiles, cells.root()) >= 0;
    }

    /** What is left of an allowance of tiles after the node's, or a negative number once it is overdrawn. */
    private static long leftOf(long allowance, Node node) {
        if (allowance < 0 || node.isEmpty()) {
            return allowance;
        }
        if (!(node instanceof Branch branch)) {
            return allowance - 1;
        }
        long left = allowance;
        for (int i = 0; i < 4; i++) {
            left = leftOf(left, branch.child(i % 2, i / 2));
        }
        return left;
    }

    private static void collect(Node node, Set<Node> different) {
        if (different.add(node) && node instanceof Branch branch) {
            for (Node child : branch.children()) {
                collect(child, different);
            }
        }
    }
}

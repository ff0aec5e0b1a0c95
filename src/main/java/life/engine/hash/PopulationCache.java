package life.engine.hash;

import java.math.BigInteger;
import java.util.Arrays;
import life.core.tree.Memo;

/** Counts live cells and caches the count of each node. It must be replaced when nodes are renumbered. */
final class PopulationCache {

    /** Stands for any count that does not fit an int. The few nodes with such a count are not cached between calls. */
    private static final int MANY = Integer.MAX_VALUE;

    private final NodeStore store;
    private final long[] leaf;

    /** By level and node, {@code ~count}, or 0 if it is not yet counted. A count can itself be 0, for a node of trails. */
    private int[][] counts = {};

    PopulationCache(NodeStore store) {
        this.store = store;
        this.leaf = new long[store.leaves().words];
    }

    BigInteger of(int level, int node) {
        if (counts.length <= level) {
            counts = new int[store.top() + 1][0];
        }
        return exact(level, node, new Memo<>());
    }

    private BigInteger exact(int level, int node, Memo<Long, BigInteger> memo) {
        int count = capped(level, node);
        if (count < MANY) {
            return BigInteger.valueOf(count);
        }
        return memo.get(PackedPair.of(node, level), () -> {
            BigInteger sum = BigInteger.ZERO;
            for (int i = 0; i < 4; i++) {
                sum = sum.add(exact(level - 1, store.branches(level).child(node, i % 2, i / 2), memo));
            }
            return sum;
        });
    }

    private int capped(int level, int node) {
        if (node == NodeTable.EMPTY) {
            return 0;
        }
        if (level == store.bottom()) {
            store.leaves().copy(node, leaf, 0);
            return store.leaves().format.population(leaf);
        }
        BranchTable nodes = store.branches(level);
        if (node >= counts[level].length) {
            counts[level] = Arrays.copyOf(counts[level], nodes.size() + nodes.size() / 4);
        }
        if (counts[level][node] == 0) {
            long sum = 0;
            for (int i = 0; i < 4; i++) {
                sum += capped(level - 1, nodes.child(node, i % 2, i / 2));
            }
            counts[level][node] = ~(int) Math.min(sum, MANY);
        }
        return ~counts[level][node];
    }
}

package life.engine.hash;

import static life.engine.hash.Branches.UNKNOWN;

import java.math.BigInteger;
import life.core.tree.Memo;

/** One count of the live cells. A node keeps its population if that fits an int; the few others are kept here. */
final class Headcount {

    /** Up to this level, even a full node's population fits an int. */
    private static final int SMALL_LEVEL = 15;

    private final Forest forest;
    private final Memo<Long, BigInteger> large = new Memo<>();

    Headcount(Forest forest) {
        this.forest = forest;
    }

    BigInteger of(int level, int node) {
        if (level <= SMALL_LEVEL || forest.branches(level).population(node) != UNKNOWN) {
            return BigInteger.valueOf(ofSmall(level, node));
        }
        return large.get((long) node * Byte.MAX_VALUE + level, () -> ofLarge(level, node));
    }

    private BigInteger ofLarge(int level, int node) {
        Branches nodes = forest.branches(level);
        BigInteger sum = BigInteger.ZERO;
        for (int i = 0; i < 4; i++) {
            sum = sum.add(of(level - 1, nodes.child(node, i % 2, i / 2)));
        }
        if (sum.bitLength() < Integer.SIZE) {
            nodes.setPopulation(node, sum.intValue());
        }
        return sum;
    }

    private int ofSmall(int level, int node) {
        if (level == Leaves.LEVEL) {
            return forest.leaves().population(node);
        }
        Branches nodes = forest.branches(level);
        if (nodes.population(node) == UNKNOWN) {
            int sum = 0;
            for (int i = 0; i < 4; i++) {
                sum += ofSmall(level - 1, nodes.child(node, i % 2, i / 2));
            }
            nodes.setPopulation(node, sum);
        }
        return nodes.population(node);
    }
}

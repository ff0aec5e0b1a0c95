package life.core.tree;

/** An immutable square of cells. Each level has exactly one empty node. */
public sealed interface Node permits Leaf, Branch {

    /** The level of the largest node, which spans all coordinates. */
    int MAX_LEVEL = 63;

    /** The side of this square is 2 to this power. */
    int level();

    /** The number of cells in the set, or {@link Long#MAX_VALUE} if there are at least that many. */
    long population();

    /** The number of non-empty leaves, counting repeats, capped at {@link Long#MAX_VALUE}. */
    long leafCount();

    default boolean isEmpty() {
        return population() == 0;
    }

    static Node empty(int level) {
        return Branch.EMPTY.get(level - Leaf.LEVEL);
    }

    static Node full(int level) {
        return Branch.FULL.get(level - Leaf.LEVEL);
    }
}

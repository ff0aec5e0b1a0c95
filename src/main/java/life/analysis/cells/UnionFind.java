package life.analysis.cells;

import java.util.stream.IntStream;

/** Disjoint sets of the numbers from 0 to size - 1, with path halving. */
public final class UnionFind {

    private final int[] parents;
    private int merges;

    public UnionFind(int size) {
        parents = IntStream.range(0, size).toArray();
    }

    /** The representative of the set, which is its smallest member. */
    public int find(int member) {
        int at = member;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }

    public void merge(int a, int b) {
        int first = find(a);
        int second = find(b);
        if (first != second) {
            parents[Math.max(first, second)] = Math.min(first, second);
            merges++;
        }
    }

    /** How many times two different sets have been merged. */
    public int merges() {
        return merges;
    }
}

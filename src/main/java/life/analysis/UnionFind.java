package life.analysis;

import java.util.stream.IntStream;

/** The numbers below a size, in sets that can be merged: union-find. */
final class UnionFind {

    private final int[] parents;
    private int merges;

    UnionFind(int size) {
        parents = IntStream.range(0, size).toArray();
    }

    /** The member that stands for the set. */
    int find(int member) {
        int at = member;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }

    void merge(int a, int b) {
        int first = find(a);
        int second = find(b);
        if (first != second) {
            parents[Math.max(first, second)] = Math.min(first, second);
            merges++;
        }
    }

    /** How many times two sets have become one. */
    int merges() {
        return merges;
    }
}

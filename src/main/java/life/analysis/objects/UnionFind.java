package life.analysis.objects;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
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

    /** Sorts items into one list for each set. The item at index i belongs to the set of {@code memberOf(i)}. */
    public <T> List<List<T>> partition(List<T> items, IntUnaryOperator memberOf) {
        Map<Integer, List<T>> sets = new LinkedHashMap<>();
        for (int i = 0; i < items.size(); i++) {
            sets.computeIfAbsent(find(memberOf.applyAsInt(i)), set -> new ArrayList<>())
                    .add(items.get(i));
        }
        return List.copyOf(sets.values());
    }

    /** How many times two different sets have been merged. */
    public int merges() {
        return merges;
    }
}

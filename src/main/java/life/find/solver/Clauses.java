package life.find.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.function.Predicate;

/**
 * The clauses of one search, in one array, with two watched literals each.
 *
 * <p>A clause is known by the index of its first literal. Before that come its size, its <i>glue</i>, and whether it was
 * used lately. The glue of a learned clause is how many decision levels it spanned, and a low one predicts a useful
 * clause. The formula's own clauses have glue 0.
 */
final class Clauses {
    static final int SIZE = -1;
    static final int GLUE = -2;
    static final int USED = -3;
    private static final int HEADER = 3;

    /** The most ints that learned clauses may fill, which bounds the memory of a long search. */
    private static final int CAPACITY = 3_000_000;

    private static final int LASTING_GLUE = 2;
    private static final int GOOD_GLUE = 6;

    final IntList store = new IntList();

    /** For each literal, pairs of a clause that watches it and another literal of that clause, which often holds. */
    final IntList[] watches;

    private int learnedInts;

    Clauses(int variables) {
        watches = new IntList[2 * variables];
        Arrays.setAll(watches, literal -> new IntList());
    }

    /** Adds a clause of at least two literals, and watches the first two. */
    int add(int[] literals, int from, int size, int glue, int used) {
        store.add(used);
        store.add(glue);
        store.add(size);
        int clause = store.size;
        for (int i = 0; i < size; i++) {
            store.add(literals[from + i]);
        }
        watch(store.items[clause], clause, store.items[clause + 1]);
        watch(store.items[clause + 1], clause, store.items[clause]);
        learnedInts += glue > 0 ? HEADER + size : 0;
        return clause;
    }

    void watch(int literal, int clause, int other) {
        watches[literal].add(clause);
        watches[literal].add(other);
    }

    /** A clause with good glue then outlasts two reductions, and any other outlasts one. */
    void markUsed(int clause) {
        store.items[clause + USED] = store.items[clause + GLUE] <= GOOD_GLUE ? 2 : 1;
    }

    boolean isFull() {
        return learnedInts > CAPACITY;
    }

    /** Deletes the less useful learned clauses, and moves the rest. No clause may be the reason for a decision's effects. */
    void reduce() {
        int[] items = store.items;
        List<Integer> all = new ArrayList<>();
        for (int clause = HEADER; clause < store.size; clause += items[clause + SIZE] + HEADER) {
            all.add(clause);
        }
        Predicate<Integer> isIdle = clause -> items[clause + GLUE] > LASTING_GLUE && items[clause + USED] == 0;
        List<Integer> worstFirst = all.stream()
                .filter(clause -> isFull() ? items[clause + GLUE] > 0 : isIdle.test(clause))
                .sorted(Comparator.comparingLong(clause -> -((long) items[clause + GLUE] << 32) - items[clause + SIZE]))
                .toList();
        all.removeAll(new HashSet<>(worstFirst.subList(0, worstFirst.size() * 3 / 4)));

        Arrays.setAll(watches, literal -> new IntList());
        store.size = 0;
        learnedInts = 0;
        for (int clause : all) {
            add(items, clause, items[clause + SIZE], items[clause + GLUE], Math.max(0, items[clause + USED] - 1));
        }
    }
}

package life.find.solver;

import java.util.Arrays;

/** A growing array of ints. The fields are open, because the searches' inner loops rewrite lists in place. */
final class IntList {
    int[] items = new int[4];
    int size;

    void add(int item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, size + size / 2);
        }
        items[size++] = item;
    }

    int[] toArray() {
        return Arrays.copyOf(items, size);
    }
}

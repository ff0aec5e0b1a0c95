package life.engine.hash;

/**
 * LookupBatch that are looked up together, each given by its children, and with the place in an array where its answer is
 * wanted. A list is filled and used up with no recursion in between, so one serves a whole store.
 */
final class LookupBatch {

    static final int CAPACITY = 9 * LevelEvaluator.BATCH;

    final long[] norths = new long[CAPACITY];
    final long[] souths = new long[CAPACITY];
    final int[] places = new int[CAPACITY];

    /** Room for the hash of each square, and then for the node that most likely is that square. */
    final int[] hashes = new int[CAPACITY];

    final int[] candidates = new int[CAPACITY];
    int size;

    void clear() {
        size = 0;
    }

    /** Adds a square, unless it is empty and so can be answered at once. */
    void ask(long north, long south, int[] answers, int place) {
        answers[place] = NodeTable.EMPTY;
        addIfNegative(-(north | south), north, south, place);
    }

    /** Does without a branch, which the processor could not predict. */
    void addIfNegative(long condition, long north, long south, int place) {
        norths[size] = north;
        souths[size] = south;
        places[size] = place;
        size += (int) (condition >>> 63);
    }
}

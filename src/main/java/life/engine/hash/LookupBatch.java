package life.engine.hash;

/**
 * A list of squares to look up together. Each is given by its four children, and by the index in an array at which its
 * answer is to be stored. A batch is filled and consumed with no recursion in between, so all levels share one.
 */
final class LookupBatch {

    static final int CAPACITY = 9 * LevelEvaluator.BATCH;

    final long[] norths = new long[CAPACITY];
    final long[] souths = new long[CAPACITY];
    final int[] places = new int[CAPACITY];

    /** Scratch space for each square's hash, and for the node that the index suggests for it. */
    final int[] hashes = new int[CAPACITY];

    final int[] candidates = new int[CAPACITY];
    int size;

    void clear() {
        size = 0;
    }

    /** Adds a square. An empty square is not added: its answer, the empty node, is stored at once. */
    void ask(long north, long south, int[] answers, int place) {
        answers[place] = NodeTable.EMPTY;
        addIfNegative(-(north | south), north, south, place);
    }

    /** Adds a square if {@code condition} is below zero. It uses no branch, because the processor could not predict one. */
    void addIfNegative(long condition, long north, long south, int place) {
        norths[size] = north;
        souths[size] = south;
        places[size] = place;
        size += (int) (condition >>> 63);
    }
}

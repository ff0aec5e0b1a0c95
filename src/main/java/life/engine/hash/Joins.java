package life.engine.hash;

/**
 * Joins that are made together. Each would wait for main memory twice, for its slot and then for its record. Read in
 * short loops with no branch that depends on them, those waits overlap, and the joins then find their data in cache.
 */
final class Joins {

    private static final int CAPACITY = 9 * Level.BATCH;

    private final long[] norths = new long[CAPACITY];
    private final long[] souths = new long[CAPACITY];
    private final int[] hashes = new int[CAPACITY];
    private final int[] places = new int[CAPACITY];
    private final int[] guesses = new int[CAPACITY];
    private int size;

    void clear() {
        size = 0;
    }

    /** Asks for the node with these children to be put at a place in the answers. */
    void add(long north, long south, int place) {
        norths[size] = north;
        souths[size] = south;
        hashes[size] = Branches.hash(north, south);
        places[size] = place;
        size++;
    }

    void make(Branches table, int[] answers) {
        table.guess(hashes, guesses, size);
        for (int i = 0; i < size; i++) {
            boolean right = table.has(guesses[i], norths[i], souths[i]);
            answers[places[i]] = right ? guesses[i] : table.join(norths[i], souths[i], hashes[i]);
        }
    }
}

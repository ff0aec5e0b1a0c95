package life.engine.hash;

import static life.engine.hash.Leaves.WORDS;

/** The smallest squares, whose children are leaves. */
final class BaseLevel extends Level {

    static final int LEVEL = Leaves.LEVEL + 1;

    private final Leaves leaves;
    private final BaseCase baseCase;
    private final long[] cells = new long[BATCH * BaseCase.WORDS];
    private final int[] found = new int[BATCH];
    private final int[] hashes = new int[BATCH];

    BaseLevel(Leaves leaves, BaseCase baseCase, Interruption interruption) {
        super(LEVEL, interruption);
        this.leaves = leaves;
        this.baseCase = baseCase;
    }

    @Override
    void learn(Leap leap, int[] centres) {
        for (int i = 0; i < batchSize; i++) {
            fetch(nodes.north(batch[i]), nodes.south(batch[i]), i);
        }
        run(batchSize, isShort(leap) ? 1 << leap.exponent() : BaseCase.GENERATIONS, leap.fromOdd(), centres);
    }

    @Override
    void centre(Squares squares, int[] centres) {
        for (int from = 0; from < squares.size; from += BATCH) {
            int count = Math.min(BATCH, squares.size - from);
            for (int i = 0; i < count; i++) {
                fetch(squares.norths[from + i], squares.souths[from + i], i);
            }
            run(count, 0, false, found);
            for (int i = 0; i < count; i++) {
                centres[squares.places[from + i]] = found[i];
            }
        }
    }

    /** Runs the squares that have been fetched, and finds the leaf at the centre of each. */
    private void run(int count, int generations, boolean fromOdd, int[] centres) {
        for (int i = 0; i < count; i++) {
            baseCase.run(cells, i * BaseCase.WORDS, generations, fromOdd);
            hashes[i] = leaves.hashAt(cells, i * BaseCase.WORDS);
        }
        leaves.guess(hashes, centres, count);
        for (int i = 0; i < count; i++) {
            centres[i] = leaves.of(cells, i * BaseCase.WORDS);
        }
    }

    private void fetch(long north, long south, int index) {
        int at = index * BaseCase.WORDS;
        leaves.copy(Pair.west(north), cells, at);
        leaves.copy(Pair.east(north), cells, at + WORDS);
        leaves.copy(Pair.west(south), cells, at + 2 * WORDS);
        leaves.copy(Pair.east(south), cells, at + 3 * WORDS);
    }
}

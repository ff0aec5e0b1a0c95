package life.engine.hash;

import static life.engine.hash.Leaves.WORDS;

/** The lowest branches, whose children are leaves. */
final class BaseLevel extends Level {

    static final int LEVEL = Leaves.LEVEL + 1;

    private final Leaves leaves;
    private final BaseCase baseCase;
    private final long[] cells = new long[BATCH * BaseCase.WORDS];
    private final int[] guesses = new int[BATCH];
    private final int[] hashes = new int[BATCH];

    BaseLevel(Leaves leaves, BaseCase baseCase, Interruption interruption) {
        super(LEVEL, interruption);
        this.leaves = leaves;
        this.baseCase = baseCase;
    }

    @Override
    void learn(Leap leap, int[] centres) {
        run(batch, centres, 0, batchSize, isShort(leap) ? 1 << leap.exponent() : BaseCase.GENERATIONS, leap.fromOdd());
    }

    @Override
    void centre(int[] squares, int[] centres, int count) {
        for (int from = 0; from < count; from += BATCH) {
            run(squares, centres, from, Math.min(BATCH, count - from), 0, false);
        }
    }

    private void run(int[] squares, int[] centres, int from, int count, int generations, boolean fromOdd) {
        for (int i = 0; i < count; i++) {
            fetch(squares[from + i], i * BaseCase.WORDS);
        }
        for (int i = 0; i < count; i++) {
            baseCase.run(cells, i * BaseCase.WORDS, generations, fromOdd);
            hashes[i] = leaves.hashAt(cells, i * BaseCase.WORDS);
        }
        leaves.guess(hashes, guesses, count);
        for (int i = 0; i < count; i++) {
            centres[from + i] = leaves.of(cells, i * BaseCase.WORDS, hashes[i]);
        }
    }

    private void fetch(int node, int at) {
        for (int i = 0; i < 4; i++) {
            leaves.copy(nodes.child(node, i & 1, i >> 1), cells, at + i * WORDS);
        }
    }
}

package life.engine.hash;

import life.engine.hash.leaf.BaseCase;

/** Evaluates the nodes whose children are leaves, by running their cells through the {@link BaseCase}. */
final class BaseCaseEvaluator extends LevelEvaluator {

    private final LeafTable leaves;
    private final BaseCase baseCase;
    private final Safepoint safepoint;

    /** The four leaves of each node of the batch. They take {@link #stride} words. */
    private final long[] cells;

    private final int stride;
    private final int[] found = new int[BATCH];
    private final int[] hashes = new int[BATCH];

    BaseCaseEvaluator(LeafTable leaves, BaseCase baseCase, Safepoint safepoint) {
        super(leaves.level + 1);
        this.stride = 4 * leaves.words;
        this.cells = new long[BATCH * stride];
        this.leaves = leaves;
        this.baseCase = baseCase;
        this.safepoint = safepoint;
    }

    @Override
    void evaluate(Step step, int[] centres) {
        safepoint.count(batchSize * leaves.words / 2); // Two words of cells take about as long as one larger node.
        for (int i = 0; i < batchSize; i++) {
            fetch(nodes.north(batch[i]), nodes.south(batch[i]), i);
        }
        run(batchSize, 1 << Math.min(step.exponent(), level - 2), step.fromOdd(), centres);
    }

    @Override
    void centre(LookupBatch squares, int[] centres) {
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

    /** Runs the squares that have been copied into {@link #cells}, and looks up the leaf at the centre of each. */
    private void run(int count, int generations, boolean fromOdd, int[] centres) {
        for (int i = 0; i < count; i++) {
            baseCase.run(cells, i * stride, generations, fromOdd);
            hashes[i] = leaves.hashAt(cells, i * stride);
        }
        leaves.probe(hashes, centres, count);
        for (int i = 0; i < count; i++) {
            centres[i] = leaves.of(cells, i * stride);
        }
    }

    private void fetch(long north, long south, int index) {
        int at = index * stride;
        leaves.copy(PackedPair.west(north), cells, at);
        leaves.copy(PackedPair.east(north), cells, at + leaves.words);
        leaves.copy(PackedPair.west(south), cells, at + 2 * leaves.words);
        leaves.copy(PackedPair.east(south), cells, at + 3 * leaves.words);
    }
}

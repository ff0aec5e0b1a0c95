package life.engine.hash;

import static life.engine.hash.LeafTable.WORDS;

/** Evaluates the nodes whose children are leaves, by running their cells through the {@link BaseCase}. */
final class BaseCaseEvaluator extends LevelEvaluator {

    static final int LEVEL = LeafTable.LEVEL + 1;

    private final LeafTable leaves;
    private final BaseCase baseCase;
    private final long[] cells = new long[BaseCase.WORDS];

    BaseCaseEvaluator(LeafTable leaves, BaseCase baseCase, Safepoint safepoint, CancellationPoint cancellation) {
        super(LEVEL, safepoint, cancellation);
        this.leaves = leaves;
        this.baseCase = baseCase;
    }

    @Override
    int centre(long north, long south) {
        return run(north, south, 0, false);
    }

    @Override
    int evaluate(Step step) {
        int generations = isShort(step) ? 1 << step.exponent() : BaseCase.GENERATIONS;
        return run(nodes.north(current), nodes.south(current), generations, step.fromOdd());
    }

    private int run(long north, long south, int generations, boolean fromOdd) {
        leaves.copy(PackedPair.west(north), cells, 0);
        leaves.copy(PackedPair.east(north), cells, WORDS);
        leaves.copy(PackedPair.west(south), cells, 2 * WORDS);
        leaves.copy(PackedPair.east(south), cells, 3 * WORDS);
        baseCase.run(cells, generations, fromOdd);
        return leaves.of(cells);
    }
}

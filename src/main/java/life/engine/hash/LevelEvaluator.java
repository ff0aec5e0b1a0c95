package life.engine.hash;

/**
 * Computes and caches the results of the nodes of one level.
 *
 * <p>A node's own record holds only its full result, 2<sup>level-2</sup> generations ahead. Results of shorter steps go
 * in a second table, keyed by node and step, so that changing the step size invalidates nothing.
 *
 * <p>Each level has at most one call in progress, so its fields serve as its stack frame. The garbage collector finds
 * and renumbers the nodes in those fields. No node id may be kept in a local variable across a recursive call.
 */
abstract sealed class LevelEvaluator permits BaseCaseEvaluator, RecursiveEvaluator {

    final int level;
    final BranchTable nodes;
    private final BranchTable shortResults;
    private final Safepoint safepoint;

    /** The node that is being evaluated. */
    int current;

    LevelEvaluator(int level, Safepoint safepoint, CancellationPoint cancellation) {
        this.safepoint = safepoint;
        this.level = level;
        this.nodes = new BranchTable(cancellation);
        this.shortResults = new BranchTable(cancellation);
    }

    /** A node's centre after the step, or its full result if the step is longer than that. */
    final int result(int node, Step step) {
        if (isShort(step)) {
            return shortResult(node, step);
        }
        int result = nodes.result(node);
        if (result == BranchTable.UNKNOWN) {
            current = node;
            safepoint.pass();
            result = evaluate(step);
            nodes.setResult(current, result);
        }
        return result;
    }

    /** The central square of the four nodes in two pairs, with no time passing. */
    abstract int centre(long north, long south);

    /** Computes the {@link #result} of the {@link #current} node. */
    abstract int evaluate(Step step);

    /** Marks the nodes that the call in progress is using. {@code marks} is indexed by level. */
    void mark(MarkBitmap[] marks) {
        marks[level].add(current);
    }

    /** Updates the nodes in use after a compaction. The results of short steps are discarded. */
    void renumber(MarkBitmap[] marks) {
        current = marks[level].renumbered(current);
        shortResults.clear();
    }

    /** Whether the step is shorter than the time that a full result of this level covers. */
    final boolean isShort(Step step) {
        return step.level() < level;
    }

    final long bytes() {
        return nodes.bytes() + shortResults.bytes();
    }

    final int largestTable() {
        return Math.max(nodes.size(), shortResults.size());
    }

    private int shortResult(int node, Step step) {
        if (node == NodeTable.EMPTY) {
            return NodeTable.EMPTY;
        }
        int result = shortResults.result(shortResults.join(node, step.key()));
        if (result == BranchTable.UNKNOWN) {
            current = node;
            safepoint.pass();
            result = evaluate(step);
            shortResults.setResult(shortResults.join(current, step.key()), result);
        }
        return result;
    }
}

package life.engine.hash;

import java.util.Arrays;

/**
 * Computes and caches the results of the nodes of one level.
 *
 * <p>HashLife is limited by memory latency, and the look-ups for one node mostly depend on each other. So nodes are
 * evaluated in batches, one stage at a time: the look-ups within a stage are independent, and their cache misses
 * overlap.
 *
 * <p>A node's own record holds only its full result, 2<sup>level-2</sup> generations ahead. Results of shorter steps go
 * in a second table, keyed by node and step, so that changing the step size invalidates nothing. While a node is in the
 * batch, its result field holds {@code ~index} of its place there, which detects duplicates. That marker needs no
 * clearing after a cancellation, because it is trusted only if the batch really has the node at that index.
 *
 * <p>Each level has at most one call in progress, so its fields serve as its stack frame. The garbage collector finds
 * and renumbers the nodes in those fields. No node id may be kept in a local variable across a recursive call.
 */
abstract sealed class LevelEvaluator permits BaseCaseEvaluator, RecursiveEvaluator {

    static final int BATCH = 128;

    final int level;
    final BranchTable nodes;
    final int[] batch = new int[BATCH];
    int batchSize;

    private final BranchTable shortSteps;
    private final int[] evaluated = new int[BATCH];
    private int[] waiting = {};
    private int[] places = {};
    private int waitingSize;
    private long missCount;

    LevelEvaluator(int level) {
        this.level = level;
        this.nodes = new BranchTable();
        this.shortSteps = new BranchTable();
    }

    /**
     * Stores in {@code centres} each square's centre after the step, or its full result if the step is longer than
     * that.
     */
    final void advance(LookupBatch squares, int[] centres, Step step) {
        if (!isShort(step)) {
            nodes.lookUpResults(squares, centres);
        }
        enqueue(squares, centres);
        for (int from = 0, to; from < waitingSize; from = to) {
            to = gather(from, centres, step);
            if (batchSize > 0) {
                missCount += batchSize;
                evaluate(step, evaluated);
                scatter(from, to, centres, step);
            }
        }
        waitingSize = 0;
    }

    /** Stores in {@code centres} each square's centre, with no time passing. */
    abstract void centre(LookupBatch squares, int[] centres);

    /** Computes the value that {@link #advance} stores, for each node of the batch. */
    abstract void evaluate(Step step, int[] centres);

    /** Marks the nodes that the call in progress is using. {@code marks} is indexed by level. */
    void mark(MarkBitmap[] marks) {
        Arrays.stream(waiting, 0, waitingSize).forEach(marks[level]::add);
    }

    /** Updates the nodes in use after a compaction. The results of short steps are discarded. */
    void renumber(MarkBitmap[] marks) {
        marks[level].renumber(waiting, waitingSize);
        marks[level].renumber(batch, batchSize);
        shortSteps.clear();
    }

    /** Resets the state of a call that was cancelled. */
    final void abandon() {
        waitingSize = 0;
        batchSize = 0;
    }

    /** The number of results that were not in the cache, since the last call. */
    final long takeMissCount() {
        long count = missCount;
        missCount = 0;
        return count;
    }

    final boolean isShort(Step step) {
        return step.level() < level;
    }

    final long bytes() {
        return nodes.bytes() + shortSteps.bytes();
    }

    final int largestTable() {
        return Math.max(nodes.size(), shortSteps.size());
    }

    private void enqueue(LookupBatch squares, int[] centres) {
        if (waiting.length < squares.size) {
            waiting = new int[2 * squares.size];
            places = new int[2 * squares.size];
        }
        for (int i = 0; i < squares.size; i++) {
            waiting[i] = nodes.join(squares.norths[i], squares.souths[i]);
            places[i] = squares.places[i];
            centres[places[i]] = NodeTable.EMPTY;
        }
        waitingSize = squares.size;
    }

    /**
     * From index {@code from}, stores the cached results of the waiting nodes and adds the uncached ones to the batch,
     * until the batch is full. Returns the index of the first node that was not handled.
     */
    private int gather(int from, int[] centres, Step step) {
        int i = from;
        for (; i < waitingSize && batchSize < BATCH; i++) {
            int node = waiting[i];
            int outcome = isShort(step) ? shortSteps.result(shortSteps.join(node, step.key())) : nodes.result(node);
            if (outcome < 0 && (~outcome >= batchSize || batch[~outcome] != node)) {
                outcome = ~batchSize;
                batch[batchSize++] = node;
                cache(node, step, outcome);
            }
            centres[places[i]] = outcome;
        }
        return i;
    }

    private void scatter(int from, int to, int[] centres, Step step) {
        for (int i = 0; i < batchSize; i++) {
            cache(batch[i], step, evaluated[i]);
        }
        for (int i = from; i < to; i++) {
            int centre = centres[places[i]];
            centres[places[i]] = centre < 0 ? evaluated[~centre] : centre;
        }
        batchSize = 0;
    }

    private void cache(int node, Step step, int outcome) {
        if (isShort(step)) {
            shortSteps.setResult(shortSteps.join(node, step.key()), outcome);
        } else {
            nodes.setResult(node, outcome);
        }
    }
}

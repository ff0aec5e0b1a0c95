package life.engine.hash;

import java.util.Arrays;

/**
 * The branches of one size, and what becomes of them.
 *
 * <p>HashLife spends its time waiting for main memory, and one node's look-ups mostly depend on each other. So a level
 * works on a batch of nodes at once, stage by stage, and the look-ups of a stage wait together.
 *
 * <p>A node's own record holds only its full result, which is true for ever. The outcomes of shorter steps go in a
 * second table, by node and step, so that a change of step forgets nothing. While a node is in the batch, the
 * complement of its index stands for its outcome. That needs no clearing after an cancellation, since an index counts
 * only if the node is really there.
 *
 * <p>A level answers one list of squares at a time, so its fields serve as its stack frame. That lets a collection find
 * and renumber the nodes in use. No node may be held in a local variable across a call that recurses.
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

    LevelEvaluator(int level, CancellationPoint cancellation) {
        this.level = level;
        this.nodes = new BranchTable(cancellation);
        this.shortSteps = new BranchTable(cancellation);
    }

    /** Answers each square with its centre after the step, or with its result if the step goes further than that. */
    final void advance(LookupBatch squares, int[] centres, Step step) {
        if (!isShort(step)) {
            nodes.lookUpResults(squares, centres);
        }
        enqueue(squares, centres);
        for (int from = 0, to; from < waitingSize; from = to) {
            to = gather(from, centres, step);
            if (batchSize > 0) {
                evaluate(step, evaluated);
                scatter(from, to, centres, step);
            }
        }
        waitingSize = 0;
    }

    /** Answers each square with its centre as it is. */
    abstract void centre(LookupBatch squares, int[] centres);

    /** Works out what {@link #advance} is to answer for each node of the batch. */
    abstract void evaluate(Step step, int[] centres);

    /** Marks the nodes that the work under way needs. The marks are by level. */
    void mark(MarkBitmap[] marks) {
        Arrays.stream(waiting, 0, waitingSize).forEach(marks[level]::add);
    }

    /** Follows a collection, which short steps do not survive. */
    void renumber(MarkBitmap[] marks) {
        marks[level].renumber(waiting, waitingSize);
        marks[level].renumber(batch, batchSize);
        shortSteps.clear();
    }

    /** Drops the frame of work that was interrupted. */
    final void abandon() {
        waitingSize = 0;
        batchSize = 0;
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

    /** Answers what is known and puts the rest in a new batch, until that is full. Gives the index it has come to. */
    private int gather(int from, int[] centres, Step step) {
        int i = from;
        for (; i < waitingSize && batchSize < BATCH; i++) {
            int node = waiting[i];
            int outcome = isShort(step) ? shortSteps.result(shortSteps.join(node, step.key())) : nodes.result(node);
            if (outcome < 0 && (~outcome >= batchSize || batch[~outcome] != node)) {
                outcome = ~batchSize;
                batch[batchSize++] = node;
                remember(node, step, outcome);
            }
            centres[places[i]] = outcome;
        }
        return i;
    }

    private void scatter(int from, int to, int[] centres, Step step) {
        for (int i = 0; i < batchSize; i++) {
            remember(batch[i], step, evaluated[i]);
        }
        for (int i = from; i < to; i++) {
            int centre = centres[places[i]];
            centres[places[i]] = centre < 0 ? evaluated[~centre] : centre;
        }
        batchSize = 0;
    }

    private void remember(int node, Step step, int outcome) {
        if (isShort(step)) {
            shortSteps.setResult(shortSteps.join(node, step.key()), outcome);
        } else {
            nodes.setResult(node, outcome);
        }
    }
}

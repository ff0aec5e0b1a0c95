package life.engine.hash;

/**
 * The branches of one size, and what becomes of them.
 *
 * <p>HashLife spends its time waiting for main memory, and one node's look-ups mostly depend on each other. So a level
 * works on a batch of nodes at once, stage by stage, and the look-ups of a stage wait together.
 *
 * <p>A node's own record holds only its full future, which is true for ever. The outcomes of shorter leaps go in a
 * second table, by node and leap, so that a change of step forgets nothing. While a node is in the batch, the
 * complement of its place stands for its outcome. That needs no clearing after an interruption, since a place counts
 * only if the node is really there.
 *
 * <p>A level has one batch at a time, so its arrays serve as its stack frame. That lets a collection find and renumber
 * the nodes in use. No node may be held in a local variable across a call that recurses.
 */
abstract sealed class Level permits BaseLevel, UpperLevel {

    static final int BATCH = 128;

    /** Is shown an array of nodes of one level, of which the first few are in use. Negative entries are no nodes. */
    @FunctionalInterface
    interface FrameVisitor {
        void visit(int level, int[] nodes, int used);
    }

    final int level;
    final Branches nodes;
    final int[] batch = new int[BATCH];
    int batchSize;

    private final Branches shortLeaps;
    private final int[] outcomes = new int[BATCH];

    Level(int level, Interruption interruption) {
        this.level = level;
        this.nodes = new Branches(interruption);
        this.shortLeaps = new Branches(interruption);
    }

    /** Finds the centre of each node after the leap, or its future if the leap goes further than that. */
    final void advance(int[] squares, int[] centres, int count, Leap leap) {
        for (int from = 0, to; from < count; from = to) {
            to = gather(squares, centres, from, count, leap);
            if (batchSize > 0) {
                learn(leap, outcomes);
                scatter(centres, from, to, leap);
            }
        }
    }

    /** Finds the centre of each node as it is. */
    abstract void centre(int[] squares, int[] centres, int count);

    /** Works out what {@link #advance} is to find for each node of the batch. */
    abstract void learn(Leap leap, int[] centres);

    void visitFrame(FrameVisitor visitor) {
        visitor.visit(level, batch, batchSize);
    }

    final boolean isShort(Leap leap) {
        return leap.level() < level;
    }

    final void forgetShortLeaps() {
        shortLeaps.clear();
    }

    final long bytes() {
        return nodes.bytes() + shortLeaps.bytes();
    }

    /** Answers what is known and puts the rest in a new batch, until that is full. Gives the index it has come to. */
    private int gather(int[] squares, int[] centres, int from, int count, Leap leap) {
        batchSize = 0;
        int i = from;
        for (; i < count && batchSize < BATCH; i++) {
            int node = squares[i];
            int outcome = recall(node, leap);
            if (outcome < 0 && (~outcome >= batchSize || batch[~outcome] != node)) {
                outcome = ~batchSize;
                batch[batchSize++] = node;
                remember(node, leap, outcome);
            }
            centres[i] = outcome;
        }
        return i;
    }

    private void scatter(int[] centres, int from, int to, Leap leap) {
        for (int place = 0; place < batchSize; place++) {
            remember(batch[place], leap, outcomes[place]);
        }
        for (int i = from; i < to; i++) {
            if (centres[i] < 0) {
                centres[i] = outcomes[~centres[i]];
            }
        }
        batchSize = 0;
    }

    private int recall(int node, Leap leap) {
        return isShort(leap) && node != Table.EMPTY
                ? shortLeaps.future(shortLeaps.join(node, leap.key()))
                : nodes.future(node);
    }

    private void remember(int node, Leap leap, int outcome) {
        if (isShort(leap)) {
            shortLeaps.setFuture(shortLeaps.join(node, leap.key()), outcome);
        } else {
            nodes.setFuture(node, outcome);
        }
    }
}

package life.engine.hash;

import java.util.Arrays;

/**
 * The branches of one size, and what becomes of them.
 *
 * <p>HashLife spends its time waiting for main memory, and one node's look-ups mostly depend on each other. So a level
 * works on a batch of nodes at once, stage by stage, and the look-ups of a stage wait together.
 *
 * <p>A node's own record holds only its full future, which is true for ever. The outcomes of shorter leaps go in a
 * second table, by node and leap, so that a change of step forgets nothing. While a node is in the batch, the
 * complement of its index stands for its outcome. That needs no clearing after an interruption, since an index counts
 * only if the node is really there.
 *
 * <p>A level answers one list of squares at a time, so its fields serve as its stack frame. That lets a collection find
 * and renumber the nodes in use. No node may be held in a local variable across a call that recurses.
 */
abstract sealed class Level permits BaseLevel, UpperLevel {

    static final int BATCH = 128;

    final int level;
    final Branches nodes;
    final int[] batch = new int[BATCH];
    int batchSize;

    private final Branches shortLeaps;
    private final int[] learnt = new int[BATCH];
    private int[] waiting = {};
    private int[] places = {};
    private int waitingSize;

    Level(int level, Interruption interruption) {
        this.level = level;
        this.nodes = new Branches(interruption);
        this.shortLeaps = new Branches(interruption);
    }

    /** Answers each square with its centre after the leap, or with its future if the leap goes further than that. */
    final void advance(Squares squares, int[] centres, Leap leap) {
        if (!isShort(leap)) {
            nodes.recallFutures(squares, centres);
        }
        enqueue(squares, centres);
        for (int from = 0, to; from < waitingSize; from = to) {
            to = gather(from, centres, leap);
            if (batchSize > 0) {
                learn(leap, learnt);
                scatter(from, to, centres, leap);
            }
        }
        waitingSize = 0;
    }

    /** Answers each square with its centre as it is. */
    abstract void centre(Squares squares, int[] centres);

    /** Works out what {@link #advance} is to answer for each node of the batch. */
    abstract void learn(Leap leap, int[] centres);

    /** Marks the nodes that the work under way needs. The survivors are by level. */
    void mark(Survivors[] survivors) {
        Arrays.stream(waiting, 0, waitingSize).forEach(survivors[level]::add);
    }

    /** Follows a collection, which short leaps do not survive. */
    void renumber(Survivors[] survivors) {
        survivors[level].renumber(waiting, waitingSize);
        survivors[level].renumber(batch, batchSize);
        shortLeaps.clear();
    }

    /** Drops the frame of work that was interrupted. */
    final void abandon() {
        waitingSize = 0;
        batchSize = 0;
    }

    final boolean isShort(Leap leap) {
        return leap.level() < level;
    }

    final long bytes() {
        return nodes.bytes() + shortLeaps.bytes();
    }

    final int largestTable() {
        return Math.max(nodes.size(), shortLeaps.size());
    }

    private void enqueue(Squares squares, int[] centres) {
        if (waiting.length < squares.size) {
            waiting = new int[2 * squares.size];
            places = new int[2 * squares.size];
        }
        for (int i = 0; i < squares.size; i++) {
            waiting[i] = nodes.join(squares.norths[i], squares.souths[i]);
            places[i] = squares.places[i];
            centres[places[i]] = Table.EMPTY;
        }
        waitingSize = squares.size;
    }

    /** Answers what is known and puts the rest in a new batch, until that is full. Gives the index it has come to. */
    private int gather(int from, int[] centres, Leap leap) {
        int i = from;
        for (; i < waitingSize && batchSize < BATCH; i++) {
            int node = waiting[i];
            int outcome = isShort(leap) ? shortLeaps.future(shortLeaps.join(node, leap.key())) : nodes.future(node);
            if (outcome < 0 && (~outcome >= batchSize || batch[~outcome] != node)) {
                outcome = ~batchSize;
                batch[batchSize++] = node;
                remember(node, leap, outcome);
            }
            centres[places[i]] = outcome;
        }
        return i;
    }

    private void scatter(int from, int to, int[] centres, Leap leap) {
        for (int i = 0; i < batchSize; i++) {
            remember(batch[i], leap, learnt[i]);
        }
        for (int i = from; i < to; i++) {
            int centre = centres[places[i]];
            centres[places[i]] = centre < 0 ? learnt[~centre] : centre;
        }
        batchSize = 0;
    }

    private void remember(int node, Leap leap, int outcome) {
        if (isShort(leap)) {
            shortLeaps.setFuture(shortLeaps.join(node, leap.key()), outcome);
        } else {
            nodes.setFuture(node, outcome);
        }
    }
}

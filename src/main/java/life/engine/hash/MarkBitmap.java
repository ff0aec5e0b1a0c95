package life.engine.hash;

import java.util.function.IntConsumer;

/** The garbage collector's marks for one level. Compaction keeps the nodes in order, so a node's new id is its rank. */
final class MarkBitmap {

    private final long[] marks;
    private final int[] ranks;

    MarkBitmap(NodeTable table) {
        marks = new long[(table.size() + Long.SIZE - 1) / Long.SIZE];
        ranks = new int[marks.length];
        add(NodeTable.EMPTY);
    }

    void add(int node) {
        marks[node >>> 6] |= 1L << node;
    }

    void addPair(long pair) {
        add(PackedPair.west(pair));
        add(PackedPair.east(pair));
    }

    boolean contains(int node) {
        return (marks[node >>> 6] >>> node & 1) != 0;
    }

    /** Computes the ranks. Call it once, after all nodes are marked. */
    void rank() {
        for (int word = 1; word < marks.length; word++) {
            ranks[word] = ranks[word - 1] + Long.bitCount(marks[word - 1]);
        }
    }

    int renumbered(int node) {
        return ranks[node >>> 6] + Long.bitCount(marks[node >>> 6] & ~(-1L << node));
    }

    long renumberedPair(long pair) {
        return PackedPair.of(renumbered(PackedPair.west(pair)), renumbered(PackedPair.east(pair)));
    }

    /** Renumbers the first {@code count} entries of an array. Negative entries are not node ids, and are left alone. */
    void renumber(int[] nodes, int count) {
        for (int i = 0; i < count; i++) {
            nodes[i] = nodes[i] < 0 ? nodes[i] : renumbered(nodes[i]);
        }
    }

    void forEach(IntConsumer action) {
        for (int word = 0; word < marks.length; word++) {
            for (long bits = marks[word]; bits != 0; bits &= bits - 1) {
                action.accept(word * Long.SIZE + Long.numberOfTrailingZeros(bits));
            }
        }
    }
}

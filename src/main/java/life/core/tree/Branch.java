package life.core.tree;

import java.util.List;
import java.util.stream.Stream;

/** Four squares of one level, joined into a square of the next. */
public final class Branch implements Node {

    static final List<Node> EMPTY = uniformNodes(Leaf.EMPTY);
    static final List<Node> FULL = uniformNodes(Leaf.FULL);

    private final Node nw;
    private final Node ne;
    private final Node sw;
    private final Node se;
    private final int level;
    private final long population;
    private final long leafCount;

    private Branch(Node nw, Node ne, Node sw, Node se) {
        this.nw = nw;
        this.ne = ne;
        this.sw = sw;
        this.se = se;
        this.level = nw.level() + 1;
        this.population = sum(sum(nw.population(), ne.population()), sum(sw.population(), se.population()));
        this.leafCount = sum(sum(nw.leafCount(), ne.leafCount()), sum(sw.leafCount(), se.leafCount()));
    }

    public static Branch of(Node nw, Node ne, Node sw, Node se) {
        Branch branch = new Branch(nw, ne, sw, se);
        return branch.isEmpty() ? (Branch) Node.empty(branch.level) : branch;
    }

    public static Branch of(Quarters quarters) {
        return of(quarters.at(0, 0), quarters.at(1, 0), quarters.at(0, 1), quarters.at(1, 1));
    }

    /** Gives the children of a new branch. */
    @FunctionalInterface
    public interface Quarters {
        Node at(int column, int row);
    }

    /** The child in column 0 (west) or 1 (east) and row 0 (north) or 1 (south). */
    public Node child(int column, int row) {
        return row == 0 ? (column == 0 ? nw : ne) : (column == 0 ? sw : se);
    }

    public List<Node> children() {
        return List.of(nw, ne, sw, se);
    }

    /** The side of each child. */
    public long half() {
        return 1L << (level - 1);
    }

    @Override
    public int level() {
        return level;
    }

    @Override
    public long population() {
        return population;
    }

    @Override
    public long leafCount() {
        return leafCount;
    }

    private static long sum(long a, long b) {
        return a + b < 0 ? Long.MAX_VALUE : a + b;
    }

    private static List<Node> uniformNodes(Node leaf) {
        return Stream.iterate(leaf, node -> new Branch(node, node, node, node))
                .limit(MAX_LEVEL - Leaf.LEVEL + 1)
                .toList();
    }
}

package life.core.tree;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.LongBinaryOperator;
import life.core.Box;
import life.core.CellVisitor;
import life.core.Edges;
import life.core.Orientation;
import life.core.Point;
import life.core.error.CoordinateLimitException;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of cells on the plane. An operation that would pass the limit throws {@link
 * CoordinateLimitException}.
 */
public final class Quadtree {

    /** The largest coordinate, either way from zero. */
    public static final long LIMIT = (1L << 62) - 1;

    static final int MIN_LEVEL = Leaf.LEVEL + 1;

    public static final Quadtree EMPTY = new Quadtree((Branch) Node.empty(MIN_LEVEL));

    private final Branch root;

    private Quadtree(Branch root) {
        this.root = root;
    }

    /** The tree whose root is centred on the origin: its south-east child starts at (0, 0). */
    public static Quadtree centred(Branch root) {
        Branch trimmed = root;
        while (trimmed.level() > MIN_LEVEL && hasEmptyMargin(trimmed)) {
            Branch outer = trimmed;
            trimmed = Branch.of((column, row) -> ((Branch) outer.child(column, row)).child(1 - column, 1 - row));
        }
        if (trimmed.level() == Node.MAX_LEVEL) {
            levelFor(Side.LEFT.of(trimmed), Side.TOP.of(trimmed));
        }
        return new Quadtree(trimmed);
    }

    /** Every cell of a box that is within the coordinate limit. */
    public static Quadtree of(Box box) {
        return box.intersection(Edges.INFINITE.box())
                .map(part -> rectangle(part.x(), part.y(), part.right(), part.bottom()))
                .orElse(EMPTY);
    }

    /** Every cell from (left, top) to (right, bottom), inclusive. */
    public static Quadtree rectangle(long left, long top, long right, long bottom) {
        int level = Math.max(levelFor(left, top), levelFor(right, bottom));
        return centred(new RectangleBuilder(left, top, right, bottom).toRoot(level));
    }

    /** The smallest root, centred on the origin, that holds every cell. */
    public Branch root() {
        return root;
    }

    /** The same cells under a root of at least this level. */
    public Branch root(int level) {
        Branch grown = root;
        while (grown.level() < level) {
            Branch inner = grown;
            Node empty = Node.empty(inner.level() - 1);
            grown = Branch.of(
                    (column, row) -> Branch.of((i, j) -> i != column && j != row ? inner.child(column, row) : empty));
        }
        return grown;
    }

    /** The node of this level, at most 62, that holds the cell (x, y). */
    public Node nodeAt(int level, long x, long y) {
        Branch top = root(level + 1);
        long half = top.half();
        if (x < -half || x >= half || y < -half || y >= half) {
            return Node.empty(level);
        }
        Node node = top;
        for (int bit = top.level() - 1; bit >= level; bit--) {
            node = ((Branch) node).child((int) ((x + half) >>> bit) & 1, (int) ((y + half) >>> bit) & 1);
        }
        return node;
    }

    /** The leaf that holds the cell (x, y). */
    public Leaf leafAt(long x, long y) {
        return (Leaf) nodeAt(Leaf.LEVEL, x, y);
    }

    public boolean contains(long x, long y) {
        return (leafAt(x, y).row((int) y & 63) >>> ((int) x & 63) & 1) != 0;
    }

    public boolean isEmpty() {
        return root.isEmpty();
    }

    public BigInteger population() {
        return population(root, new Memo<>());
    }

    /** The box round the cells, if there are any. */
    public Optional<Box> bounds() {
        return isEmpty()
                ? Optional.empty()
                : Optional.of(Box.spanning(
                        new Point(Side.LEFT.of(root), Side.TOP.of(root)),
                        new Point(Side.RIGHT.of(root), Side.BOTTOM.of(root))));
    }

    public Quadtree union(Quadtree other) {
        return combine(other, (a, b) -> a | b);
    }

    public Quadtree intersection(Quadtree other) {
        return combine(other, (a, b) -> a & b);
    }

    public Quadtree minus(Quadtree other) {
        return combine(other, (a, b) -> a & ~b);
    }

    /** The cells that are in just one of the two trees. */
    public Quadtree xor(Quadtree other) {
        return combine(other, (a, b) -> a ^ b);
    }

    public Quadtree oriented(Orientation orientation) {
        // The root turns about the top-left corner of the cell (0, 0), so that cell must then be moved back.
        Point signs = orientation.apply(new Point(1, 1));
        Quadtree turned = centred((Branch) new TreeOrienter(orientation).of(root));
        return turned.translated(signs.x() < 0 ? 1 : 0, signs.y() < 0 ? 1 : 0);
    }

    public Quadtree translated(long dx, long dy) {
        if (isEmpty() || (dx == 0 && dy == 0)) {
            return this;
        }
        Box box = bounds().orElseThrow();
        // A sum that overflows is also far out of range, so levelFor refuses it too.
        int level = Math.max(levelFor(box.x() + dx, box.y() + dy), levelFor(box.right() + dx, box.bottom() + dy));
        Branch source = root(level);
        int bit = source.level() - 1;
        TreeTranslator shift = new TreeTranslator(-dx, -dy);
        return centred(Branch.of((column, row) ->
                shift.cut((i, j) -> childOrEmpty(source, (-dx >> bit) + column + i, (-dy >> bit) + row + j))));
    }

    /** Visits each leaf that has cells, once for every position at which it occurs. */
    public void forEachLeaf(LeafVisitor visitor) {
        visit(root, -root.half(), -root.half(), visitor);
    }

    /** Visits each cell, leaf by leaf. */
    public void forEachCell(CellVisitor visitor) {
        forEachLeaf((left, top, leaf) -> {
            for (int y = 0; y < Leaf.SIDE; y++) {
                for (long row = leaf.row(y); row != 0; row &= row - 1) {
                    visitor.visit(left + Long.numberOfTrailingZeros(row), top + y);
                }
            }
        });
    }

    /** A 64-bit hash of the cells and their positions. */
    public long hash() {
        return new TreeHash().of(root);
    }

    /** Receives a leaf and the coordinates of its top-left cell. */
    @FunctionalInterface
    public interface LeafVisitor {
        void visit(long left, long top, Leaf leaf);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Quadtree tree
                && root.population() == tree.root.population()
                && xor(tree).isEmpty();
    }

    @Override
    public int hashCode() {
        return Long.hashCode(hash());
    }

    /** The level of the smallest root that holds the cell. */
    static int levelFor(long x, long y) {
        if (x < -LIMIT || x > LIMIT || y < -LIMIT || y > LIMIT) {
            throw new CoordinateLimitException();
        }
        long magnitude = (x < 0 ? ~x : x) | (y < 0 ? ~y : y);
        return Math.max(MIN_LEVEL, Long.SIZE + 1 - Long.numberOfLeadingZeros(magnitude));
    }

    private Quadtree combine(Quadtree other, LongBinaryOperator operator) {
        int level = Math.max(root.level(), other.root.level());
        return centred((Branch) new BooleanOperation(operator).of(root(level), other.root(level)));
    }

    private static Node childOrEmpty(Branch branch, long column, long row) {
        boolean inside = column >= 0 && column <= 1 && row >= 0 && row <= 1;
        return inside ? branch.child((int) column, (int) row) : Node.empty(branch.level() - 1);
    }

    private static boolean hasEmptyMargin(Branch branch) {
        for (int y = 0; y < 4; y++) {
            for (int x = 0; x < 4; x++) {
                boolean margin = x == 0 || x == 3 || y == 0 || y == 3;
                if (margin
                        && !((Branch) branch.child(x / 2, y / 2))
                                .child(x % 2, y % 2)
                                .isEmpty()) {
                    return false;
                }
            }
        }
        return true;
    }

    private static BigInteger population(Node node, Memo<Node, BigInteger> memo) {
        if (node.population() < Long.MAX_VALUE) {
            return BigInteger.valueOf(node.population());
        }
        return memo.get(
                node,
                () -> ((Branch) node)
                        .children().stream()
                                .map(child -> population(child, memo))
                                .reduce(BigInteger.ZERO, BigInteger::add));
    }

    private static void visit(Node node, long left, long top, LeafVisitor visitor) {
        if (node.isEmpty()) {
            return;
        }
        if (node instanceof Branch branch) {
            for (int i = 0; i < 4; i++) {
                visit(branch.child(i % 2, i / 2), left + i % 2 * branch.half(), top + i / 2 * branch.half(), visitor);
            }
        } else {
            visitor.visit(left, top, (Leaf) node);
        }
    }
}

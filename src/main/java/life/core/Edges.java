package life.core;

import java.util.Objects;
import java.util.Optional;
import life.core.error.RefusalException;
import life.core.tree.Quadtree;
import org.jspecify.annotations.Nullable;

/**
 * A board's topology: its size, and what lies beyond its edges. Golly calls this a bounded grid. A bounded board is
 * centred on the origin: its top-left cell is (-(width / 2), -(height / 2)). A size of 0 means infinite.
 */
public final class Edges {

    /** The largest width or height. */
    public static final int MAX_SIZE = 2_000_000_000;

    /** The infinite plane. */
    public static final Edges INFINITE = new Edges(Kind.INFINITE, 0, 0, Seam.PLAIN, Seam.PLAIN);

    /** The shapes that a board can have. */
    public enum Kind {
        /** No edges at all. */
        INFINITE,
        /** Everything beyond is dead. */
        WALLS,
        /** Opposite edges are joined, perhaps with a shift: a torus, or a tube if one size is infinite. */
        WRAP,
        /** Opposite edges are joined, one pair of them reversed. */
        KLEIN_BOTTLE,
        /** Opposite edges are joined, both pairs reversed. */
        CROSS_SURFACE,
        /** The top is joined to the left, and the bottom to the right. */
        SPHERE
    }

    /** How a pair of opposite edges is joined: crossing it may reverse or shift the position along the edge. */
    record Seam(boolean reversed, long shift) {

        static final Seam PLAIN = new Seam(false, 0);

        /**
         * The position after a crossing. The direction is -1 across the first edge, 1 across the last, and 0 for none.
         */
        long across(long position, int direction, long size) {
            if (direction == 0) {
                return position;
            }
            return reversed ? size - 1 - shift - position : position + direction * shift;
        }
    }

    private final Kind kind;
    private final int width;
    private final int height;
    private final Seam topAndBottom;
    private final Seam sides;
    private final Box box;

    Edges(Kind kind, int width, int height, Seam topAndBottom, Seam sides) {
        if (width < 0 || height < 0 || width > MAX_SIZE || height > MAX_SIZE) {
            throw new RefusalException("a grid's width and height have a limit of 2,000,000,000");
        }
        this.kind = width == 0 && height == 0 ? Kind.INFINITE : kind;
        this.width = width;
        this.height = height;
        this.topAndBottom = topAndBottom;
        this.sides = sides;
        this.box = new Box(start(width), start(height), length(width), length(height));
    }

    /** A board beyond whose edges every cell is dead. */
    public static Edges walls(int width, int height) {
        return new Edges(Kind.WALLS, width, height, Seam.PLAIN, Seam.PLAIN);
    }

    /** A board whose opposite edges are joined. */
    public static Edges wrap(int width, int height) {
        return new Edges(Kind.WRAP, width, height, Seam.PLAIN, Seam.PLAIN);
    }

    /**
     * Reads the grid suffix of a rule, such as {@code :T30,20}. The empty text is the infinite plane.
     *
     * @throws IllegalArgumentException with a message for the user, if it is not a valid suffix
     */
    public static Edges parse(String suffix) {
        return EdgesNotation.parse(suffix);
    }

    /**
     * The same shape at another size. The infinite plane has no size, and stays as it is.
     *
     * @throws IllegalArgumentException with a message for the user, if the shape cannot have that size
     */
    public Edges resized(int newWidth, int newHeight) {
        return isInfinite() ? this : parse(new Edges(kind, newWidth, newHeight, topAndBottom, sides).toString());
    }

    public Kind kind() {
        return kind;
    }

    /** The number of columns, or 0 if the width is infinite. */
    public int width() {
        return width;
    }

    /** The number of rows, or 0 if the height is infinite. */
    public int height() {
        return height;
    }

    /** Whether both width and height are infinite. */
    public boolean isInfinite() {
        return kind == Kind.INFINITE;
    }

    /** Whether both width and height are finite. */
    public boolean isFinite() {
        return width > 0 && height > 0;
    }

    /** The cells of the board. An infinite side reaches to the coordinate limit. */
    public Box box() {
        return box;
    }

    /**
     * Maps a position on the board, or one cell beyond it, to the cell that it refers to. Beyond a wall there is none.
     * With walls or a plain torus, the position may be any distance beyond.
     */
    public Optional<Point> locate(Point place) {
        long u = place.x() + width / 2;
        long v = place.y() + height / 2;
        int acrossSides = crossing(u, width);
        int acrossTop = crossing(v, height);
        if (acrossSides == 0 && acrossTop == 0) {
            return Optional.of(place);
        }
        if (kind == Kind.WALLS) {
            return Optional.empty();
        }
        if (acrossSides != 0 && acrossTop != 0 && (kind == Kind.CROSS_SURFACE || kind == Kind.SPHERE)) {
            return Optional.of(place.plus(-acrossSides, -acrossTop));
        }
        if (kind == Kind.SPHERE) {
            return Optional.of(fromCorner(v - acrossTop, u - acrossSides));
        }
        return Optional.of(fromCorner(topAndBottom.across(u, acrossTop, width), sides.across(v, acrossSides, height)));
    }

    Seam topAndBottom() {
        return topAndBottom;
    }

    Seam sides() {
        return sides;
    }

    private Point fromCorner(long u, long v) {
        return new Point(wrapped(u, width) - width / 2, wrapped(v, height) - height / 2);
    }

    private static int crossing(long position, int size) {
        return size == 0 || (position >= 0 && position < size) ? 0 : Long.signum(position);
    }

    private static long wrapped(long position, int size) {
        return size == 0 ? position : Math.floorMod(position, size);
    }

    private static long start(int size) {
        return size == 0 ? -Quadtree.LIMIT : -(size / 2);
    }

    private static long length(int size) {
        return size == 0 ? 2 * Quadtree.LIMIT + 1 : size;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Edges edges
                && kind == edges.kind
                && width == edges.width
                && height == edges.height
                && topAndBottom.equals(edges.topAndBottom)
                && sides.equals(edges.sides);
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind, width, height, topAndBottom, sides);
    }

    /** The suffix that {@link #parse} reads. */
    @Override
    public String toString() {
        return EdgesNotation.format(this);
    }
}

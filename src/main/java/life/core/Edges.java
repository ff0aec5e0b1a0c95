package life.core;

import java.util.Objects;
import java.util.Optional;
import life.core.error.RefusalException;
import life.core.tree.Quadtree;
import org.jspecify.annotations.Nullable;

/**
 * A board's topology: its size, and what lies beyond its edges. Golly calls this a bounded grid. A size of 0 means
 * infinite.
 *
 * <p>As in Golly, a bounded board is centred on the origin: its top-left cell is (-(width / 2), -(height / 2)). The
 * exception is {@link #fromOrigin}, which {@link Board#fromRows} uses.
 */
public final class Edges {

    /** The largest width or height. */
    public static final int MAX_SIZE = 2_000_000_000;

    /** The infinite plane. */
    public static final Edges INFINITE = new Edges(Surface.INFINITE, 0, 0, Seam.PLAIN, Seam.PLAIN);

    /** The shapes that a board can have. */
    public enum Surface {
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

    private final Surface surface;
    private final int width;
    private final int height;
    private final Seam topAndBottom;
    private final Seam sides;
    private final boolean centred;
    private final Box box;

    Edges(Surface surface, int width, int height, Seam topAndBottom, Seam sides) {
        this(surface, width, height, topAndBottom, sides, true);
    }

    private Edges(Surface surface, int width, int height, Seam topAndBottom, Seam sides, boolean centred) {
        if (width < 0 || height < 0 || width > MAX_SIZE || height > MAX_SIZE) {
            throw new RefusalException("a grid's width and height have a limit of 2,000,000,000");
        }
        this.surface = width == 0 && height == 0 ? Surface.INFINITE : surface;
        this.width = width;
        this.height = height;
        this.topAndBottom = topAndBottom;
        this.sides = sides;
        this.centred = centred || this.surface == Surface.INFINITE;
        this.box = new Box(start(width), start(height), length(width), length(height));
    }

    /** A board beyond whose edges every cell is dead. */
    public static Edges walls(int width, int height) {
        return new Edges(Surface.WALLS, width, height, Seam.PLAIN, Seam.PLAIN);
    }

    /** A board whose opposite edges are joined. */
    public static Edges wrap(int width, int height) {
        return new Edges(Surface.WRAP, width, height, Seam.PLAIN, Seam.PLAIN);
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
        Edges checked =
                isInfinite() ? this : parse(new Edges(surface, newWidth, newHeight, topAndBottom, sides).toString());
        return centred ? checked : checked.fromOrigin();
    }

    /** The same shape and size, placed so that the top-left cell is (0, 0). */
    public Edges fromOrigin() {
        return new Edges(surface, width, height, topAndBottom, sides, false);
    }

    /** The same shape and size, centred on the origin. */
    public Edges centred() {
        return new Edges(surface, width, height, topAndBottom, sides, true);
    }

    public boolean isCentred() {
        return centred;
    }

    public Surface surface() {
        return surface;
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
        return surface == Surface.INFINITE;
    }

    /** Whether both width and height are finite. */
    public boolean isFinite() {
        return width > 0 && height > 0;
    }

    /** Whether opposite edges are joined, with no shift or twist. */
    public boolean isPlainTorus() {
        return surface == Surface.WRAP && topAndBottom.shift == 0 && sides.shift == 0;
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
        long column = place.x() + beforeOrigin(width);
        long row = place.y() + beforeOrigin(height);
        int acrossSides = crossing(column, width);
        int acrossTop = crossing(row, height);
        if (acrossSides == 0 && acrossTop == 0) {
            return Optional.of(place);
        }
        if (surface == Surface.WALLS) {
            return Optional.empty();
        }
        if (acrossSides != 0 && acrossTop != 0 && (surface == Surface.CROSS_SURFACE || surface == Surface.SPHERE)) {
            return Optional.of(place.plus(-acrossSides, -acrossTop));
        }
        if (surface == Surface.SPHERE) {
            return Optional.of(fromCorner(row - acrossTop, column - acrossSides));
        }
        return Optional.of(
                fromCorner(topAndBottom.across(column, acrossTop, width), sides.across(row, acrossSides, height)));
    }

    /** Whether column + row is odd, counted from the top-left cell of a bounded board. Triangular cells depend on it. */
    public boolean isOddCell(Point cell) {
        return (cell.x() + beforeOrigin(width) + cell.y() + beforeOrigin(height)) % 2 != 0;
    }

    void requireOnBoard(Point cell) {
        if (!isInfinite() && !box.contains(cell)) {
            throw new RefusalException("the cell (%d, %d) is not on the board, which runs from (%d, %d) to (%d, %d)"
                    .formatted(cell.x(), cell.y(), box.x(), box.y(), box.right(), box.bottom()));
        }
    }

    Seam topAndBottom() {
        return topAndBottom;
    }

    Seam sides() {
        return sides;
    }

    private Point fromCorner(long column, long row) {
        return new Point(wrapped(column, width) - beforeOrigin(width), wrapped(row, height) - beforeOrigin(height));
    }

    private static int crossing(long position, int size) {
        return size == 0 || (position >= 0 && position < size) ? 0 : Long.signum(position);
    }

    private static long wrapped(long position, int size) {
        return size == 0 ? position : Math.floorMod(position, size);
    }

    /** How many of so many columns or rows have a negative coordinate. */
    private int beforeOrigin(int size) {
        return centred ? size / 2 : 0;
    }

    private long start(int size) {
        return size == 0 ? -Quadtree.LIMIT : -beforeOrigin(size);
    }

    private static long length(int size) {
        return size == 0 ? 2 * Quadtree.LIMIT + 1 : size;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Edges edges
                && surface == edges.surface
                && centred == edges.centred
                && width == edges.width
                && height == edges.height
                && topAndBottom.equals(edges.topAndBottom)
                && sides.equals(edges.sides);
    }

    @Override
    public int hashCode() {
        return Objects.hash(surface, centred, width, height, topAndBottom, sides);
    }

    /** The suffix that {@link #parse} reads. */
    @Override
    public String toString() {
        return EdgesNotation.format(this);
    }
}

package life.core;

import java.util.Optional;

/** A rectangle of at least one cell, whose top-left cell is (x, y). */
public record Box(long x, long y, long width, long height) {

    public Box {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("a box cannot be " + width + " by " + height);
        }
        if (x + width - 1 < x || y + height - 1 < y) {
            throw new IllegalArgumentException("a box cannot reach past the largest long");
        }
    }

    /** The smallest box that holds both cells. */
    public static Box spanning(Point a, Point b) {
        return new Box(
                Math.min(a.x(), b.x()),
                Math.min(a.y(), b.y()),
                Math.abs(a.x() - b.x()) + 1,
                Math.abs(a.y() - b.y()) + 1);
    }

    /** The square of the cells that are at most so far from one cell along each axis. */
    public static Box around(Point centre, long radius) {
        return spanning(centre.plus(-radius, -radius), centre.plus(radius, radius));
    }

    /** The x of the last column. */
    public long right() {
        return x + width - 1;
    }

    /** The y of the last row. */
    public long bottom() {
        return y + height - 1;
    }

    /** The middle cell, rounding right and down. For the box of a bounded grid it is the origin. */
    public Point centre() {
        return new Point(x + width / 2, y + height / 2);
    }

    public boolean contains(Point cell) {
        return cell.x() >= x && cell.x() <= right() && cell.y() >= y && cell.y() <= bottom();
    }

    public boolean contains(Box other) {
        return other.x >= x && other.right() <= right() && other.y >= y && other.bottom() <= bottom();
    }

    public Box translated(long dx, long dy) {
        return new Box(x + dx, y + dy, width, height);
    }

    /** With so many more cells on each of the four sides. */
    public Box grown(long margin) {
        return new Box(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
    }

    /** The smallest box that holds both. */
    public Box union(Box other) {
        return spanning(
                new Point(Math.min(x, other.x), Math.min(y, other.y)),
                new Point(Math.max(right(), other.right()), Math.max(bottom(), other.bottom())));
    }

    /** The cells that the boxes share, if any. */
    public Optional<Box> intersection(Box other) {
        Point first = new Point(Math.max(x, other.x), Math.max(y, other.y));
        Point last = new Point(Math.min(right(), other.right()), Math.min(bottom(), other.bottom()));
        return first.x() <= last.x() && first.y() <= last.y() ? Optional.of(spanning(first, last)) : Optional.empty();
    }
}

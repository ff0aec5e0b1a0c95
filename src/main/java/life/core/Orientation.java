package life.core;

import java.util.stream.Stream;

/** The eight rotations and reflections of the square grid. Each leaves the cell (0, 0) where it is. */
public enum Orientation {
    IDENTITY(false, false, false),
    /** Takes (x, y) to (-x, y). */
    FLIP_LEFT_RIGHT(false, true, false),
    /** Takes (x, y) to (x, -y). */
    FLIP_TOP_BOTTOM(false, false, true),
    /** Takes (x, y) to (-x, -y). */
    HALF_TURN(false, true, true),
    /** A quarter turn, which takes (x, y) to (-y, x). */
    CLOCKWISE(true, true, false),
    /** Takes (x, y) to (y, x). */
    FLIP_DIAGONAL(true, false, false),
    /** Takes (x, y) to (-y, -x). */
    FLIP_ANTIDIAGONAL(true, true, true),
    /** A quarter turn, which takes (x, y) to (y, -x). */
    ANTICLOCKWISE(true, false, true);

    private final boolean swapsAxes;
    private final int signOfX;
    private final int signOfY;

    /** The axes are swapped first, and the signs are changed afterwards. */
    Orientation(boolean swapsAxes, boolean negatesX, boolean negatesY) {
        this.swapsAxes = swapsAxes;
        this.signOfX = negatesX ? -1 : 1;
        this.signOfY = negatesY ? -1 : 1;
    }

    /** Whether rows become columns. */
    public boolean swapsAxes() {
        return swapsAxes;
    }

    /** Whether it makes a mirror image, and is not a rotation. */
    public boolean isReflection() {
        return swapsAxes == (signOfX == signOfY);
    }

    public Point apply(Point cell) {
        return swapsAxes
                ? new Point(signOfX * cell.y(), signOfY * cell.x())
                : new Point(signOfX * cell.x(), signOfY * cell.y());
    }

    public Box apply(Box box) {
        return Box.spanning(apply(new Point(box.x(), box.y())), apply(new Point(box.right(), box.bottom())));
    }

    /** This orientation followed by another. */
    public Orientation then(Orientation second) {
        Point cell = new Point(1, 2); // It lies on no axis of symmetry, so each orientation takes it somewhere else.
        return Stream.of(values())
                .filter(both -> both.apply(cell).equals(second.apply(apply(cell))))
                .findFirst()
                .orElseThrow();
    }

    /** The orientation that undoes this one. */
    public Orientation inverse() {
        return switch (this) {
            case CLOCKWISE -> ANTICLOCKWISE;
            case ANTICLOCKWISE -> CLOCKWISE;
            default -> this;
        };
    }
}

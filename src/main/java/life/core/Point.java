package life.core;

/** The position of a cell. x grows to the right and y downwards. */
public record Point(long x, long y) {

    public Point plus(long dx, long dy) {
        return new Point(x + dx, y + dy);
    }
}

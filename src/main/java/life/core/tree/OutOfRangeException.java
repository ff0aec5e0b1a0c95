package life.core.tree;

/** Thrown when a cell would lie beyond the coordinates that a board can hold. */
public final class OutOfRangeException extends ArithmeticException {

    private static final long serialVersionUID = 1L;

    public OutOfRangeException() {
        super("a cell lies past the coordinate limit of ±2^62");
    }
}

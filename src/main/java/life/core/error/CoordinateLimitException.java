package life.core.error;

/** Thrown when a cell would lie beyond the coordinates that a board can hold. */
public final class CoordinateLimitException extends ArithmeticException {

    private static final long serialVersionUID = 1L;

    public CoordinateLimitException() {
        super("a cell lies past the coordinate limit of ±2^62");
    }
}

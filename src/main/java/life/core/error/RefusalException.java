package life.core.error;

/**
 * Input or a request that Life refuses, with a message that tells the user why. Any other {@link
 * IllegalArgumentException} is a programming error, and is reported as one.
 */
public final class RefusalException extends IllegalArgumentException {

    private static final long serialVersionUID = 1L;

    public RefusalException(String message) {
        super(message);
    }

    public RefusalException(String message, Throwable cause) {
        super(message, cause);
    }

    /** Refuses with a reason, unless the condition holds. */
    public static void require(boolean holds, String reason) {
        if (!holds) {
            throw new RefusalException(reason);
        }
    }
}

package life.format;

import java.io.IOException;
import java.util.Optional;
import life.text.Failures;
import org.jspecify.annotations.Nullable;

/**
 * A pattern cannot be read or written. The message is for the user. It gives the cause and, where they exist, the line
 * and the remedy. It leaves out the file's name, which the caller should put in front.
 */
public final class PatternException extends IOException {

    private static final long serialVersionUID = 1L;

    private final transient @Nullable Reading enlarged;

    PatternException(String message) {
        this(message, null);
    }

    PatternException(String message, @Nullable Reading enlarged) {
        super(Failures.printable(message));
        this.enlarged = enlarged;
    }

    /** Converts a refusal or an {@link OutOfMemoryError}. */
    PatternException(Throwable cause) {
        this(Failures.describe(cause));
        initCause(cause);
    }

    /** If the cause is cells that lie outside the grid, the pattern on a grid that is large enough. */
    public Optional<Reading> enlarged() {
        return Optional.ofNullable(enlarged);
    }
}

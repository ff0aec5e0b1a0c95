package life.format;

import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A pattern was refused. The message is for the user: it gives the line where there is one, the cause, and the remedy
 * where there is one. It leaves out the file's name, for the caller to put in front.
 */
public final class PatternException extends IOException {

    private static final long serialVersionUID = 1L;

    private final transient @Nullable Reading enlarged;

    PatternException(String message) {
        this(message, null);
    }

    PatternException(String message, @Nullable Reading enlarged) {
        super(Characters.printable(message));
        this.enlarged = enlarged;
    }

    static PatternException at(int line, String cause) {
        return new PatternException("line " + line + ": " + cause);
    }

    /** If the cause is cells that lie outside the grid, the pattern on a grid that is large enough. */
    public Optional<Reading> enlarged() {
        return Optional.ofNullable(enlarged);
    }
}

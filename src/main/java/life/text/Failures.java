package life.text;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import life.core.error.CoordinateLimitException;
import life.core.error.RefusalException;
import life.io.ErrorLog;
import org.apache.commons.io.function.IOSupplier;

/** Words failures for the user. The window and the commands both use it. */
public final class Failures {

    private Failures() {}

    /**
     * The cause of a failure, in lower case, to follow a colon. An {@linkplain #isInternal internal error} is written to
     * the {@link ErrorLog}, and the text names that file.
     */
    public static String describe(Throwable failure) {
        Throwable cause = unwrapped(failure);
        if (isInternal(cause)) {
            return "internal error: " + cause
                    + ErrorLog.add(Instant.now() + " " + Version.text(), cause)
                            .map(log -> "; the details are in " + log)
                            .orElse("");
        }
        if (cause instanceof OutOfMemoryError) {
            return outOfMemory(Runtime.getRuntime().maxMemory());
        }
        return cause instanceof CancellationException ? "it was cancelled" : String.valueOf(cause.getMessage());
    }

    /** Whether a failure is a bug. Refusals, I/O errors, cancellation and running out of memory are not. */
    public static boolean isInternal(Throwable failure) {
        Throwable cause = unwrapped(failure);
        boolean isForUser = cause instanceof RefusalException
                || cause instanceof CoordinateLimitException
                || cause instanceof IOException;
        return !(cause instanceof OutOfMemoryError
                || cause instanceof CancellationException
                || (isForUser && cause.getMessage() != null));
    }

    /** Reads something, and puts its name in front of any failure's message. */
    public static <T> T naming(Object name, IOSupplier<T> read) throws IOException {
        try {
            return read.get();
        } catch (IOException unreadable) {
            throw new IOException(name + ": " + describe(unreadable), unreadable);
        }
    }

    private static Throwable unwrapped(Throwable failure) {
        boolean isWrapper = failure instanceof CompletionException || failure instanceof UncheckedIOException;
        return isWrapper && failure.getCause() != null ? unwrapped(failure.getCause()) : failure;
    }

    /** Text from a file, for a message: in quotes, cut to 100 characters, and without control characters. */
    public static String quote(String text) {
        String shown = text.length() > 100 ? text.substring(0, 100) + "..." : text;
        return "'" + printable(shown) + "'";
    }

    /** Replaces control characters with {@code ?}, so that text from a file cannot move a terminal's cursor or start a line. */
    public static String printable(String text) {
        return text.replaceAll("\\p{Cc}", "?");
    }

    /** A character from a file, for a message. A control character is given by its number. */
    public static String quote(int character) {
        return Character.isISOControl(character)
                ? String.format("the character U+%04X", character)
                : quote(Character.toString(character));
    }

    /** Gives the heap limit, and suggests a larger one. */
    static String outOfMemory(long limitBytes) {
        long suggestedGigabytes = Math.max(8, 2 * ((limitBytes >> 30) + 1));
        return "out of memory: the limit is " + Counts.grouped(limitBytes >> 20)
                + " MB; to raise it, set JAVA_TOOL_OPTIONS=-Xmx" + suggestedGigabytes + "g";
    }
}

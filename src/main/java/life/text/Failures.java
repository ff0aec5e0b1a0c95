package life.text;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import life.core.error.CoordinateLimitException;
import life.core.error.RefusalException;

/** Turns an exception into text for the user. The window and the commands both use it. */
public final class Failures {

    private Failures() {}

    /**
     * The cause of a failure, in lower case, to follow a colon. Refusals, I/O errors, cancellation and running out of
     * memory are expected. Anything else is a bug, and is called an internal error.
     */
    public static String describe(Throwable failure) {
        boolean isWrapper = failure instanceof CompletionException || failure instanceof UncheckedIOException;
        if (isWrapper && failure.getCause() != null) {
            return describe(failure.getCause());
        }
        if (failure instanceof OutOfMemoryError) {
            return outOfMemory(Runtime.getRuntime().maxMemory());
        }
        if (failure instanceof CancellationException) {
            return "it was cancelled";
        }
        boolean hasMessageForUser = failure instanceof RefusalException
                || failure instanceof CoordinateLimitException
                || failure instanceof IOException;
        String message = failure.getMessage();
        return hasMessageForUser && message != null ? message : "internal error: " + failure;
    }

    /** Gives the heap limit, and suggests a larger one. */
    static String outOfMemory(long limitBytes) {
        long suggestedGigabytes = Math.max(8, 2 * ((limitBytes >> 30) + 1));
        return "out of memory: the limit is " + Counts.grouped(limitBytes >> 20)
                + " MB; to raise it, set JAVA_TOOL_OPTIONS=-Xmx" + suggestedGigabytes + "g";
    }
}

package life.search;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Tells a search result from a pattern, which may be JSON too, by the start of the file. */
public final class ResultDetector {

    private static final int BYTES_EXAMINED = 4096;

    /** A JSON object with a field that only a result has. Its fields may have been sorted or indented. */
    private static final Pattern START = Pattern.compile("(?s)\uFEFF?\\s*\\{.*\"(seed|samples)\"\\s*:");

    private ResultDetector() {}

    /** Whether a file is meant as a result, even a damaged one. A pipe is not, because it can be read only once. */
    public static boolean isResult(Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return START.matcher(new String(in.readNBytes(BYTES_EXAMINED), StandardCharsets.UTF_8))
                    .lookingAt();
        } catch (IOException unreadable) {
            // Reading it as a pattern reports the cause.
            return false;
        }
    }
}

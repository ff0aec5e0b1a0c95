package life.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.apache.commons.io.file.PathUtils;

/** The one file that holds the stack traces of internal errors, for a bug report. It keeps the latest 256 KB. */
public final class ErrorLog {

    /** The system property that names the file. If it is not set, as when Life is used as a library, nothing is written. */
    public static final String PROPERTY = "life.log";

    static final int MAX_BYTES = 256 << 10;

    private ErrorLog() {}

    /** Adds an error under a heading. Returns the file, unless there is none or it cannot be written. */
    public static synchronized Optional<Path> add(String heading, Throwable error) {
        String name = System.getProperty(PROPERTY);
        if (name == null) {
            return Optional.empty();
        }
        StringWriter trace = new StringWriter();
        error.printStackTrace(new PrintWriter(trace));
        String entry = heading + "\n" + trace + "\n";
        try {
            Path file = Path.of(name);
            PathUtils.createParentDirectories(file);
            Files.write(
                    file,
                    entry.substring(0, Math.min(entry.length(), MAX_BYTES / 8)).getBytes(UTF_8),
                    CREATE,
                    APPEND);
            if (Files.size(file) > MAX_BYTES) {
                byte[] all = Files.readAllBytes(file);
                Files.write(file, Arrays.copyOfRange(all, Math.max(0, all.length - MAX_BYTES / 2), all.length));
            }
            return Optional.of(file);
        } catch (IOException unwritable) {
            return Optional.empty();
        }
    }
}

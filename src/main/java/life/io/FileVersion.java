package life.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/**
 * A file's size and modification time. If they differ from those at the last save, another program has changed it.
 *
 * @param modified in microseconds since 1970
 */
public record FileVersion(long size, long modified) {

    public static final FileVersion UNKNOWN = new FileVersion(-1, -1);

    /** The file's present version, or {@link #UNKNOWN} if it cannot be read. */
    public static FileVersion of(Path file) {
        try {
            return new FileVersion(
                    Files.size(file), Files.getLastModifiedTime(file).to(TimeUnit.MICROSECONDS));
        } catch (IOException unreadable) {
            return UNKNOWN;
        }
    }
}

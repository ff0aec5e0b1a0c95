package life.game;

import java.nio.file.Files;
import java.nio.file.Path;
import life.io.FileVersion;

/**
 * The file that a pattern was opened from or saved to.
 *
 * @param replaceable false if Life cannot write back all that the file holds
 * @param version what the file was like when it was read or written
 */
public record SavedFile(Path path, boolean replaceable, FileVersion version) {

    /** Whether the file is there, and is not known to be as it was. This reads the disk. */
    public boolean mayHaveChanged() {
        return Files.exists(path) && !FileVersion.of(path).equals(version);
    }
}

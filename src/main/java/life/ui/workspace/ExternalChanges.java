package life.ui.workspace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Notices that another program has changed a file since a tab opened or saved it. Its methods read the disk. */
final class ExternalChanges {

    private record FileVersion(FileTime modified, long size) {}

    private final Map<Path, FileVersion> known = new ConcurrentHashMap<>();

    /** Call it right after reading or writing the file. */
    void remember(Path file) {
        versionOf(file).ifPresent(version -> known.put(file, version));
    }

    /** A file that has gone does not count, because writing it loses nothing. */
    boolean hasChanged(Path file) {
        FileVersion before = known.get(file);
        return before != null
                && versionOf(file).filter(now -> !now.equals(before)).isPresent();
    }

    private static Optional<FileVersion> versionOf(Path file) {
        try {
            return Optional.of(new FileVersion(Files.getLastModifiedTime(file), Files.size(file)));
        } catch (IOException missing) {
            return Optional.empty();
        }
    }
}

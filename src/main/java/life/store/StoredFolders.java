package life.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds and deletes the folders that closed windows left behind. */
final class StoredFolders {

    private StoredFolders() {}

    /** The folders with this start to their name that no open window has locked, or none if the root is unreadable. */
    static List<Path> unlocked(Path root, String prefix) {
        try (Stream<Path> folders = Files.list(root)) {
            return folders.filter(folder -> String.valueOf(folder.getFileName()).startsWith(prefix))
                    .filter(folder ->
                            Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS) && !RecoveryLock.isHeld(folder))
                    .toList();
        } catch (IOException | UncheckedIOException unreadable) {
            return List.of();
        }
    }

    /** Empty unless it is a regular file. */
    static Optional<Instant> modifiedAt(Path file) {
        try {
            return Files.isRegularFile(file)
                    ? Optional.of(Files.getLastModifiedTime(file).toInstant())
                    : Optional.empty();
        } catch (IOException deletedMeanwhile) {
            return Optional.empty();
        }
    }

    /** Deletes a folder with the files in it. */
    static void delete(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                Files.deleteIfExists(file);
            }
            Files.deleteIfExists(folder);
        } catch (IOException | UncheckedIOException readOnlyOrGone) {
            // At worst it is offered once more, which loses nothing.
        }
    }
}

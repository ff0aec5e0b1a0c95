package life.store;

import static java.util.Comparator.comparing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import life.io.AtomicFile;

/**
 * Stores one window's unsaved soup search in a locked folder of its own, and finds the searches that closed windows left
 * behind. It is not thread-safe, except for {@link #findRecovered}.
 */
public final class SearchStore implements AutoCloseable {

    private static final String PREFIX = "search-v1-";

    /** The search of a window that has crashed. */
    public record RecoveredSearch(Path folder) {

        /** An ordinary result file. */
        public Path file() {
            return fileIn(folder);
        }

        public void delete() {
            StoredFolders.delete(folder);
        }
    }

    private final Path root;
    private final LockedFolder ownFolder;

    /** This does not access the disk. */
    public SearchStore(AppDirectories folders) {
        this.root = folders.recovery();
        this.ownFolder = new LockedFolder(root, PREFIX);
    }

    /** Replaces the stored result. If that fails, the earlier one is intact. */
    public void write(String json) throws IOException {
        AtomicFile.write(fileIn(ownFolder.forWriting()), json + "\n");
    }

    /** Deletes the stored result and its folder. */
    public void delete() {
        ownFolder.delete();
    }

    /** The newest search that no open window has. */
    public Optional<RecoveredSearch> findRecovered() {
        return StoredFolders.unlocked(root, PREFIX).stream()
                .map(RecoveredSearch::new)
                .filter(search -> Files.isRegularFile(search.file()))
                .max(comparing(search -> StoredFolders.modifiedAt(search.file()).orElse(Instant.MIN)));
    }

    /** Unlocks the folder, so that the next launch finds its search. */
    @Override
    public void close() {
        ownFolder.unlock();
    }

    private static Path fileIn(Path folder) {
        return folder.resolve("search.json");
    }
}

package life.search;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import life.io.AtomicFile;
import org.jspecify.annotations.Nullable;

/**
 * The file that a search or a merge saves to. It is locked until it is closed, and a save only ever adds to what it
 * holds. That is checked at each save, because some network drives have no locks, and other programs ignore them.
 *
 * <p>Every save replaces the file, so the lock is on a hidden file beside it. The system releases the lock however the
 * process ends, so a killed search can be resumed at once.
 *
 * <p>Each {@link IOException} has a message for the user that does not name the file.
 */
public final class LockedResultFile implements AutoCloseable {

    private final Path path;
    private final Path lockFile;
    private @Nullable FileChannel channel;

    /**
     * Locks a file, which need not exist. It fails at once if another search or merge has locked it. A pipe or a device is
     * not locked, and nor is a file on a drive without locks.
     */
    public LockedResultFile(Path path) throws IOException {
        Path target = Files.isRegularFile(path) ? path.toRealPath() : path;
        this.path = path;
        this.lockFile = target.resolveSibling("." + target.getFileName() + ".lock");
        boolean isPipeOrDevice = Files.exists(target) && !Files.isRegularFile(target);
        if (!isPipeOrDevice && !tryLock()) {
            if (channel != null) {
                channel.close();
            }
            throw new IOException("a search or merge that is still running saves to it; choose another name");
        }
    }

    /** Returns false only if the file is locked already. */
    private boolean tryLock() {
        try {
            channel = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException heldByThisProcess) {
            return false;
        } catch (IOException noLocks) {
            // If the cause is that the folder cannot be written, saving the result reports it.
            return true;
        }
    }

    public Path path() {
        return path;
    }

    /** The result that the file holds, unless it is missing, empty, a pipe or a device. Any other content is an error. */
    public Optional<SearchResult> read() throws IOException {
        if (!Files.isRegularFile(path) || Files.size(path) == 0) {
            return Optional.empty();
        }
        if (Files.isReadable(path) && !ResultFile.isResult(path)) {
            throw new IOException("it is not a search result; choose another name");
        }
        return Optional.of(ResultFile.read(path));
    }

    /** Replaces the file atomically, unless it holds anything that the result lacks. */
    public void save(SearchResult result) throws IOException {
        Optional<String> loss = read().flatMap(saved -> saved.partMissingFrom(result));
        if (loss.isPresent()) {
            throw new IOException("it holds a search that would be lost, with " + loss.get());
        }
        overwrite(result);
    }

    void overwrite(SearchResult result) throws IOException {
        AtomicFile.write(path, ResultFile.toJson(result) + "\n");
    }

    @Override
    public void close() {
        try (FileChannel held = channel) {
            if (held != null) {
                Files.deleteIfExists(lockFile);
            }
        } catch (IOException harmless) {
            // A lock file that is left behind, as it is after a kill, is used again.
        }
    }
}

package life.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLockInterruptionException;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import life.io.Folders;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;

/**
 * A folder that an open window is writing to. It holds an operating-system lock on a file in the folder. The system
 * releases the lock however the process ends, so another process can tell a crashed window from an open one.
 */
final class LockedFolder {

    static final String LOCK_FILE = "lock";

    /** A process must never test its own locks: on POSIX, closing any handle to a file releases every lock on it. */
    private static final Set<Path> LOCKED_BY_THIS_PROCESS = ConcurrentHashMap.newKeySet();

    private final Path path;
    private final FileChannel channel;

    private LockedFolder(Path path, FileChannel channel) {
        this.path = path;
        this.channel = channel;
    }

    /** Makes a folder that only this user can read, with a name that starts with the prefix. */
    static LockedFolder create(Path parent, String prefix) throws IOException {
        Folders.create(parent);
        Path path = Files.createTempDirectory(parent, prefix);
        LOCKED_BY_THIS_PROCESS.add(path);
        FileChannel channel = FileChannel.open(path.resolve(LOCK_FILE), CREATE, WRITE);
        try {
            // This waits for any other process that is just testing the lock.
            channel.lock();
        } catch (FileLockInterruptionException interrupted) {
            throw interrupted;
        } catch (IOException unsupported) {
            // Some network drives have no locks. The work is still worth keeping there.
        }
        return new LockedFolder(path, channel);
    }

    /** The folders with this prefix that no open window has locked. There are none if the parent cannot be read. */
    static List<Path> unlockedIn(Path parent, String prefix) {
        return Folders.list(parent, prefix + "*").stream()
                .filter(folder -> Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS) && !isLocked(folder))
                .toList();
    }

    /** Deletes a file, or a folder with all that is in it. What cannot be deleted stays, which loses nothing. */
    static void deleteQuietly(Path path) {
        FileUtils.deleteQuietly(path.toFile());
    }

    Path path() {
        return path;
    }

    /** False if someone has deleted the folder or its lock file. */
    boolean isIntact() {
        return Files.exists(path.resolve(LOCK_FILE));
    }

    /** Leaves the folder for another window or a later launch to find. */
    void unlock() {
        IOUtils.closeQuietly(channel);
        LOCKED_BY_THIS_PROCESS.remove(path);
    }

    void delete() {
        unlock();
        deleteQuietly(path);
    }

    /** A folder whose lock cannot be tested counts as unlocked, so that the work in it is still offered. */
    private static boolean isLocked(Path folder) {
        if (LOCKED_BY_THIS_PROCESS.contains(folder)) {
            return true;
        }
        try (FileChannel other = FileChannel.open(folder.resolve(LOCK_FILE), READ)) {
            return other.tryLock(0, Long.MAX_VALUE, true) == null;
        } catch (IOException | OverlappingFileLockException unknown) {
            return false;
        }
    }
}

package life.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;

/**
 * Marks a recovery folder as in use, by holding an operating-system lock on a file in it.
 *
 * <p>The system releases the lock however the process ends, so another process can tell a crash from an open window by
 * trying to take it. A process must never test its own locks: on POSIX, closing any handle to a file releases all of the
 * process's locks on it. So a folder's name identifies the process that made it, and this process's own folders count
 * as locked while the lock file exists.
 */
record RecoveryLock(Path folder, FileChannel channel) {

    private static final String THIS_PROCESS = UUID.randomUUID() + "-";
    private static final String FILE_NAME = "lock";

    /** Makes a folder that only this user can read, and locks it. */
    static RecoveryLock inNewFolder(Path parent, String prefix, String label) throws IOException {
        AppDirectories.create(parent);
        Path folder = Files.createTempDirectory(parent, prefix + THIS_PROCESS + label);
        FileChannel channel = FileChannel.open(folder.resolve(FILE_NAME), CREATE, WRITE);
        try {
            channel.tryLock();
        } catch (IOException unsupported) {
            // Some network drives have no locks. The board is still worth keeping there.
        }
        return new RecoveryLock(folder, channel);
    }

    /** Whether an open window owns the folder. If that cannot be found out it is false, so that no work is hidden. */
    static boolean isHeld(Path folder) {
        Path file = folder.resolve(FILE_NAME);
        if (!Files.isRegularFile(file)) {
            return false;
        }
        if (String.valueOf(folder.getFileName()).contains(THIS_PROCESS)) {
            return true;
        }
        try (FileChannel channel = FileChannel.open(file, READ)) {
            return channel.tryLock(0, Long.MAX_VALUE, true) == null;
        } catch (IOException | OverlappingFileLockException unknown) {
            return false;
        }
    }

    boolean hasPrefix(String prefix) {
        return String.valueOf(folder.getFileName()).startsWith(prefix);
    }

    /** False if someone has deleted the lock file or its folder. */
    boolean isIntact() {
        return Files.exists(folder.resolve(FILE_NAME));
    }

    /** Unlocks the folder, and deletes it if it holds no board. */
    void release() {
        try {
            channel.close();
        } catch (IOException alreadyLost) {
            // The system releases the lock when the process ends.
        }
        deleteIfUnused(folder);
    }

    /** Deletes a folder's lock file, and the folder if nothing else is in it. */
    static void deleteIfUnused(Path folder) {
        try {
            Files.deleteIfExists(folder.resolve(FILE_NAME));
            Files.deleteIfExists(folder);
        } catch (IOException notEmptyOrReadOnly) {
            // The folder stays, and its board is offered.
        }
    }
}

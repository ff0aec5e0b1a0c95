package life.store;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A recovery folder of one window, which is made and locked when it is first needed. It is not thread-safe. */
final class LockedFolder {

    private final Path parent;
    private final String prefix;
    private @Nullable RecoveryLock lock;

    /** This does not access the disk. */
    LockedFolder(Path parent, String prefix) {
        this.parent = parent;
        this.prefix = prefix;
    }

    /** Whether the folder has been made, and nobody has deleted it or its lock file. */
    boolean isIntact() {
        return lock != null && lock.isIntact();
    }

    /** The folder to write in. If it is not intact, a new one replaces it. */
    Path forWriting() throws IOException {
        if (lock == null || !lock.isIntact()) {
            delete();
            lock = RecoveryLock.inNewFolder(parent, prefix, "");
        }
        return lock.folder();
    }

    /** Deletes the folder and all that is in it. */
    void delete() {
        if (lock != null) {
            Path folder = lock.folder();
            unlock();
            StoredFolders.delete(folder);
        }
    }

    /** Leaves the folder for another window or launch to find. */
    void unlock() {
        if (lock != null) {
            lock.release();
            lock = null;
        }
    }
}

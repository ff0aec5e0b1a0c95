package life.io;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A hidden file beside a target, which either replaces the target or is deleted. A shutdown hook deletes it if the
 * process is stopped by Ctrl+C or SIGTERM. The methods are synchronized so that the file cannot be created after the
 * hook has run.
 */
final class TemporaryFile implements Closeable {

    private final Path target;
    private final Path path;
    private final Thread shutdownHook = new Thread(this::deleteAtShutdown, "life-temporary-file");
    private boolean deletedAtShutdown;

    TemporaryFile(Path target) {
        this.target = target;
        this.path = target.resolveSibling(
                ".life-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
    }

    Path path() {
        return path;
    }

    synchronized FileChannel create() throws IOException {
        try {
            Runtime.getRuntime().addShutdownHook(shutdownHook);
        } catch (IllegalStateException shuttingDown) {
            // Another shutdown hook is saving a file. The JVM waits for that hook, so the write can finish.
        }
        return FileChannel.open(path, CREATE_NEW, WRITE);
    }

    synchronized void replaceTarget() throws IOException {
        if (deletedAtShutdown) {
            throw FileFailures.cancelled();
        }
        Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        try {
            Files.deleteIfExists(path);
        } finally {
            try {
                Runtime.getRuntime().removeShutdownHook(shutdownHook);
            } catch (IllegalStateException shuttingDown) {
                // The hook is already running, and will find nothing to delete.
            }
        }
    }

    private synchronized void deleteAtShutdown() {
        deletedAtShutdown = true;
        try {
            Files.deleteIfExists(path);
        } catch (IOException e) {
            // The process is ending, so there is nowhere to report this.
        }
    }
}

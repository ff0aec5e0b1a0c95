package life.io;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.output.CloseShieldOutputStream;

/**
 * Writes a file completely or not at all. The content goes to a temporary file in the same folder, which is synced to
 * disk and then renamed. A replaced file keeps its permissions, and a symbolic link to it stays a link.
 */
public final class AtomicFile {

    private static final int MAX_LINKS = 40;

    private AtomicFile() {}

    /** Like {@link #write(Path, IOConsumer)}, for text in UTF-8. */
    public static void write(Path file, String text) throws IOException {
        write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }

    /**
     * Creates or replaces a file in a folder that exists.
     *
     * @param content writes to a buffered stream, which it may close or leave open
     * @throws IOException with a message for the user that does not name the file
     */
    public static void write(Path file, IOConsumer<OutputStream> content) throws IOException {
        try {
            if (Files.isDirectory(file)) {
                throw new IOException("it is a folder, not a file");
            } else if (Files.exists(file) && !Files.isRegularFile(file)) {
                writeDirectly(file, content);
            } else {
                replace(resolveLinks(file.toAbsolutePath()), content);
            }
        } catch (IOException failure) {
            throw FileFailures.ofWriting(failure);
        }
    }

    /** For a pipe or a device, which has no old content to protect and must not be replaced by a regular file. */
    private static void writeDirectly(Path pipe, IOConsumer<OutputStream> content) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(pipe, WRITE))) {
            content.accept(out);
        }
    }

    private static void replace(Path file, IOConsumer<OutputStream> content) throws IOException {
        boolean exists = Files.exists(file);
        if (exists && !Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        Path temporary = file.resolveSibling(
                ".life-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        // Ctrl+C and SIGTERM skip the finally block below, so the JVM is asked to delete the file too.
        temporary.toFile().deleteOnExit();
        try {
            try (FileChannel channel = FileChannel.open(temporary, CREATE_NEW, WRITE)) {
                if (exists) {
                    copyPermissions(file, temporary);
                }
                writeAndSync(channel, content);
            }
            Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
        syncFolder(file);
    }

    private static void writeAndSync(FileChannel channel, IOConsumer<OutputStream> content) throws IOException {
        OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
        content.accept(CloseShieldOutputStream.wrap(out));
        out.flush();
        channel.force(true);
    }

    /** Follows links even to a file that does not exist yet. */
    private static Path resolveLinks(Path link) throws IOException {
        Path file = link;
        for (int followed = 0; Files.isSymbolicLink(file); followed++) {
            if (followed == MAX_LINKS) {
                throw new IOException("it is a link that leads round in a circle");
            }
            file = file.resolveSibling(Files.readSymbolicLink(file));
        }
        return file;
    }

    private static void copyPermissions(Path from, Path to) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        try {
            if (view != null) {
                view.setPermissions(Files.getPosixFilePermissions(from));
            }
        } catch (FileSystemException unsupported) {
            // Memory sticks and some network folders give every file the same permissions, and refuse others.
        }
    }

    /** Makes the rename survive a power cut. */
    private static void syncFolder(Path file) {
        try (FileChannel folder = FileChannel.open(file.resolveSibling("."), READ)) {
            folder.force(true);
        } catch (IOException unsupported) {
            // Windows cannot sync a folder. The file itself has been synced and renamed, so the write has succeeded.
        }
    }
}

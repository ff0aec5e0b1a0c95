package life.store;

import static java.util.Comparator.comparing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import life.format.Pattern;
import life.format.PatternWriter;
import life.io.FileFailures;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one window's unsaved board on disk, and finds the boards that other windows left behind. The board has a
 * folder of its own, made when it is first kept; after {@link #close} the next gets another. Any thread may call any method.
 */
public final class Recovery implements AutoCloseable {

    /** The format's version is in the name, so a release never meets a format later than its own. */
    private static final String PREFIX = "v1-";

    private final Path root;
    private @Nullable WindowLock lock;

    /** Touches no file. */
    public Recovery(Folders folders) {
        this.root = folders.recovery();
    }

    /** Replaces the board that this window keeps. If that fails, the earlier one is still whole. */
    public synchronized void keep(Pattern pattern) throws IOException {
        try {
            if (lock == null || !lock.isIntact()) {
                close();
                lock = WindowLock.inNewFolder(root, PREFIX);
            }
            PatternWriter.write(pattern, Offer.boardIn(lock.folder()));
        } catch (IOException failure) {
            throw FileFailures.ofWriting(failure);
        }
    }

    /** Drops the board that this window keeps, for when its work is saved elsewhere. */
    public synchronized void forget() {
        if (lock != null) {
            Offer.in(lock.folder()).ifPresent(Offer::dismiss);
            close();
        }
    }

    /** The boards of windows that have quit or crashed, newest first. A folder that cannot be read offers none. */
    public List<Offer> offers() {
        try (Stream<Path> folders = Files.list(root)) {
            return folders.filter(folder -> String.valueOf(folder.getFileName()).startsWith(PREFIX))
                    .flatMap(folder -> Offer.in(folder).filter(offer -> !WindowLock.isHeld(folder)).stream())
                    .sorted(comparing(Offer::savedAt).reversed())
                    .toList();
        } catch (IOException | UncheckedIOException unreadable) {
            return List.of();
        }
    }

    /** Lets go of the board that this window keeps, which becomes an offer. */
    @Override
    public synchronized void close() {
        if (lock != null) {
            lock.release();
            lock = null;
        }
    }
}

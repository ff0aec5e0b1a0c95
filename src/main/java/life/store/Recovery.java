package life.store;

import static java.util.Comparator.comparing;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import life.core.Rule;
import life.format.Pattern;
import life.io.AtomicFile;
import life.io.FileFailures;
import org.jspecify.annotations.Nullable;

/**
 * Stores one unsaved board in a locked folder of its own, and finds the boards that closed windows left behind. The
 * folder is created by the first write. Any thread may call any method.
 */
public final class Recovery implements AutoCloseable {

    /** The format's version is in the folder's name, so a release never reads a later release's format. */
    private static final String VERSION_1 = "v1-";

    /** For any automaton but a two-state rule. The first release would drop such a board's states, or refuse it. */
    private static final String VERSION_2 = "v2-";

    private final Path root;
    private final String id;
    private @Nullable RecoveryLock lock;

    /** This does not access the disk. */
    public Recovery(AppDirectories folders) {
        this(folders, "board");
    }

    /** The id becomes part of the folder's name, where a {@link StoredTab} can find it. */
    Recovery(AppDirectories folders, String id) {
        this.root = folders.recovery();
        this.id = id;
    }

    /** Replaces the stored board with an untitled one. If that fails, the earlier one is intact. */
    public void write(Pattern pattern) throws IOException {
        write(pattern, Optional.empty());
    }

    /** The same, with the file that the board is an edit of. */
    synchronized void write(Pattern pattern, Optional<Path> source) throws IOException {
        String version = pattern.board().automaton() instanceof Rule ? VERSION_1 : VERSION_2;
        try {
            if (lock != null && lock.isIntact() && lock.hasPrefix(version)) {
                writeFiles(pattern, source, lock.folder());
            } else {
                moveToNewFolder(pattern, source, version);
            }
        } catch (IOException failure) {
            throw FileFailures.ofWriting(failure);
        }
    }

    /** Deletes the stored board and its folder. */
    public synchronized void delete() {
        if (lock != null) {
            RecoveredBoard.in(lock.folder()).ifPresent(RecoveredBoard::delete);
            close();
        }
    }

    /**
     * The boards of windows that have quit or crashed, newest first. An unreadable folder is skipped. Temporary files that
     * those windows left behind are deleted.
     */
    public List<RecoveredBoard> findBoards() {
        return Stream.of(VERSION_1, VERSION_2)
                .flatMap(version -> StoredFolders.unlocked(root, version).stream())
                .flatMap(folder -> removePartialWrites(folder).stream())
                .sorted(comparing(RecoveredBoard::savedAt).reversed())
                .toList();
    }

    /** Unlocks the folder, so that the next launch offers its board. */
    @Override
    public synchronized void close() {
        if (lock != null) {
            lock.release();
            lock = null;
        }
    }

    /** The old folder is deleted only once the new one holds the board. */
    private void moveToNewFolder(Pattern pattern, Optional<Path> source, String version) throws IOException {
        RecoveryLock next = RecoveryLock.inNewFolder(root, version, id + "-");
        try {
            writeFiles(pattern, source, next.folder());
        } catch (IOException | RuntimeException | Error failure) {
            next.release();
            StoredFolders.delete(next.folder());
            throw failure;
        }
        delete();
        lock = next;
    }

    private static void writeFiles(Pattern pattern, Optional<Path> source, Path folder) throws IOException {
        StoredBoardFile.write(pattern, RecoveredBoard.boardIn(folder));
        if (source.isPresent()) {
            AtomicFile.write(RecoveredBoard.sourceIn(folder), source.get().toString());
        }
    }

    /** Deletes a folder's temporary files, and the folder too if its first write never ended. Returns its board. */
    private static Optional<RecoveredBoard> removePartialWrites(Path folder) {
        Optional<RecoveredBoard> board = RecoveredBoard.in(folder);
        try (DirectoryStream<Path> temporaryFiles = Files.newDirectoryStream(folder, "*.tmp")) {
            for (Path file : temporaryFiles) {
                Files.deleteIfExists(file);
            }
        } catch (IOException readOnlyOrGone) {
            // The next launch tries again.
        }
        if (board.isEmpty()) {
            RecoveryLock.deleteIfUnused(folder);
        }
        return board;
    }
}

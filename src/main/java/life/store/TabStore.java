package life.store;

import static java.util.Comparator.comparing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import life.format.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Stores one window's tabs in a locked folder of its own, and finds the tabs of closed windows. Unsaved work is stored
 * by {@link Recovery} instead, so deleting a list of tabs never loses any. It is not thread-safe, except for {@link
 * #findClosedWindows}.
 */
public final class TabStore implements AutoCloseable {

    private static final String PREFIX = "tabs-v1-";

    private final Path root;
    private final Map<String, Pattern> writtenBoards = new HashMap<>();
    private List<StoredTab> writtenTabs = List.of();
    private @Nullable RecoveryLock lock;

    /** This does not access the disk. */
    public TabStore(AppDirectories folders) {
        this.root = folders.recovery();
    }

    /**
     * Writes what has changed since the last call. With no tabs, it deletes the folder.
     *
     * @param boards by the id of their tab; a board that fails is not tried again until it changes
     */
    public void write(List<StoredTab> tabs, Map<String, Pattern> boards) throws IOException {
        if (lock != null && (tabs.isEmpty() || !lock.isIntact())) {
            Path outdated = lock.folder();
            close();
            StoredFolders.delete(outdated);
        }
        if (tabs.isEmpty()) {
            return;
        }
        if (lock == null) {
            lock = RecoveryLock.inNewFolder(root, PREFIX, "");
        }
        if (!tabs.equals(writtenTabs)) {
            TabListText.write(tabs, ClosedWindow.listIn(lock.folder()));
            writtenTabs = tabs;
        }
        writeBoards(boards, lock.folder());
    }

    /** The windows that have quit or crashed, newest first. */
    public List<ClosedWindow> findClosedWindows() {
        return StoredFolders.unlocked(root, PREFIX).stream()
                .map(ClosedWindow::in)
                .sorted(comparing(ClosedWindow::savedAt).reversed())
                .toList();
    }

    /** Unlocks the folder, so that another window can reopen its tabs. */
    @Override
    public void close() {
        if (lock != null) {
            lock.release();
            lock = null;
        }
        writtenTabs = List.of();
        writtenBoards.clear();
    }

    private void writeBoards(Map<String, Pattern> boards, Path folder) throws IOException {
        for (String id : List.copyOf(writtenBoards.keySet())) {
            if (!boards.containsKey(id)) {
                writtenBoards.remove(id);
                Files.deleteIfExists(ClosedWindow.boardIn(folder, id));
            }
        }
        for (Map.Entry<String, Pattern> board : boards.entrySet()) {
            if (!board.getValue().equals(writtenBoards.put(board.getKey(), board.getValue()))) {
                StoredBoardFile.write(board.getValue(), ClosedWindow.boardIn(folder, board.getKey()));
            }
        }
    }
}

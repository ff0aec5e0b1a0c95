package life.store;

import static java.util.Comparator.comparing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import life.format.Pattern;

/**
 * Stores one window's tabs in a locked folder of its own, and finds the tabs of closed windows. Unsaved work is stored
 * by {@link Recovery} instead, so deleting a list of tabs never loses any. It is not thread-safe, except for {@link
 * #findClosedWindows}.
 */
public final class TabStore implements AutoCloseable {

    private static final String PREFIX = "tabs-v1-";

    private final Path root;
    private final LockedFolder ownFolder;
    private final Map<String, Pattern> writtenBoards = new HashMap<>();
    private List<StoredTab> writtenTabs = List.of();

    /** This does not access the disk. */
    public TabStore(AppDirectories folders) {
        this.root = folders.recovery();
        this.ownFolder = new LockedFolder(root, PREFIX);
    }

    /**
     * Writes what has changed since the last call. With no tabs, it deletes the folder.
     *
     * @param boards by the id of their tab; a board that fails is not tried again until it changes
     */
    public void write(List<StoredTab> tabs, Map<String, Pattern> boards) throws IOException {
        if (tabs.isEmpty() || !ownFolder.isIntact()) {
            ownFolder.delete();
            forgetWritten();
        }
        if (tabs.isEmpty()) {
            return;
        }
        Path folder = ownFolder.forWriting();
        if (!tabs.equals(writtenTabs)) {
            TabListText.write(tabs, ClosedWindow.listIn(folder));
            writtenTabs = tabs;
        }
        writeBoards(boards, folder);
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
        ownFolder.unlock();
        forgetWritten();
    }

    private void forgetWritten() {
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

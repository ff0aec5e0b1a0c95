package life.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import life.format.Pattern;

/** The tabs of a window that has quit or crashed. */
public record ClosedWindow(Path folder, Instant savedAt, List<StoredTab> tabs) {

    static ClosedWindow in(Path folder) {
        Path list = listIn(folder);
        return new ClosedWindow(folder, StoredFolders.modifiedAt(list).orElse(Instant.MIN), TabListText.read(list));
    }

    static Path listIn(Path folder) {
        return folder.resolve("tabs.properties");
    }

    static Path boardIn(Path folder, String id) {
        return folder.resolve(id + ".mc.gz");
    }

    /** Whether the tab's board is stored here. That is so if it had neither a file nor unsaved work. */
    public boolean hasBoardOf(StoredTab tab) {
        return Files.isRegularFile(boardIn(folder, tab.id()));
    }

    public Pattern readBoardOf(StoredTab tab) throws IOException {
        return StoredBoardFile.read(boardIn(folder, tab.id()));
    }

    /** Deletes the list and its boards. Unsaved work is not among them. */
    public void delete() {
        StoredFolders.delete(folder);
    }
}

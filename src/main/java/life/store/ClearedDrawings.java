package life.store;

import java.io.IOException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Keeps the last twenty drawings that Clear, Random or New replaced. All windows share them. */
final class ClearedDrawings {

    static final int KEPT = 20;

    private final AppDirectories directories;
    private final InstantSource clock;
    private final Queue<TabState> unwritten = new ConcurrentLinkedQueue<>();

    /** The folders that this window has written, by the id of their drawing. */
    private final Map<String, Path> written = new HashMap<>();

    ClearedDrawings(AppDirectories directories, InstantSource clock) {
        this.directories = directories;
        this.clock = clock;
    }

    /** Any thread may call this. */
    void add(TabState drawing) {
        unwritten.removeIf(older -> older.id().equals(drawing.id()));
        unwritten.add(drawing);
    }

    /**
     * Writes the new drawings, except those that are still or again in a tab. One that cannot be written is dropped,
     * because the user chose to clear it.
     */
    void writeAllBut(Set<String> openIds) {
        for (TabState drawing : unwritten) {
            if (!openIds.contains(drawing.id())) {
                write(drawing);
            }
        }
    }

    /** Deletes the drawings that Undo has brought back. Call it once their tabs have been stored. */
    void delete(Set<String> openIds) {
        openIds.stream().map(written::remove).filter(Objects::nonNull).forEach(LockedFolder::deleteQuietly);
    }

    private void write(TabState drawing) {
        WindowFolder folder = new WindowFolder(directories.recovery(), ClosedWindow.CLEARED_PREFIX, clock);
        try {
            folder.write(List.of(drawing), Optional.empty());
            delete(Set.of(drawing.id()));
            folder.unlock().ifPresent(path -> written.put(drawing.id(), path));
        } catch (IOException unwritable) {
            folder.delete();
        }
        if (!Thread.currentThread().isInterrupted()) {
            unwritten.remove(drawing);
        }
        ClosedWindow.findCleared(directories).stream().skip(KEPT).forEach(old -> old.removeTabs(tab -> true));
    }
}

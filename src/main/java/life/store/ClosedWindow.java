package life.store;

import static java.util.Comparator.comparing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.function.Predicate;
import life.format.Pattern;
import life.format.PatternReader;
import life.game.piece.Arrangement;
import life.game.piece.FloatingSelection;
import life.game.piece.PasteMode;
import life.search.ResultFile;
import life.search.SearchResult;
import life.store.StoredTab.StoredPiece;

/**
 * The folder of a window that has quit or crashed. A cleared drawing has a folder of the same kind, with one tab. The
 * methods that change the folder ignore a failure, because the worst result is that something is offered again.
 */
public final class ClosedWindow {

    /** A format's version is in the folder's name, so a release never reads a later release's format. */
    static final String WINDOW_PREFIX = "window-v1-";

    static final String CLEARED_PREFIX = "cleared-v1-";

    private final Path folder;
    private final TabList list;
    private final boolean hasSearch;

    private ClosedWindow(Path folder) {
        this.folder = folder;
        this.list = TabList.readFrom(folder);
        this.hasSearch = Files.exists(searchFile());
    }

    /**
     * The windows that have closed, newest first. What earlier releases stored is converted first.
     *
     * @throws IOException if that conversion fails
     */
    public static List<ClosedWindow> findAll(AppDirectories directories) throws IOException {
        Migration.convertAllIn(directories.recovery());
        return find(directories.recovery(), WINDOW_PREFIX);
    }

    /** The drawings that have been cleared, newest first. */
    public static List<ClosedWindow> findCleared(AppDirectories directories) {
        return find(directories.recovery(), CLEARED_PREFIX);
    }

    private static List<ClosedWindow> find(Path parent, String prefix) {
        return LockedFolder.unlockedIn(parent, prefix).stream()
                .map(ClosedWindow::new)
                .sorted(comparing(ClosedWindow::savedAt).reversed())
                .toList();
    }

    public Instant savedAt() {
        return Instant.ofEpochMilli(list.savedAt());
    }

    public List<StoredTab> tabs() {
        return list.tabs();
    }

    public boolean isClearedDrawing() {
        return String.valueOf(folder.getFileName()).startsWith(CLEARED_PREFIX);
    }

    /** Whether a launch has offered its tabs. */
    public boolean wasOffered() {
        return list.offered();
    }

    /** Whether it had an unsaved search. */
    public boolean hasSearch() {
        return hasSearch;
    }

    public SearchResult readSearch() throws IOException {
        return ResultFile.read(searchFile());
    }

    /**
     * Reads one of the boards that a tab names.
     *
     * @throws IOException with a message for the user, if the file is damaged or another window has deleted it
     */
    public Pattern readBoard(String name) throws IOException {
        return new PatternReader().read(folder.resolve(name)).pattern();
    }

    public Arrangement readPiece(StoredPiece piece) throws IOException {
        return new Arrangement(
                readBoard(piece.rest()).board(),
                new FloatingSelection(readBoard(piece.cells()).board(), piece.frame(), piece.corner()),
                PasteMode.valueOf(piece.mode()));
    }

    public void markOffered() {
        rewrite(true, tab -> false);
    }

    /** Removes some tabs with their boards, and the folder too if nothing is left in it. */
    public void removeTabs(Predicate<StoredTab> unwanted) {
        rewrite(false, unwanted);
    }

    public void removeSearch() {
        LockedFolder.deleteQuietly(searchFile());
        removeTabs(tab -> false);
    }

    private Path searchFile() {
        return folder.resolve(WindowFolder.SEARCH_FILE);
    }

    /** Reads the list again, because another window may have changed it. */
    private void rewrite(boolean offered, Predicate<StoredTab> unwanted) {
        synchronized (ClosedWindow.class) {
            TabList now = TabList.readFrom(folder);
            List<StoredTab> kept = now.tabs().stream().filter(unwanted.negate()).toList();
            TabList next = new TabList(now.savedAt(), now.offered() || offered, kept);
            try {
                if (kept.isEmpty() && !Files.exists(searchFile())) {
                    LockedFolder.deleteQuietly(folder);
                } else if (!next.equals(now)) {
                    next.writeTo(folder);
                }
            } catch (IOException readOnlyOrFull) {
                // The folder stays as it was.
            }
        }
    }
}

package life.store;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import life.core.Moment;
import life.format.Description;
import life.format.Pattern;
import life.format.PatternException;
import life.format.PatternWriter;
import life.game.piece.Arrangement;
import life.game.piece.FloatingSelection;
import life.io.AtomicFile;
import life.search.ResultFile;
import life.search.SearchResult;
import life.store.StoredTab.StoredFile;
import life.store.StoredTab.StoredPiece;
import org.jspecify.annotations.Nullable;

/**
 * Writes a window's tabs and search to a locked folder, which it makes when there is first something to write. A board
 * is written once, to a new file, and the list is replaced last. So a crash or a full disk leaves the last whole state.
 * It is not thread-safe.
 */
final class WindowFolder {

    static final String SEARCH_FILE = "search.json";

    private final Path parent;
    private final String prefix;
    private final InstantSource clock;
    private final Map<Pattern, String> boardFiles = new HashMap<>();

    /** The boards that are too large to write. Finding that out takes long, so it is not repeated. */
    private final Map<Pattern, PatternException> refusals = new HashMap<>();

    private @Nullable LockedFolder folder;
    private List<StoredTab> writtenTabs = List.of();
    private Optional<SearchResult> writtenSearch = Optional.empty();
    private long boardsWritten;

    /** This does not access the disk. */
    WindowFolder(Path parent, String prefix, InstantSource clock) {
        this.parent = parent;
        this.prefix = prefix;
        this.clock = clock;
    }

    /**
     * Writes what has changed since the last call. With no tabs and no search, it deletes the folder. A tab whose board
     * cannot be written stays as it was last stored, and does not hold up the others.
     *
     * @throws IOException if the list, the search or any unsaved tab could not be written
     */
    void write(List<TabState> tabs, Optional<SearchResult> search) throws IOException {
        boolean isEmpty = tabs.isEmpty() && search.isEmpty();
        if (isEmpty || (folder != null && !isIntact(folder))) {
            delete();
        }
        if (!isEmpty) {
            if (folder == null) {
                folder = LockedFolder.create(parent, prefix);
            }
            Optional<IOException> failure = writeTabs(tabs, folder.path());
            writeSearch(search, folder.path().resolve(SEARCH_FILE));
            if (failure.isPresent()) {
                throw failure.get();
            }
        }
    }

    /** Makes the next write try every board, since a refusal for lack of memory may not be repeated. */
    void forgetRefusals() {
        refusals.clear();
    }

    /** Leaves the folder, if there is one, for another window or a later launch to find. Returns its path. */
    Optional<Path> unlock() {
        Optional<LockedFolder> own = Optional.ofNullable(folder);
        own.ifPresent(LockedFolder::unlock);
        return own.map(LockedFolder::path);
    }

    void delete() {
        if (folder != null) {
            folder.delete();
        }
        folder = null;
        boardFiles.clear();
        writtenTabs = List.of();
        writtenSearch = Optional.empty();
    }

    /** False if someone has deleted the folder. On Windows the lock file may outlast the rest, because it is open. */
    private boolean isIntact(LockedFolder own) {
        return own.isIntact() && (writtenTabs.isEmpty() || Files.exists(TabList.fileIn(own.path())));
    }

    /** Returns the failure of an unsaved tab, if there was one. */
    private Optional<IOException> writeTabs(List<TabState> tabs, Path path) throws IOException {
        Optional<IOException> failure = Optional.empty();
        List<StoredTab> entries = new ArrayList<>();
        for (TabState tab : tabs) {
            try {
                entries.add(writeBoardsOf(tab, path));
            } catch (InterruptedIOException abandoned) {
                throw abandoned;
            } catch (IOException unwritable) {
                failure = tab.unsaved() ? Optional.of(unwritable) : failure;
                writtenTabs.stream().filter(old -> old.id().equals(tab.id())).forEach(entries::add);
            }
        }
        if (!entries.equals(writtenTabs)) {
            new TabList(clock.millis(), false, entries).writeTo(path);
            writtenTabs = entries;
            boardFiles
                    .values()
                    .retainAll(entries.stream().flatMap(StoredTab::boardFiles).collect(toSet()));
            refusals.keySet()
                    .retainAll(tabs.stream()
                            .flatMap(tab -> tab.patterns().stream())
                            .toList());
        }
        return failure;
    }

    private StoredTab writeBoardsOf(TabState tab, Path path) throws IOException {
        List<String> boards = new ArrayList<>();
        for (Pattern pattern : tab.patterns()) {
            boards.add(fileOf(pattern, path));
        }
        return new StoredTab(
                tab.id(),
                tab.name(),
                tab.file()
                        .map(file -> StoredFile.of(file.path(), file.version()))
                        .orElse(null),
                tab.unsaved(),
                boards,
                tab.generation(),
                tab.view().orElse(null),
                tab.piece().isPresent() ? writePiece(tab.piece().get(), tab.generation(), path) : null,
                tab.active());
    }

    private StoredPiece writePiece(Arrangement parts, long generation, Path path) throws IOException {
        FloatingSelection piece = parts.piece();
        return new StoredPiece(
                fileOf(new Pattern(new Moment(parts.rest(), generation), Description.NONE), path),
                fileOf(new Pattern(new Moment(piece.cells(), generation), Description.NONE), path),
                piece.frame(),
                piece.corner(),
                parts.mode().name());
    }

    /**
     * The name of a board's file, which is written now unless it exists. Macrocell holds a board of any extent, with
     * the text of its rule file, and gzip's checksum detects damage.
     */
    private String fileOf(Pattern pattern, Path path) throws IOException {
        PatternException refusal = refusals.get(pattern);
        if (refusal != null) {
            throw refusal;
        }
        String name = boardFiles.get(pattern);
        if (name == null) {
            name = ++boardsWritten + TabList.BOARD_ENDING;
            try {
                PatternWriter.write(pattern, path.resolve(name));
            } catch (PatternException tooLarge) {
                refusals.put(pattern, tooLarge);
                throw tooLarge;
            }
            boardFiles.put(pattern, name);
        }
        return name;
    }

    private void writeSearch(Optional<SearchResult> search, Path file) throws IOException {
        if (search.isEmpty()) {
            Files.deleteIfExists(file);
        } else if (!search.equals(writtenSearch)) {
            AtomicFile.write(file, ResultFile.toJson(search.get()) + "\n");
        }
        writtenSearch = search;
    }
}

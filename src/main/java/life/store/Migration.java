package life.store;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.UUID;
import java.util.stream.Stream;
import life.io.AtomicFile;
import life.io.FileFailures;
import life.io.FileVersion;
import life.store.StoredTab.StoredFile;
import life.store.StoredTab.StoredView;
import org.jspecify.annotations.Nullable;

/**
 * Converts the folders that releases 1.0 and 1.1 left behind into window folders. Boards are copied as they are, and an
 * old folder is deleted only once its copy is complete. docs/stored-files.md describes the old layouts.
 */
final class Migration {

    private static final String BOARD_FILE = "board.mc.gz";

    /** A tab, with the file that holds its board if it has one. */
    private record OldTab(StoredTab entry, Optional<Path> board) {}

    private final Path parent;

    /** The folders that each hold one unsaved board, and have not been converted yet. */
    private final List<Path> unsavedBoards = new ArrayList<>();

    private Migration(Path parent) {
        this.parent = parent;
    }

    static synchronized void convertAllIn(Path parent) throws IOException {
        try {
            new Migration(parent).convertAll();
        } catch (IOException failure) {
            throw FileFailures.ofWriting(failure);
        }
    }

    private void convertAll() throws IOException {
        unsavedBoards.addAll(LockedFolder.unlockedIn(parent, "v[12]-"));
        for (Path folder : LockedFolder.unlockedIn(parent, "tabs-v1-")) {
            convertTabList(folder);
        }
        for (Path folder : unsavedBoards) {
            Path board = folder.resolve(BOARD_FILE);
            Optional<Path> source = sourceOf(folder);
            String name = source.map(file -> String.valueOf(file.getFileName())).orElse("Untitled");
            StoredTab entry = StoredTab.ofUnsaved(newId(), name, storedFile(source), "1" + TabList.BOARD_ENDING);
            writeWindow(Files.exists(board) ? List.of(new OldTab(entry, Optional.of(board))) : List.of(), board);
            LockedFolder.deleteQuietly(folder);
        }
        for (Path folder : LockedFolder.unlockedIn(parent, "search-v1-")) {
            writeWindow(List.of(), folder.resolve(WindowFolder.SEARCH_FILE));
            LockedFolder.deleteQuietly(folder);
        }
    }

    private void convertTabList(Path folder) throws IOException {
        Path file = folder.resolve("tabs.properties");
        Properties values = readProperties(file);
        List<OldTab> tabs = new ArrayList<>();
        List<Path> converted = new ArrayList<>(List.of(folder));
        for (int number = 1; number <= values.size(); number++) {
            String key = "tab." + number + ".";
            String id = values.getProperty(key + "id", "");
            if (!id.matches("[\\w-]+")) {
                continue;
            }
            Optional<Path> unsaved = unsavedBoards.stream()
                    .filter(other -> String.valueOf(other.getFileName()).contains("-" + id + "-"))
                    .filter(other -> Files.exists(other.resolve(BOARD_FILE)))
                    .findFirst();
            Optional<Path> source = unsaved.flatMap(Migration::sourceOf)
                    .or(() -> AppDirectories.absolute(values.getProperty(key + "file", "")));
            Optional<Path> board = unsaved.map(other -> other.resolve(BOARD_FILE))
                    .or(() -> Optional.of(folder.resolve(id + TabList.BOARD_ENDING))
                            .filter(own -> source.isEmpty() && Files.exists(own)));
            if (source.isPresent() || board.isPresent()) {
                StoredTab entry = new StoredTab(
                        newId(),
                        values.getProperty(key + "name", "Untitled"),
                        storedFile(source),
                        unsaved.isPresent(),
                        board.isPresent() ? List.of(number + TabList.BOARD_ENDING) : List.of(),
                        numbers(values.getProperty(key + "generation", ""), 1)
                                .map(n -> n[0])
                                .orElse(0L),
                        numbers(values.getProperty(key + "view", ""), 4)
                                .map(n -> new StoredView(n[0], n[1], (int) n[2], (int) n[3]))
                                .orElse(null),
                        null,
                        Boolean.parseBoolean(values.getProperty(key + "active")));
                tabs.add(new OldTab(entry, board));
                unsaved.ifPresent(converted::add);
            }
        }
        writeWindow(tabs, file);
        unsavedBoards.removeAll(converted);
        converted.forEach(LockedFolder::deleteQuietly);
    }

    /** Writes a window folder that is dated like the old folder's main file. If that file is a search, it is copied. */
    private void writeWindow(List<OldTab> tabs, Path mainFile) throws IOException {
        boolean isSearch = mainFile.endsWith(WindowFolder.SEARCH_FILE) && Files.exists(mainFile);
        if (tabs.isEmpty() && !isSearch) {
            return;
        }
        LockedFolder folder = LockedFolder.create(parent, ClosedWindow.WINDOW_PREFIX);
        try {
            if (isSearch) {
                copy(mainFile, folder.path().resolve(WindowFolder.SEARCH_FILE));
            }
            for (OldTab tab : tabs) {
                if (tab.board.isPresent()) {
                    copy(
                            tab.board.get(),
                            folder.path().resolve(tab.entry.boards().get(0)));
                }
            }
            new TabList(
                            mainFile.toFile().lastModified(),
                            false,
                            tabs.stream().map(OldTab::entry).toList())
                    .writeTo(folder.path());
            folder.unlock();
        } catch (IOException failure) {
            folder.delete();
            throw failure;
        }
    }

    private static void copy(Path from, Path to) throws IOException {
        AtomicFile.write(to, out -> Files.copy(from, out));
    }

    /** A list that cannot be read has no tabs. Their unsaved boards are converted all the same. */
    private static Properties readProperties(Path file) {
        Properties values = new Properties();
        try (Reader text = Files.newBufferedReader(file)) {
            values.load(text);
            return values;
        } catch (IOException | IllegalArgumentException unreadable) {
            return new Properties();
        }
    }

    /** The file that an unsaved board is an edit of. */
    private static Optional<Path> sourceOf(Path folder) {
        try {
            return AppDirectories.absolute(Files.readString(folder.resolve("source-v1.txt")));
        } catch (IOException untitled) {
            return Optional.empty();
        }
    }

    private static @Nullable StoredFile storedFile(Optional<Path> source) {
        return source.map(path -> StoredFile.of(path, FileVersion.UNKNOWN)).orElse(null);
    }

    /** So many whole numbers with spaces between them, or empty if the text is anything else. */
    private static Optional<long[]> numbers(String text, int count) {
        try {
            return Optional.of(Stream.of(text.split(" ", -1))
                            .mapToLong(Long::parseLong)
                            .toArray())
                    .filter(numbers -> numbers.length == count);
        } catch (NumberFormatException damaged) {
            return Optional.empty();
        }
    }

    private static String newId() {
        return UUID.randomUUID().toString();
    }
}

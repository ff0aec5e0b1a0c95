package life.store;

import static java.util.stream.Collectors.toSet;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import life.io.AtomicFile;
import life.io.Folders;

/**
 * The list in a window's folder. Gson binds it, so the names of its components are part of the stored format.
 *
 * @param savedAt in milliseconds since 1970
 * @param offered whether a launch has offered these tabs
 */
record TabList(long savedAt, boolean offered, List<StoredTab> tabs) {

    static final String BOARD_ENDING = ".mc.gz";

    private static final Gson GSON = new GsonBuilder().setPrettyPrinting().create();

    TabList {
        tabs = List.copyOf(tabs);
    }

    /** If the list is missing or damaged, each board in the folder counts as an unsaved tab. */
    static TabList readFrom(Path folder) {
        try {
            return Objects.requireNonNull(GSON.fromJson(Files.readString(fileIn(folder)), TabList.class));
        } catch (IOException | RuntimeException missingOrDamaged) {
            List<StoredTab> tabs = Folders.list(folder, "*" + BOARD_ENDING).stream()
                    .map(board -> StoredTab.ofUnsaved(
                            board.toString(), "Untitled", null, String.valueOf(board.getFileName())))
                    .toList();
            return new TabList(folder.toFile().lastModified(), false, tabs);
        }
    }

    /** Replaces the folder's list, and then deletes the boards that it does not name, and any temporary files. */
    void writeTo(Path folder) throws IOException {
        AtomicFile.write(fileIn(folder), GSON.toJson(this) + "\n");
        Set<String> used = tabs.stream().flatMap(StoredTab::boardFiles).collect(toSet());
        Folders.list(folder, "*{.tmp," + BOARD_ENDING + "}").stream()
                .filter(file -> !used.contains(String.valueOf(file.getFileName())))
                .forEach(LockedFolder::deleteQuietly);
    }

    static Path fileIn(Path folder) {
        return folder.resolve("tabs.json");
    }
}

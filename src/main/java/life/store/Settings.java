package life.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import life.io.AtomicFile;
import life.io.Folders;

/**
 * What the app stores from one launch to the next.
 *
 * @param rate generations a second, from 1 to a million, or infinite for Max
 * @param density the share of live cells on a random board, from 0 to 1
 * @param recentFiles newest first; they are made absolute, duplicates are removed, and at most 10 are kept
 * @param recentScripts likewise
 * @param solvedExercises the ids of the lessons and challenges that are done
 */
public record Settings(
        boolean dark,
        double windowWidth,
        double windowHeight,
        boolean maximized,
        double rate,
        double density,
        boolean sidePanel,
        boolean fade,
        List<Path> recentFiles,
        List<Path> recentScripts,
        Set<String> solvedExercises) {

    public static final int MAX_RECENT_FILES = 10;

    public static final Settings DEFAULT =
            new Settings(false, 1200, 800, false, 10, 0.35, true, true, List.of(), List.of(), Set.of());

    private static final int MAX_FILE_BYTES = 1 << 20;

    public Settings {
        recentFiles = newest(recentFiles);
        recentScripts = newest(recentScripts);
        solvedExercises = Set.copyOf(solvedExercises);
    }

    private static List<Path> newest(List<Path> files) {
        return files.stream()
                .map(Path::toAbsolutePath)
                .distinct()
                .limit(MAX_RECENT_FILES)
                .toList();
    }

    /** The saved settings, with the default for each value that is missing or invalid. */
    public static Settings load(AppDirectories directories) {
        return read(directories).settings();
    }

    /** Replaces the saved settings, atomically. Keys that only a later release knows are kept. */
    public void save(AppDirectories directories) throws IOException {
        byte[] content = read(directories).with(this).toBytes();
        Folders.create(directories.settings());
        AtomicFile.write(fileIn(directories), out -> out.write(content));
    }

    /** A file that is missing, unreadable or not a regular file counts as empty. */
    private static SettingsText read(AppDirectories directories) {
        Path file = fileIn(directories);
        try (InputStream in = Files.isRegularFile(file) ? Files.newInputStream(file) : InputStream.nullInputStream()) {
            return SettingsText.parse(in.readNBytes(MAX_FILE_BYTES));
        } catch (IOException unreadable) {
            return SettingsText.parse(new byte[0]);
        }
    }

    /** The format's version is in the name, so a release never reads a later release's format. */
    private static Path fileIn(AppDirectories directories) {
        return directories.settings().resolve("settings-v1.properties");
    }
}

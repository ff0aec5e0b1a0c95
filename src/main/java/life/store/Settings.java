package life.store;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * What the app remembers from one launch to the next.
 *
 * @param rate generations a second, from 1 to a million, or infinite for as fast as the machine goes
 * @param density the share of live cells on a random board, from 0 to 1
 * @param recentFiles newest first; they are made absolute, and repeats and all past the tenth are dropped
 */
public record Settings(
        boolean dark,
        double windowWidth,
        double windowHeight,
        boolean maximized,
        double rate,
        double density,
        boolean sidePanel,
        List<Path> recentFiles) {

    public static final int MAX_RECENT_FILES = 10;

    public static final Settings DEFAULT = new Settings(false, 1200, 800, false, 10, 0.35, true, List.of());

    public Settings {
        recentFiles = recentFiles.stream()
                .map(Path::toAbsolutePath)
                .distinct()
                .limit(MAX_RECENT_FILES)
                .toList();
    }

    /** The saved settings, with the default for each value that is missing or cannot be used. */
    public static Settings load(AppDirectories directories) {
        return parse(new SettingsFile(directories).content());
    }

    static Settings parse(byte[] content) {
        return SettingsText.parse(content).settings();
    }

    /** Replaces the saved settings, atomically. Keys that only a later release knows are kept. */
    public void save(AppDirectories directories) throws IOException {
        SettingsFile file = new SettingsFile(directories);
        file.replace(SettingsText.parse(file.content()).with(this).toBytes());
    }
}

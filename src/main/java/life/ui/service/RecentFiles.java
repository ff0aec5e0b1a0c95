package life.ui.service;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.collections.ObservableList;
import life.game.GameSnapshot;
import life.store.Settings;

/** The files last opened or saved, newest first, and what they suggest for the next. */
public final class RecentFiles {

    private static final int LONGEST_NAME = 60;

    private final ObservableList<Path> files;

    public RecentFiles(ObservableList<Path> files) {
        this.files = files;
    }

    public void add(Path file) {
        List<Path> newest = Stream.concat(Stream.of(file), files.stream())
                .distinct()
                .limit(Settings.MAX_RECENT_FILES)
                .toList();
        files.setAll(newest);
    }

    public Path folder() {
        return files.stream().findFirst().map(Path::getParent).orElse(Path.of(System.getProperty("user.home")));
    }

    /** A path for a file about a pattern, named after its own file or else its name. */
    public Path suggestion(GameSnapshot snapshot, String ending) {
        String name = snapshot.file()
                .map(file -> String.valueOf(file.path().getFileName()).replaceFirst("\\.\\w+(\\.gz)?$", ""))
                .orElse(snapshot.description()
                        .name()
                        .replaceAll("[^\\w ()+-]", "")
                        .strip());
        return folder().resolve((name.isEmpty() ? "pattern" : name.substring(0, Math.min(LONGEST_NAME, name.length())))
                + ending);
    }
}

package life.ui.common;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.collections.ObservableList;
import life.game.GameSnapshot;
import life.store.Settings;

/** The files last opened or saved, newest first. */
public record RecentFiles(ObservableList<Path> files) {

    private static final int LONGEST_NAME = 60;

    public void add(Path file) {
        List<Path> newest = Stream.concat(Stream.of(file), files.stream())
                .distinct()
                .limit(Settings.MAX_RECENT_FILES)
                .toList();
        files.setAll(newest);
    }

    /** The folder in which a file chooser starts. */
    public Path folder() {
        return files.stream().findFirst().map(Path::getParent).orElse(Path.of(System.getProperty("user.home")));
    }

    /** The path that a save dialog suggests, named after the pattern's file or else its name. */
    public Path suggestion(GameSnapshot snapshot, String ending) {
        String name = snapshot.file()
                .map(file -> String.valueOf(file.path().getFileName()).replaceFirst("\\.\\w+(\\.gz)?$", ""))
                .orElse(snapshot.description()
                        .name()
                        .replaceAll("(?U)[^\\w ()+-]", "")
                        .strip());
        return folder().resolve((name.isEmpty() ? "pattern" : name.substring(0, Math.min(LONGEST_NAME, name.length())))
                + ending);
    }
}

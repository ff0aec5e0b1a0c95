package life.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.IntStream;
import life.core.Point;
import life.io.AtomicFile;
import life.store.StoredTab.StoredView;

/** Version 1 of the format of a window's list of tabs: Java properties in UTF-8. */
final class TabListText {

    private TabListText() {}

    static void write(List<StoredTab> tabs, Path file) throws IOException {
        Properties values = new Properties();
        for (int i = 0; i < tabs.size(); i++) {
            StoredTab tab = tabs.get(i);
            String prefix = prefix(i);
            values.setProperty(prefix + "id", tab.id());
            values.setProperty(prefix + "name", tab.name());
            values.setProperty(prefix + "generation", String.valueOf(tab.generation()));
            values.setProperty(prefix + "active", String.valueOf(tab.active()));
            tab.file().ifPresent(path -> values.setProperty(prefix + "file", path.toString()));
            tab.view().ifPresent(view -> values.setProperty(prefix + "view", textOf(view)));
        }
        AtomicFile.write(file, out -> values.store(new OutputStreamWriter(out, UTF_8), "Life's tabs, format 1"));
    }

    /** A file that cannot be read has no tabs. A damaged generation or view is left out. */
    static List<StoredTab> read(Path file) {
        Properties values = new Properties();
        try (Reader text = Files.newBufferedReader(file)) {
            values.load(text);
        } catch (IOException | IllegalArgumentException unreadable) {
            return List.of();
        }
        return IntStream.range(0, values.size())
                .mapToObj(TabListText::prefix)
                .filter(prefix -> values.getProperty(prefix + "id", "").matches("[\\w-]+"))
                .map(prefix -> new StoredTab(
                        values.getProperty(prefix + "id"),
                        values.getProperty(prefix + "name", ""),
                        AppDirectories.absolute(values.getProperty(prefix + "file", "")),
                        parseGeneration(values.getProperty(prefix + "generation", "")),
                        parseView(values.getProperty(prefix + "view", "")),
                        Boolean.parseBoolean(values.getProperty(prefix + "active"))))
                .toList();
    }

    private static String prefix(int index) {
        return "tab." + (index + 1) + ".";
    }

    private static String textOf(StoredView view) {
        return view.centre().x() + " " + view.centre().y() + " " + view.zoomPixels() + " " + view.zoomLevel();
    }

    private static long parseGeneration(String text) {
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException damaged) {
            return 0;
        }
    }

    private static Optional<StoredView> parseView(String text) {
        try {
            return Optional.of(text.split(" ", -1))
                    .filter(numbers -> numbers.length == 4)
                    .map(numbers -> new StoredView(
                            new Point(Long.parseLong(numbers[0]), Long.parseLong(numbers[1])),
                            Integer.parseInt(numbers[2]),
                            Integer.parseInt(numbers[3])));
        } catch (IllegalArgumentException damaged) {
            return Optional.empty();
        }
    }
}

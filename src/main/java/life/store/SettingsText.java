package life.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;
import static life.store.Settings.DEFAULT;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Version 1 of the settings' format: Java properties in UTF-8, one to a line. */
record SettingsText(Properties values) {

    private static final String MAX_RATE = "max";
    private static final double SMALLEST_WINDOW = 100;
    private static final double LARGEST_WINDOW = 32_768;

    /** Parses each line separately, so that a damaged line does not affect the others. */
    static SettingsText parse(byte[] content) {
        Properties values = new Properties();
        new String(content, UTF_8).replace("\uFEFF", "").lines().forEach(line -> values.putAll(parseLine(line)));
        return new SettingsText(values);
    }

    Settings settings() {
        return new Settings(
                flag("dark", DEFAULT.dark()),
                number("window.width", SMALLEST_WINDOW, LARGEST_WINDOW, DEFAULT.windowWidth()),
                number("window.height", SMALLEST_WINDOW, LARGEST_WINDOW, DEFAULT.windowHeight()),
                flag("window.maximized", DEFAULT.maximized()),
                text("rate").equals(MAX_RATE) ? Double.POSITIVE_INFINITY : number("rate", 1, 1e6, DEFAULT.rate()),
                number("density", 0, 1, DEFAULT.density()),
                flag("side-panel", DEFAULT.sidePanel()),
                flag("fade", DEFAULT.fade()),
                files("recent"),
                files("recent-script"),
                Arrays.stream(text("solved").split("\\s+"))
                        .filter(id -> !id.isEmpty())
                        .collect(toSet()));
    }

    /** A copy with these settings. Unknown keys are kept. */
    SettingsText with(Settings settings) {
        Properties next = new Properties();
        next.putAll(values);
        next.setProperty("dark", String.valueOf(settings.dark()));
        next.setProperty("window.width", String.valueOf(settings.windowWidth()));
        next.setProperty("window.height", String.valueOf(settings.windowHeight()));
        next.setProperty("window.maximized", String.valueOf(settings.maximized()));
        next.setProperty("rate", Double.isInfinite(settings.rate()) ? MAX_RATE : String.valueOf(settings.rate()));
        next.setProperty("density", String.valueOf(settings.density()));
        next.setProperty("side-panel", String.valueOf(settings.sidePanel()));
        next.setProperty("fade", String.valueOf(settings.fade()));
        next.setProperty("solved", String.join(" ", new TreeSet<>(settings.solvedExercises())));
        setFiles(next, "recent", settings.recentFiles());
        setFiles(next, "recent-script", settings.recentScripts());
        return new SettingsText(next);
    }

    byte[] toBytes() throws IOException {
        StringWriter text = new StringWriter();
        values.store(text, "Life's settings, format 1");
        return text.toString().getBytes(UTF_8);
    }

    private static Properties parseLine(String line) {
        Properties value = new Properties();
        try {
            value.load(new StringReader(line));
            return value;
        } catch (IOException | IllegalArgumentException brokenEscape) {
            return new Properties();
        }
    }

    private static String keyIn(String list, int index) {
        return list + "." + (index + 1);
    }

    private static void setFiles(Properties target, String list, List<Path> files) {
        IntStream.range(0, Settings.MAX_RECENT_FILES).forEach(i -> target.remove(keyIn(list, i)));
        for (int i = 0; i < files.size(); i++) {
            target.setProperty(keyIn(list, i), files.get(i).toString());
        }
    }

    private List<Path> files(String list) {
        return IntStream.range(0, Settings.MAX_RECENT_FILES)
                .mapToObj(i -> values.getProperty(keyIn(list, i), ""))
                .flatMap(name -> AppDirectories.absolute(name).stream())
                .toList();
    }

    private boolean flag(String key, boolean otherwise) {
        return switch (text(key)) {
            case "true" -> true;
            case "false" -> false;
            default -> otherwise;
        };
    }

    private double number(String key, double least, double most, double otherwise) {
        try {
            double value = Double.parseDouble(text(key));
            return value >= least && value <= most ? value : otherwise;
        } catch (NumberFormatException notANumber) {
            return otherwise;
        }
    }

    private String text(String key) {
        return values.getProperty(key, "").strip();
    }
}

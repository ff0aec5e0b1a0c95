package life.store;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import life.io.OperatingSystem;

/** Where the settings, the recovery files and the user's own patterns are kept. None of the folders need exist. */
public record AppDirectories(Path settings, Path recovery, Path patterns) {

    /** Keeps the patterns in a folder beside the settings file, as on Windows and macOS. */
    public AppDirectories(Path settings, Path recovery) {
        this(settings, recovery, settings.resolve("Patterns"));
    }

    /** The user's rule files. */
    public Path rules() {
        return besidePatterns("Rules");
    }

    /** The user's scripts. */
    public Path scripts() {
        return besidePatterns("Scripts");
    }

    /** The name is capitalised only where that of the patterns is. */
    private Path besidePatterns(String name) {
        return patterns.resolveSibling(patterns.endsWith("Patterns") ? name : name.toLowerCase(Locale.ROOT));
    }

    /** The log of internal errors, beside the recovery folder. */
    public Path errorLog() {
        return recovery.resolveSibling("errors.log");
    }

    /** The platform's usual folders. */
    public static AppDirectories ofThisUser() {
        Path home = absolute(System.getProperty("user.home", ""))
                .orElseGet(() -> Path.of("").toAbsolutePath());
        return of(OperatingSystem.current(), System.getenv(), home);
    }

    static AppDirectories of(OperatingSystem system, Map<String, String> environment, Path home) {
        if (system == OperatingSystem.WINDOWS) {
            return new AppDirectories(
                    variable(environment, "APPDATA", home.resolve("AppData/Roaming"))
                            .resolve("Life"),
                    variable(environment, "LOCALAPPDATA", home.resolve("AppData/Local"))
                            .resolve("Life/Recovery"));
        }
        Path unixHome = variable(environment, "HOME", home);
        if (system == OperatingSystem.MAC) {
            Path support = unixHome.resolve("Library/Application Support/Life");
            return new AppDirectories(support, support.resolve("Recovery"));
        }
        return new AppDirectories(
                variable(environment, "XDG_CONFIG_HOME", unixHome.resolve(".config"))
                        .resolve("life"),
                variable(environment, "XDG_STATE_HOME", unixHome.resolve(".local/state"))
                        .resolve("life/recovery"),
                variable(environment, "XDG_DATA_HOME", unixHome.resolve(".local/share"))
                        .resolve("life/patterns"));
    }

    /** The text as a path, unless it is relative or invalid. */
    static Optional<Path> absolute(String text) {
        try {
            return Optional.of(Path.of(text)).filter(Path::isAbsolute);
        } catch (InvalidPathException notAPath) {
            return Optional.empty();
        }
    }

    private static Path variable(Map<String, String> environment, String name, Path otherwise) {
        return absolute(environment.getOrDefault(name, "")).orElse(otherwise);
    }
}

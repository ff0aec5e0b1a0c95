package life.io;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds an installed copy of Golly, whose folder holds {@code Patterns} and {@code Rules}. */
public final class GollyInstallation {

    private GollyInstallation() {}

    /** Golly's folder, if it is in a usual place. This reads the disk on every call. */
    public static Optional<Path> folder() {
        try {
            Path home = Path.of(System.getProperty("user.home", ""));
            return findIn(usualPlaces(OperatingSystem.current(), System.getenv(), home));
        } catch (InvalidPathException unusableHome) {
            return Optional.empty();
        }
    }

    /** Golly has no installer for Windows or macOS, so it is wherever the user unpacked it. */
    static List<Path> usualPlaces(OperatingSystem system, Map<String, String> environment, Path home) {
        Stream<Path> forAllUsers;
        if (system == OperatingSystem.WINDOWS) {
            forAllUsers = Stream.of("ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA")
                    .map(environment::get)
                    .filter(Objects::nonNull)
                    .map(Path::of);
        } else if (system == OperatingSystem.MAC) {
            forAllUsers = Stream.of(Path.of("/Applications"));
        } else {
            forAllUsers = Stream.of("/usr/local/share", "/usr/share", "/opt").map(Path::of);
        }
        // macOS asks the user for permission as soon as a program lists Desktop, Documents or Downloads.
        Stream<String> inHome = system == OperatingSystem.MAC
                ? Stream.of("Applications", "")
                : Stream.of("Applications", "", "Desktop", "Documents", "Downloads");
        return Stream.concat(forAllUsers, inHome.map(home::resolve)).toList();
    }

    /** The first folder in these places that is named like {@code golly} or {@code Golly-4.3-win}, and has patterns. */
    static Optional<Path> findIn(List<Path> places) {
        return places.stream().flatMap(place -> newestIn(place).stream()).findFirst();
    }

    private static Optional<Path> newestIn(Path place) {
        return Folders.list(place, "*").stream()
                .filter(child -> nameOf(child).startsWith("golly"))
                .filter(child -> Files.isDirectory(child.resolve("Patterns")))
                .max(Comparator.comparing(GollyInstallation::nameOf));
    }

    private static String nameOf(Path path) {
        return String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
    }
}

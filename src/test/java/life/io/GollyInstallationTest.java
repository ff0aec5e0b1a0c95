package life.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GollyInstallationTest {

    @TempDir
    Path home;

    @Test
    void theNewestFolderWithPatternsIsFound() throws IOException {
        List<Path> places = List.of(home.resolve("missing"), home);
        Files.createDirectories(home.resolve("golly-9-notes"));
        assertThat(GollyInstallation.findIn(places)).isEmpty();
        Files.createDirectories(home.resolve("golly-3.3-win/Patterns"));
        Files.createDirectories(home.resolve("Golly-4.3-win/Patterns"));
        assertThat(GollyInstallation.findIn(places)).contains(home.resolve("Golly-4.3-win"));
    }

    @Test
    void eachSystemHasItsOwnPlaces() {
        assertThat(GollyInstallation.usualPlaces(OperatingSystem.WINDOWS, Map.of("ProgramFiles", "programs"), home))
                .contains(Path.of("programs"), home.resolve("Downloads"));
        assertThat(GollyInstallation.usualPlaces(OperatingSystem.MAC, Map.of(), home))
                .contains(Path.of("/Applications"))
                .doesNotContain(home.resolve("Downloads"));
        assertThat(GollyInstallation.usualPlaces(OperatingSystem.LINUX, Map.of(), home))
                .contains(Path.of("/usr/share"), home);
    }
}

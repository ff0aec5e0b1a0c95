package life.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {

    private static final String FILE = "settings-v1.properties";
    private static final Settings ONLY_DARK =
            new Settings(true, 1200, 800, false, 10, 0.35, true, true, List.of(), List.of(), Set.of());

    @TempDir
    Path folder;

    /** Every later release must pass this with the fixture as it is. */
    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "the fixture's paths have no drive")
    void readsVersion1() throws IOException {
        try (InputStream fixture = getClass().getResourceAsStream(FILE)) {
            Files.copy(fixture, folder.resolve(FILE));
        }
        List<Path> recent = List.of(Path.of("/patterns/glider gun.rle"), Path.of("/patterns/a=b#c.mc"));
        assertThat(Settings.load(in(folder)))
                .isEqualTo(new Settings(
                        true,
                        1024,
                        700.5,
                        true,
                        Double.POSITIVE_INFINITY,
                        0.5,
                        false,
                        true,
                        recent,
                        List.of(),
                        Set.of()));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 12.5, 1e6, Double.POSITIVE_INFINITY})
    void comesBackAsSavedInAFolderThatDidNotExist(double rate) throws IOException {
        AppDirectories folders = in(folder.resolve("not/yet"));
        Settings settings = new Settings(
                true,
                900,
                600,
                true,
                rate,
                0.1,
                false,
                false,
                List.of(Path.of("a b.rle")),
                List.of(Path.of("c.py")),
                Set.of("rules", "still-six"));
        settings.save(folders);
        assertThat(Settings.load(folders)).isEqualTo(settings);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "no file can have this name")
    void aFileNameCannotSetAnotherValue() throws IOException {
        Settings settings = withRecent(List.of(Path.of("/a\\u12\ndark=true\nb ")));
        settings.save(in(folder));
        assertThat(Settings.load(in(folder))).isEqualTo(settings);
    }

    @Test
    void keepsTenRecentFilesAndForgetsThoseRemoved() throws IOException {
        withRecent(IntStream.range(0, 30)
                        .mapToObj(i -> folder.resolve(i / 2 + ".rle"))
                        .toList())
                .save(in(folder));
        assertThat(Settings.load(in(folder)).recentFiles()).hasSize(10).endsWith(folder.resolve("9.rle"));
        Settings.DEFAULT.save(in(folder));
        assertThat(Settings.load(in(folder)).recentFiles()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rate=0",
                "rate=1e7",
                "rate=NaN",
                "rate=fast",
                "density=1.5",
                "window.width=-3",
                "window.height=Infinity",
                "side-panel=perhaps",
                "recent.1=relative.rle",
                "recent.1=/a\0b",
                "recent.1=/broken\\u12",
                "rate=\\",
                "\0\0\0"
            })
    void anInvalidValueTakesItsDefaultAndLeavesTheOthers(String line) {
        assertThat(parse((line + "\ndark=true\n").getBytes(UTF_8))).isEqualTo(ONLY_DARK);
    }

    @Test
    void readsAFileThatAnEditorHasSaved() {
        assertThat(parse("\uFEFFdark = true \r\n".getBytes(UTF_8))).isEqualTo(ONLY_DARK);
    }

    @Property(seed = "5", tries = 200)
    void junkGivesTheDefaults(@ForAll byte[] junk) {
        assertThat(parse(junk)).isEqualTo(Settings.DEFAULT);
    }

    @Test
    void leavesAloneWhatALaterReleaseWrote() throws IOException {
        Path later = Files.writeString(folder.resolve("settings-v2.properties"), "dark=sepia\n");
        Files.writeString(folder.resolve(FILE), "sound=loud\n");
        ONLY_DARK.save(in(folder));
        assertThat(later).hasContent("dark=sepia");
        assertThat(folder.resolve(FILE)).content(UTF_8).contains("sound=loud", "dark=true");
    }

    @Test
    void aFolderThatCannotBeUsedGivesDefaultsAndRefusesToSave() throws IOException {
        AppDirectories blocked = in(Files.createFile(folder.resolve("a file")).resolve("life"));
        assertThat(Settings.load(blocked)).isEqualTo(Settings.DEFAULT);
        assertThatIOException().isThrownBy(() -> ONLY_DARK.save(blocked));
    }

    private static Settings withRecent(List<Path> files) {
        return new Settings(false, 1200, 800, false, 10, 0.35, true, true, files, List.of(), Set.of());
    }

    private static AppDirectories in(Path folder) {
        return new AppDirectories(folder, folder);
    }

    private static Settings parse(byte[] content) {
        return SettingsText.parse(content).settings();
    }
}

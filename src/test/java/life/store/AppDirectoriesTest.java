package life.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import life.io.OperatingSystem;
import org.junit.jupiter.api.Test;

class AppDirectoriesTest {

    private static final Path HOME = Path.of("/home/me").toAbsolutePath();
    private static final Path FIRST = Path.of("/first").toAbsolutePath();
    private static final Path SECOND = Path.of("/second").toAbsolutePath();

    @Test
    void followsTheXdgVariables() {
        var variables = Map.of("XDG_CONFIG_HOME", FIRST.toString(), "XDG_STATE_HOME", SECOND.toString());
        assertThat(AppDirectories.of(OperatingSystem.LINUX, variables, HOME))
                .isEqualTo(new AppDirectories(
                        FIRST.resolve("life"),
                        SECOND.resolve("life/recovery"),
                        HOME.resolve(".local/share/life/patterns")));
    }

    @Test
    void ignoresAVariableThatIsEmptyOrRelative() {
        assertThat(AppDirectories.of(
                        OperatingSystem.LINUX, Map.of("XDG_CONFIG_HOME", "", "XDG_STATE_HOME", "state"), HOME))
                .isEqualTo(new AppDirectories(
                        HOME.resolve(".config/life"),
                        HOME.resolve(".local/state/life/recovery"),
                        HOME.resolve(".local/share/life/patterns")));
    }

    @Test
    void prefersTheHomeVariableToTheAccountsHome() {
        assertThat(AppDirectories.of(OperatingSystem.LINUX, Map.of("HOME", FIRST.toString()), HOME)
                        .settings())
                .isEqualTo(FIRST.resolve(".config/life"));
    }

    @Test
    void onWindowsSettingsRoamAndBoardsDoNot() {
        var variables = Map.of("APPDATA", FIRST.toString(), "LOCALAPPDATA", SECOND.toString());
        assertThat(AppDirectories.of(OperatingSystem.WINDOWS, variables, HOME))
                .isEqualTo(new AppDirectories(FIRST.resolve("Life"), SECOND.resolve("Life/Recovery")));
    }

    @Test
    void onMacBothAreApplicationSupport() {
        Path support = HOME.resolve("Library/Application Support/Life");
        assertThat(AppDirectories.of(OperatingSystem.MAC, Map.of(), HOME))
                .isEqualTo(new AppDirectories(support, support.resolve("Recovery")));
    }
}

package life.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FoldersTest {

    private static final Path HOME = Path.of("/home/me").toAbsolutePath();
    private static final Path FIRST = Path.of("/first").toAbsolutePath();
    private static final Path SECOND = Path.of("/second").toAbsolutePath();

    @Test
    void followsTheXdgVariables() {
        var variables = Map.of("XDG_CONFIG_HOME", FIRST.toString(), "XDG_STATE_HOME", SECOND.toString());
        assertThat(Folders.of("Linux", variables, HOME))
                .isEqualTo(new Folders(FIRST.resolve("life"), SECOND.resolve("life/recovery")));
    }

    @Test
    void ignoresAVariableThatIsEmptyOrRelative() {
        assertThat(Folders.of("Linux", Map.of("XDG_CONFIG_HOME", "", "XDG_STATE_HOME", "state"), HOME))
                .isEqualTo(new Folders(HOME.resolve(".config/life"), HOME.resolve(".local/state/life/recovery")));
    }

    @Test
    void prefersTheHomeVariableToTheAccountsHome() {
        assertThat(Folders.of("Linux", Map.of("HOME", FIRST.toString()), HOME).settings())
                .isEqualTo(FIRST.resolve(".config/life"));
    }

    @Test
    void onWindowsSettingsRoamAndBoardsDoNot() {
        var variables = Map.of("APPDATA", FIRST.toString(), "LOCALAPPDATA", SECOND.toString());
        assertThat(Folders.of("Windows 11", variables, HOME))
                .isEqualTo(new Folders(FIRST.resolve("Life"), SECOND.resolve("Life/Recovery")));
    }

    @Test
    void onMacBothAreApplicationSupport() {
        Path support = HOME.resolve("Library/Application Support/Life");
        assertThat(Folders.of("Mac OS X", Map.of(), HOME)).isEqualTo(new Folders(support, support.resolve("Recovery")));
    }
}

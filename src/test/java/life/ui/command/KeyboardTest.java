package life.ui.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeoutException;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import life.io.OperatingSystem;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;

/** The Linux rows are the events that JavaFX 21 sends under X11 with each layout. */
class KeyboardTest extends FxRobot {

    @BeforeAll
    static void startJavaFx() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            # US
            LINUX   | Shortcut       | DIGIT1           | 1 | LIBRARY
            LINUX   | Shortcut+Shift | DIGIT5           | % | FILL_AT_RANDOM
            LINUX   | Shortcut       | NUMPAD5          | 5 | RANDOM
            LINUX   | none           | MINUS            | - | SLOWER
            LINUX   | Shift          | EQUALS           | + | FASTER
            LINUX   | Shortcut       | MINUS            | - | ZOOM_OUT
            LINUX   | Shortcut       | EQUALS           | = | ZOOM_IN
            LINUX   | Shortcut+Shift | EQUALS           | + | ZOOM_IN
            LINUX   | Shortcut       | Q                | q | QUIT
            LINUX   | Ctrl           | TAB              | `` | NEXT_TAB
            MAC     | Ctrl           | SPACE            | ` ` | ADVANCE_PIECE
            # AZERTY
            LINUX   | Shortcut+Shift | MINUS            | 6 | DISCOVER
            LINUX   | Shortcut       | AMPERSAND        | & | LIBRARY
            LINUX   | Shortcut       | UNDEFINED        | é | WHAT_IS_THIS
            LINUX   | Shortcut       | QUOTEDBL         | " | RULE
            LINUX   | Shortcut       | QUOTE            | ' | NOTES
            LINUX   | Shortcut       | LEFT_PARENTHESIS | ( | RANDOM
            LINUX   | Shortcut+Shift | AMPERSAND        | 1 | LIBRARY
            LINUX   | Shortcut+Shift | LEFT_PARENTHESIS | 5 | FILL_AT_RANDOM
            LINUX   | none           | LEFT_PARENTHESIS | [ | ZOOM_OUT
            WINDOWS | Ctrl+Alt       | DIGIT5           | [ | ZOOM_OUT
            # Czech
            LINUX   | Shortcut       | UNDEFINED        | ř | RANDOM
            LINUX   | Shortcut+Shift | PLUS             | 1 | LIBRARY
            # German
            LINUX   | Shortcut       | PLUS             | + | ZOOM_IN
            MAC     | Alt            | DIGIT6           | ] | ZOOM_IN
            # Russian
            LINUX   | none           | CLOSE_BRACKET    | ъ | ZOOM_IN
            LINUX   | Shift          | PERIOD           | Ю | ROTATE_RIGHT
            """)
    void aKeyRunsOneCommand(OperatingSystem system, String modifiers, KeyCode code, String text, Command expected) {
        assertThat(commandsFor(system, new Pane(), modifiers, code, text)).containsExactly(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            LINUX | Shortcut       | OPEN_BRACKET | [
            LINUX | Shortcut+Shift | PERIOD       | >
            LINUX | Shortcut+Shift | DIGIT9       | (
            LINUX | Alt            | MINUS        | -
            LINUX | none           | AMPERSAND    | &
            LINUX | none           | OPEN_BRACKET | ü
            MAC   | Meta           | OPEN_BRACKET | [
            # The application menu handles Cmd+Q.
            MAC   | Shortcut       | Q            | q
            """)
    void aKeyRunsNoCommand(OperatingSystem system, String modifiers, KeyCode code, String text) {
        assertThat(commandsFor(system, new Pane(), modifiers, code, text)).isEmpty();
    }

    @Test
    void noKeyHasTwoCommands() {
        assertThat(Arrays.stream(Command.values())
                        .flatMap(command -> command.keys().stream())
                        .map(key -> OperatingSystem.LINUX.keyText(key.getName())))
                .doesNotHaveDuplicates();
    }

    @Test
    void aMenuSpellsAKeyAsTheTooltipsDo() {
        assertThat(new CommandHandler(Command.BACK)
                        .menuItem(OperatingSystem.LINUX)
                        .getAccelerator()
                        .getDisplayText())
                .isEqualTo("Backspace");
    }

    @Test
    void aTextFieldKeepsItsCharactersButNotShortcuts() {
        OperatingSystem linux = OperatingSystem.LINUX;
        assertThat(commandsFor(linux, new TextField(), "none", KeyCode.MINUS, "-"))
                .isEmpty();
        assertThat(commandsFor(linux, new TextField(), "none", KeyCode.CLOSE_BRACKET, "ъ"))
                .isEmpty();
        assertThat(commandsFor(linux, new TextField(), "Shortcut", KeyCode.UNDEFINED, "é"))
                .containsExactly(Command.WHAT_IS_THIS);
    }

    private List<Command> commandsFor(
            OperatingSystem system, Node target, String modifiers, KeyCode code, String text) {
        List<Command> commands = new ArrayList<>();
        interactNoWait(() -> {
            new Keyboard(commands::add, system).listenTo(new Scene(new Pane(target)));
            target.fireEvent(event(KeyEvent.KEY_PRESSED, modifiers, code, text));
            target.fireEvent(event(KeyEvent.KEY_TYPED, modifiers, code, text));
        });
        return commands;
    }

    /** JavaFX takes the shortcut modifier from the system that runs the test. */
    private static KeyEvent event(EventType<KeyEvent> type, String modifiers, KeyCode code, String text) {
        String held = OperatingSystem.current().keyText(modifiers).replace("Cmd", "Meta");
        return new KeyEvent(
                type,
                text,
                text,
                code,
                held.contains("Shift"),
                held.contains("Ctrl"),
                held.contains("Alt"),
                held.contains("Meta"));
    }
}

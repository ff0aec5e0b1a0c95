package life.ui.command;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.event.EventTarget;
import javafx.scene.Scene;
import javafx.scene.control.ListView;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import life.io.OperatingSystem;

/**
 * Runs commands for the keys that the focused control does not consume. It replaces the menus' accelerators, which would
 * also fire while the user types in a field, and which miss symbols and digits on many keyboard layouts.
 */
public final class Keyboard {

    private final Consumer<Command> run;
    private final OperatingSystem system;
    private final KeyMap keys;

    /** Whether the key that is down has run a command. Its character must not go into a field that the command opened. */
    private boolean ranCommand;

    public Keyboard(Consumer<Command> run, OperatingSystem system) {
        this.run = run;
        this.system = system;
        this.keys = new KeyMap(system);
    }

    public void listenTo(Scene scene) {
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            ranCommand = false;
            if (bypassesControl(event)) {
                pressed(event);
            }
        });
        scene.addEventFilter(KeyEvent.KEY_RELEASED, event -> ranCommand = false);
        scene.addEventFilter(KeyEvent.KEY_TYPED, event -> {
            if (ranCommand && takesText(event.getTarget())) {
                event.consume();
            }
        });
        scene.addEventHandler(KeyEvent.KEY_PRESSED, this::pressed);
        scene.addEventHandler(KeyEvent.KEY_TYPED, this::typed);
    }

    /** Whether the key is one that JavaFX's controls consume although they have no use for it here. */
    private static boolean bypassesControl(KeyEvent event) {
        return switch (event.getCode()) {
            case ESCAPE -> true;
            case TAB, PAGE_UP, PAGE_DOWN -> event.isControlDown() || event.isShortcutDown();
            case SPACE -> event.getTarget() instanceof ListView;
            case ENTER ->
                event.getTarget() instanceof ListView<?> list
                        && list.getSelectionModel().isEmpty();
            default -> false;
        };
    }

    private void pressed(KeyEvent event) {
        Optional<Command> command = keys.forPressed(event);
        if (command.isPresent() || KeyMap.isAccelerator(event)) {
            event.consume();
        }
        boolean editsText = takesText(event.getTarget())
                && !event.isShortcutDown()
                && event.getCode() != KeyCode.TAB
                && !event.getCode().isFunctionKey()
                && event.getCode() != KeyCode.ESCAPE;
        if (!editsText) {
            ranCommand = command.isPresent();
            command.filter(found -> !found.isProvidedBy(system)).ifPresent(run);
        }
    }

    private void typed(KeyEvent event) {
        if (!takesText(event.getTarget())) {
            keys.forTyped(event).ifPresent(run);
        }
    }

    private static boolean takesText(EventTarget target) {
        return target instanceof TextInputControl || target instanceof Spinner;
    }
}

package life.ui.command;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.event.EventTarget;
import javafx.scene.Scene;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/**
 * Runs commands for the keys that the focused control does not consume. It replaces the menus' accelerators, which would
 * also fire while the user types in a field, and which miss symbols and digits on many keyboard layouts.
 */
public final class Keyboard {

    private final Consumer<Command> run;
    private final OperatingSystem system;
    private final KeyMap keys;

    public Keyboard(Consumer<Command> run, OperatingSystem system) {
        this.run = run;
        this.system = system;
        this.keys = new KeyMap(system);
    }

    public void listenTo(Scene scene) {
        // A list consumes Esc even when it does nothing with it, so Esc is handled in a filter, before any control.
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                pressed(event);
            }
        });
        scene.addEventHandler(KeyEvent.KEY_PRESSED, this::pressed);
        scene.addEventHandler(KeyEvent.KEY_TYPED, this::typed);
    }

    private void pressed(KeyEvent event) {
        Optional<Command> command = keys.forPressed(event);
        if (command.isPresent() || KeyMap.isAccelerator(event)) {
            event.consume();
        }
        boolean editsText = takesText(event.getTarget())
                && !event.isShortcutDown()
                && !event.getCode().isFunctionKey()
                && event.getCode() != KeyCode.ESCAPE;
        if (!editsText) {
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

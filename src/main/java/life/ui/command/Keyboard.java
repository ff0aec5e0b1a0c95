package life.ui.command;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.event.EventTarget;
import javafx.scene.Scene;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCharacterCombination;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;

/**
 * Runs commands for the keys that the focused control leaves unused. It takes the place of the menus' accelerators,
 * which would fire while the user types in a field, and cannot tell which key gives a character.
 */
public final class Keyboard {

    private final Actions actions;

    public Keyboard(Actions actions) {
        this.actions = actions;
    }

    public void listenTo(Scene scene) {
        // Lists swallow Esc whether or not they have a use for it, so that one is taken first.
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                pressed(event);
            }
        });
        scene.addEventHandler(KeyEvent.KEY_PRESSED, this::pressed);
        scene.addEventHandler(KeyEvent.KEY_TYPED, this::typed);
    }

    private void pressed(KeyEvent event) {
        if (find(key -> key.match(event)).isEmpty()) {
            return;
        }
        event.consume();
        boolean typeable =
                !event.isShortcutDown() && !event.getCode().isFunctionKey() && event.getCode() != KeyCode.ESCAPE;
        if (!typeable || !takesText(event.getTarget())) {
            run(key -> !(key instanceof KeyCharacterCombination) && key.match(event));
        }
    }

    private void typed(KeyEvent event) {
        if (!takesText(event.getTarget())) {
            run(key -> key instanceof KeyCharacterCombination typed
                    && typed.getCharacter().equals(event.getCharacter()));
        }
    }

    private void run(Predicate<KeyCombination> matches) {
        find(matches).ifPresent(command -> actions.of(command).run());
    }

    private static Optional<Command> find(Predicate<KeyCombination> matches) {
        return Arrays.stream(Command.values())
                .filter(command -> command.keys().stream().anyMatch(matches))
                .findFirst();
    }

    private static boolean takesText(EventTarget target) {
        return target instanceof TextInputControl || target instanceof Spinner;
    }
}

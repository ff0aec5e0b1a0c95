package life.ui.command;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.scene.input.KeyCharacterCombination;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import life.io.OperatingSystem;

/**
 * Finds the command for a key event, on any keyboard layout. A symbol such as {@code ]} is matched by the character
 * typed, whichever keys produce it. Every other shortcut is matched by the code of the key pressed.
 */
record KeyMap(OperatingSystem system) {

    /**
     * What the keys 1 to 6 type without Shift on the French and Belgian (AZERTY), Czech and Slovak layouts. On Linux,
     * JavaFX reports only that character, not the key's position. The Czech 1 types "+", which is Zoom In,
     * and the French 6 types "-", which is Zoom Out.
     */
    private static final List<String> NUMBER_ROW = List.of("&", "éěľ", "\"š", "'č", "(řť", "§ž");

    Optional<Command> forPressed(KeyEvent event) {
        return byKeyCode(event, event.getCode(), event.isShiftDown())
                .or(() -> byDigit(event))
                .or(() -> byUsSymbol(event));
    }

    Optional<Command> forTyped(KeyEvent event) {
        return typesText(event) ? bySymbol(event.getCharacter()) : Optional.empty();
    }

    /** Whether JavaFX would run a menu item for this key by itself. */
    static boolean isAccelerator(KeyEvent event) {
        return find(key -> key.match(event)).isPresent();
    }

    /** Matches a digit that has another key code: on the keypad, or on a layout where digits need Shift. */
    private static Optional<Command> byDigit(KeyEvent event) {
        String text = event.getText();
        if (text.matches("[0-9]")) {
            KeyCode digit = KeyCode.valueOf("DIGIT" + text);
            return byKeyCode(event, digit, event.isShiftDown()).or(() -> byKeyCode(event, digit, false));
        }
        for (int digit = 1; digit <= NUMBER_ROW.size(); digit++) {
            if (!event.isShiftDown()
                    && !text.isEmpty()
                    && NUMBER_ROW.get(digit - 1).contains(text)) {
                return byKeyCode(event, KeyCode.valueOf("DIGIT" + digit), false);
            }
        }
        return Optional.empty();
    }

    /** Cyrillic and other non-Latin layouts have letters on the US keys for brackets, so those keys stand in. */
    private Optional<Command> byUsSymbol(KeyEvent event) {
        boolean nonLatinLetter = event.getText()
                .codePoints()
                .anyMatch(c -> Character.isLetter(c) && Character.UnicodeScript.of(c) != Character.UnicodeScript.LATIN);
        if (!nonLatinLetter || !typesText(event)) {
            return Optional.empty();
        }
        return switch (event.getCode()) {
            case OPEN_BRACKET -> bySymbol(event.isShiftDown() ? "{" : "[");
            case CLOSE_BRACKET -> bySymbol(event.isShiftDown() ? "}" : "]");
            case COMMA -> bySymbol(event.isShiftDown() ? "<" : ",");
            case PERIOD -> bySymbol(event.isShiftDown() ? ">" : ".");
            default -> Optional.empty();
        };
    }

    /** False if a modifier makes the key a shortcut. Option types symbols, and Windows reports AltGr as Ctrl+Alt. */
    private boolean typesText(KeyEvent event) {
        if (event.isMetaDown()) {
            return false;
        }
        return system == OperatingSystem.MAC ? !event.isControlDown() : event.isControlDown() == event.isAltDown();
    }

    /** The command for the event, had it the given key code and state of Shift. */
    private static Optional<Command> byKeyCode(KeyEvent event, KeyCode code, boolean shift) {
        KeyEvent pressed = new KeyEvent(
                KeyEvent.KEY_PRESSED,
                "",
                "",
                code,
                shift,
                event.isControlDown(),
                event.isAltDown(),
                event.isMetaDown());
        return find(key -> key instanceof KeyCodeCombination && key.match(pressed));
    }

    private static Optional<Command> bySymbol(String symbol) {
        return find(key -> key instanceof KeyCharacterCombination typed
                && typed.getCharacter().equals(symbol));
    }

    private static Optional<Command> find(Predicate<KeyCombination> matches) {
        return Arrays.stream(Command.values())
                .filter(command -> command.keys().stream().anyMatch(matches))
                .findFirst();
    }
}

package life.ui.command;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyCharacterCombination;
import javafx.scene.input.KeyCombination;

/** The commands of the window, with their titles and keys. A key in quotes is a character, on any keyboard layout. */
public enum Command {
    NEW("New", "Shortcut+N"),
    OPEN("Open…", "Shortcut+O"),
    OPEN_CLIPBOARD("Open the Clipboard", "Shortcut+Shift+O"),
    SAVE("Save", "Shortcut+S"),
    SAVE_AS("Save As…", "Shortcut+Shift+S"),
    EXPORT_PICTURE("Picture (PNG)…"),
    EXPORT_ANIMATION("Animation (GIF)…"),
    EXPORT_POPULATIONS("Population History (CSV)…"),
    QUIT("Quit", "Shortcut+Q"),

    UNDO("Undo", "Shortcut+Z"),
    REDO("Redo", "Shortcut+Shift+Z", "Shortcut+Y"),
    CUT("Cut", "Shortcut+X"),
    COPY("Copy", "Shortcut+C"),
    PASTE("Paste", "Shortcut+V"),
    SELECT_ALL("Select All", "Shortcut+A"),
    SELECT_NONE("Select None", "Shortcut+K"),
    SELECT_OBJECT("Select the Object at the Cursor", "Shift+Enter"),
    ROTATE_RIGHT("Rotate Clockwise", "'>'"),
    ROTATE_LEFT("Rotate Anticlockwise", "'<'"),
    FLIP_LEFT_RIGHT("Flip Left to Right", "X"),
    FLIP_TOP_BOTTOM("Flip Top to Bottom", "Y"),
    ERASE_INSIDE("Erase Inside", "Delete"),
    ERASE_OUTSIDE("Erase Outside", "Shift+Delete"),
    FILL_AT_RANDOM("Fill at Random", "Shortcut+Shift+5"),
    TOGGLE_CELL("Toggle the Cell at the Cursor", "Shift+Space"),
    CANCEL("Cancel", "Esc"),

    CLEAR("Clear", "Shortcut+Backspace"),
    RANDOM("Random", "Shortcut+5"),
    SIZE("Size…", "Shortcut+E"),
    IDENTIFY("Identify", "F6"),
    WHAT_HAPPENS("What Happens?", "F7"),

    PLAY("Play or Pause", "Enter"),
    STEP("Step", "Space"),
    BACK("Step Back", "Backspace"),
    RESET("Reset to the Start", "Shortcut+R"),
    GO_TO("Go to Generation…", "Shortcut+G"),
    FASTER("Faster", "'+'", "'='"),
    SLOWER("Slower", "'-'"),
    PAUSE_WHEN_SETTLED("Pause When Settled"),

    ZOOM_IN("Zoom In", "']'"),
    ZOOM_OUT("Zoom Out", "'['"),
    FIT("Fit", "F"),
    FOLLOW("Follow", "T"),
    SIDE_PANEL("Side Panel", "F9"),
    LIBRARY("Library", "Shortcut+1"),
    OBJECTS("Objects", "Shortcut+2"),
    RULE("Rule", "Shortcut+3"),
    NOTES("Notes", "Shortcut+4"),
    EXPLAIN("Why Did That Happen?", "W"),
    COLOUR_BY_AGE("Colour by Age"),
    DARK("Dark Theme", "Shortcut+D"),

    HELP("How to Play", "F1"),
    ABOUT("About Life");

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // The list and its keys are immutable.
    private final List<KeyCombination> keys;

    Command(String title, String... keys) {
        this.title = title;
        this.keys = Arrays.stream(keys).map(Command::parse).toList();
    }

    public String title() {
        return title;
    }

    /** Its main key, as the platform writes it. */
    public Optional<String> keyText() {
        return keys.stream()
                .findFirst()
                .map(key -> key instanceof KeyCharacterCombination typed
                        ? typed.getCharacter()
                        : key.getDisplayText()
                                .replace("↵", "Enter")
                                .replace("Back Space", "Backspace")
                                .replace("␣", "Space"));
    }

    List<KeyCombination> keys() {
        return keys;
    }

    private static KeyCombination parse(String key) {
        return key.startsWith("'") ? new KeyCharacterCombination(key.substring(1, 2)) : KeyCombination.valueOf(key);
    }
}

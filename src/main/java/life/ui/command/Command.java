package life.ui.command;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyCharacterCombination;
import javafx.scene.input.KeyCombination;
import life.io.OperatingSystem;

/**
 * The commands of the window, with their titles and keys. "Shortcut" is Ctrl, or Cmd on macOS, while "Ctrl" is Ctrl
 * everywhere. A key in single quotes is a typed character. The first key is the one that menus and tooltips show.
 *
 * <p>Help lists the commands in this order, under the headings that {@code Menus.everyCommand} gives them.
 */
public enum Command {
    NEW("New", "Shortcut+N"),
    NEW_TAB("New Tab", "Shortcut+T"),
    CLOSE_TAB("Close Tab", "Shortcut+W"),
    NEXT_TAB("Next Tab", "Ctrl+Tab", "Shortcut+Page Down"),
    PREVIOUS_TAB("Previous Tab", "Ctrl+Shift+Tab", "Shortcut+Page Up"),
    REOPEN_TABS("Reopen the Last Tabs", "Shortcut+Shift+T"),
    RECOVERED_BOARDS("Cleared and Unsaved Boards…"),
    OPEN("Open…", "Shortcut+O"),
    OPEN_CLIPBOARD("Open the Clipboard", "Shortcut+Shift+O"),
    SAVE("Save", "Shortcut+S"),
    SAVE_AS("Save As…", "Shortcut+Shift+S"),
    ADD_TO_MY_PATTERNS("Add to My Patterns…"),
    QUIT("Quit", "Shortcut+Q"),
    EXPORT_PICTURE("Picture (PNG)…"),
    EXPORT_ANIMATION("Animation (GIF)…"),
    EXPORT_POPULATIONS("Population History (CSV)…"),

    UNDO("Undo", "Shortcut+Z"),
    REDO("Redo", "Shortcut+Shift+Z", "Shortcut+Y"),
    CANCEL("Cancel", "Esc"),
    CUT("Cut", "Shortcut+X"),
    COPY("Copy", "Shortcut+C"),
    PASTE("Paste", "Shortcut+V"),
    SELECT_ALL("Select All", "Shortcut+A"),
    SELECT_NONE("Select None", "Shortcut+K"),
    SELECT_OBJECT("Select the Object at the Cursor", "Shift+Enter"),
    SELECT_RECTANGLE("Select by Position and Size…", "P"),
    SHRINK("Shrink the Selection to Its Cells", "Shift+P"),
    MOVE_BY("Move the Selection By…", "M"),
    TILE("Tile the Selection…"),
    INVERT("Invert the Selection", "I"),
    MAKE_TORUS("Make a Torus of the Selection"),
    ROTATE_RIGHT("Rotate Clockwise", "'>'"),
    ROTATE_LEFT("Rotate Anticlockwise", "'<'"),
    FLIP_LEFT_RIGHT("Flip Left to Right", "X"),
    FLIP_TOP_BOTTOM("Flip Top to Bottom", "Y"),
    ERASE_INSIDE("Erase the Selection", "Delete"),
    ERASE_OUTSIDE("Erase All but the Selection", "Shift+Delete"),
    FILL_AT_RANDOM("Fill the Selection at Random", "Shortcut+Shift+5"),
    TOGGLE_CELL("Toggle the Cell at the Cursor", "Shift+Space"),
    DRAW_TOOL("Draw", "F2"),
    SELECT_TOOL("Select", "F4"),
    MOVE_TOOL("Move", "F5"),
    LINE_TOOL("Line", "L"),
    RECTANGLE_TOOL("Rectangle", "R"),
    FILL_TOOL("Fill", "B"),
    WRITE_TEXT("Write Text in Cells…", "A"),
    LABEL("Add or Change a Label…", "Shift+L"),
    MOVE_LABEL("Move the Label…", "Shift+M"),
    REMOVE_LABEL("Remove the Label", "Shift+Backspace"),
    NEXT_STATE("Draw the Next State", "S"),
    PREVIOUS_STATE("Draw the Previous State", "Shift+S"),
    PUT_DOWN("Put the Piece Down"),
    FIND_CLEAN_REACTION("Find a Clean Reaction", "F8"),
    NEXT_WAY("Snap the Part in the Next Way", "V"),
    SLIDE_DOWNSTREAM("Slide the Part Downstream", "Page Down"),
    SLIDE_UPSTREAM("Slide the Part Upstream", "Page Up"),
    // Cmd+Space opens Spotlight on macOS. Some desktops switch the input method with Ctrl+Space, so N works too.
    ADVANCE_PIECE("Advance the Piece", "Ctrl+Space", "N"),
    REWIND_PIECE("Step the Piece Back", "Ctrl+Shift+Space", "Shift+N"),
    ADVANCE_REST("Advance All but the Piece", "'.'"),
    REWIND_REST("Step All but the Piece Back", "','"),
    PASTE_ADD("Add"),
    PASTE_REPLACE("Replace"),
    PASTE_TOGGLE("Toggle"),
    PASTE_OVERLAP("Keep Only the Overlap"),

    CLEAR("Clear", "Shortcut+Backspace"),
    RANDOM("Random", "Shortcut+5"),
    SIZE("Board Size…", "Shortcut+E"),
    PLAIN_LIFE("Back to Life's Rule"),

    PLAY("Play or Pause", "Enter"),
    STEP("Step", "Space"),
    BACK("Step Back", "Backspace"),
    RESET("Reset to the Start", "Shortcut+R"),
    GO_TO("Go to Generation…", "Shortcut+G"),
    STEP_SIZE("Step Size…", "Shortcut+Shift+G"),
    WHOLE_STEPS("Play in Whole Steps"),
    FASTER("Faster", "'+'", "'='"),
    SLOWER("Slower", "'-'"),
    PAUSE_WHEN_SETTLED("Pause When Settled"),
    PAUSE_SEARCH("Pause or Resume the Search"),
    SAVE_SEARCH("Save the Search…"),
    NEW_SEARCH("New Search…"),

    RUN_BACKWARDS("Run Backwards…"),
    MAKE_STABLE("Make It Stable…"),
    FIND_OSCILLATOR("Find an Oscillator…"),
    FIND_SPACESHIP("Find a Spaceship…"),
    FIND_EATER("Find an Eater…"),
    MAKE_FROM_GLIDERS("Make It from Gliders…"),

    RUN_SCRIPT("Run a Script…", "Shortcut+Shift+J"),
    RUN_SCRIPT_AGAIN("Run the Last Script Again", "Shortcut+J"),

    ZOOM_IN("Zoom In", "']'", "Shortcut+Plus", "Shortcut+Equals", "Shortcut+Shift+Equals", "Shortcut+Add"),
    ZOOM_OUT("Zoom Out", "'['", "Shortcut+Minus", "Shortcut+Subtract"),
    FIT("Fit to the Window", "F"),
    GO_TO_CELL("Go to Cell…", "G"),
    FOLLOW("Follow the Pattern", "T"),
    FULL_SCREEN("Full Screen", "F11"),
    SIDE_PANEL("Side Panel", "F9"),
    LIBRARY("Library", "Shortcut+1"),
    WHAT_IS_THIS("What Is This?", "F6", "F7", "Shortcut+2"),
    RULE("Rule", "Shortcut+3"),
    NOTES("Notes", "Shortcut+4"),
    DISCOVER("Discover", "Shortcut+6"),
    MARK_SHIP("Mark the Glider at the Cursor", "K"),
    EXPLAIN("Why? Show Next Births and Deaths", "W"),
    SHOW_TRAILS("Show Trails"),
    SHOW_LABELS("Show Labels"),
    COLOUR_BY_AGE("Colour by Age"),
    FADE("Glow and Fade"),
    DARK("Dark Theme", "Shortcut+D"),

    LEARN("Lessons and Challenges", "Shortcut+L"),
    HINT("Hint for the Challenge", "H"),
    START_AGAIN("Start the Lesson or Challenge Again", "Shortcut+Shift+R"),
    NEXT_EXERCISE("Next Lesson or Challenge", "Shortcut+Enter"),
    HELP("How to Play", "F1"),
    ALL_COMMANDS("Commands and Keys", "Shortcut+Shift+P"),
    ABOUT("About Life");

    private final String title;
    private final String mainKey;

    @SuppressWarnings("ImmutableEnumChecker") // The list and its keys are immutable.
    private final List<KeyCombination> keys;

    Command(String title, String... keys) {
        this.title = title;
        this.mainKey = keys.length == 0 ? "" : spelled(keys[0]);
        this.keys = Arrays.stream(keys).map(Command::parse).toList();
    }

    public String title() {
        return title;
    }

    /** Its first key, such as "Ctrl+S", or "Cmd+S" on macOS. */
    public Optional<String> keyText() {
        return mainKey.isEmpty()
                ? Optional.empty()
                : Optional.of(OperatingSystem.current().keyText(mainKey));
    }

    /** Whether the system supplies the menu item and handles the key. On macOS, Cmd+Q asks the window to close. */
    public boolean isProvidedBy(OperatingSystem system) {
        return this == QUIT && system == OperatingSystem.MAC;
    }

    List<KeyCombination> keys() {
        return keys;
    }

    /** A full stop or a comma is too small to see in a menu, so it is named. */
    private static String spelled(String key) {
        return switch (key) {
            case "'.'" -> "Full stop";
            case "','" -> "Comma";
            default -> key.replace("'", "");
        };
    }

    private static KeyCombination parse(String key) {
        return key.startsWith("'") ? new KeyCharacterCombination(key.substring(1, 2)) : KeyCombination.valueOf(key);
    }
}

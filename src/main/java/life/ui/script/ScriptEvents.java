package life.ui.script;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import life.core.Point;
import life.io.OperatingSystem;
import life.ui.common.Active;
import life.ui.play.ViewportModel;

/**
 * Keeps the keys and the mouse from editing the board while a script runs, and passes them to the script if it wants
 * them. Scrolling and the middle button still move the view.
 */
final class ScriptEvents {

    private static final int MAX_QUEUED = 1000;
    private static final Map<MouseButton, String> BUTTONS =
            Map.of(MouseButton.PRIMARY, "left", MouseButton.MIDDLE, "middle", MouseButton.SECONDARY, "right");
    private static final Map<KeyCode, String> KEY_NAMES = Map.of(
            KeyCode.SPACE, "space",
            KeyCode.ENTER, "return",
            KeyCode.TAB, "tab",
            KeyCode.BACK_SPACE, "delete",
            KeyCode.DELETE, "delete",
            KeyCode.INSERT, "insert");

    private final Active<ViewportModel> view;
    private final Queue<String> queued = new ArrayBlockingQueue<>(MAX_QUEUED);
    private volatile boolean wanted;
    private volatile Optional<Point> pointer = Optional.empty();

    ScriptEvents(Active<ViewportModel> view) {
        this.view = view;
    }

    /** The script's thread calls this. */
    Optional<String> next(boolean isWanted) {
        wanted = isWanted;
        return isWanted ? Optional.ofNullable(queued.poll()) : Optional.empty();
    }

    /** The script's thread calls this. */
    Optional<Point> pointer() {
        return pointer;
    }

    /** Sees each event on its way to the board. */
    void filter(InputEvent event) {
        if (event instanceof MouseEvent mouse) {
            filterMouse(mouse);
        } else if (event instanceof KeyEvent key) {
            filterKey(key);
        } else if (event instanceof ContextMenuEvent) {
            event.consume();
        }
    }

    private void filterMouse(MouseEvent event) {
        Point cell = view.get().cellAt(event.getX(), event.getY());
        pointer = event.getEventType() == MouseEvent.MOUSE_EXITED ? Optional.empty() : Optional.of(cell);
        String button = BUTTONS.getOrDefault(event.getButton(), "middle");
        if (event.getEventType() == MouseEvent.MOUSE_PRESSED) {
            String modifiers =
                    modifiers(event.isAltDown(), event.isMetaDown(), event.isControlDown(), event.isShiftDown());
            pass("click " + cell.x() + " " + cell.y() + " " + button + " " + modifiers);
            if (event.getButton() != MouseButton.MIDDLE) {
                event.consume();
            }
        } else if (event.getEventType() == MouseEvent.MOUSE_RELEASED) {
            pass("mup " + button);
        }
    }

    /** A symbol is taken from the character typed, whichever keys produce it. Other keys are taken as they go down. */
    private void filterKey(KeyEvent event) {
        if (event.getEventType() == KeyEvent.KEY_TYPED) {
            if (event.getCharacter().matches("[!-~&&[^a-zA-Z]]")) {
                pass("key " + event.getCharacter() + " none");
            }
        } else if (event.getEventType() == KeyEvent.KEY_PRESSED) {
            String modifiers =
                    modifiers(event.isAltDown(), event.isMetaDown(), event.isControlDown(), event.isShiftDown());
            nameOf(event.getCode()).ifPresent(name -> pass("key " + name + " " + modifiers));
        } else {
            nameOf(event.getCode())
                    .or(() -> Optional.of(event.getText()).filter(text -> text.matches("[!-~]")))
                    .ifPresent(name -> pass("kup " + name));
        }
        // A shortcut goes on to the window, so that Quit works. But with an arrow, it would move the selected cells.
        if (event.isShortcutDown() ? event.getCode().isArrowKey() : wanted) {
            event.consume();
        }
    }

    /** Once a script has ignored a thousand events, later ones are dropped. */
    private void pass(String event) {
        if (wanted) {
            queued.offer(event);
        }
    }

    private static Optional<String> nameOf(KeyCode code) {
        return code.isLetterKey() || code.isFunctionKey() || code.isNavigationKey()
                ? Optional.of(code.name().replaceAll("KP|_", "").toLowerCase(Locale.ROOT))
                : Optional.ofNullable(KEY_NAMES.get(code));
    }

    private static String modifiers(boolean alt, boolean meta, boolean control, boolean shift) {
        String metaName = OperatingSystem.current() == OperatingSystem.MAC ? "cmd" : "meta";
        String names = (alt ? "alt" : "") + (meta ? metaName : "") + (control ? "ctrl" : "") + (shift ? "shift" : "");
        return names.isEmpty() ? "none" : names;
    }
}

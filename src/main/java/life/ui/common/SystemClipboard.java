package life.ui.common;

import java.util.Map;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/** Puts text on the system's clipboard. */
public final class SystemClipboard {

    private SystemClipboard() {}

    /** Returns false if another program is using the clipboard. */
    public static boolean set(String text) {
        return Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }

    /** Sets the text, and tells the user whether that worked. */
    public static void copy(String text, Notifications notifications) {
        if (set(text)) {
            notifications.showInfo("Copied.");
        } else {
            notifications.warn("Not copied: another program is using the clipboard.");
        }
    }
}

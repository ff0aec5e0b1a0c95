package life.ui.common;

import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;

/** Helpers for controls. */
public final class Controls {

    private Controls() {}

    /** Gives a control a tooltip, and a name for screen readers if it shows none. */
    public static void addTooltip(Control control, String name, String explanation) {
        control.setTooltip(new Tooltip(explanation));
        control.setAccessibleText(name);
        control.setAccessibleHelp(explanation);
    }

    /** Shows a node, or hides it and gives its room to the others. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** Shows a label with this text, or hides it if the text is empty. */
    public static void showText(Label label, String text) {
        label.setText(text);
        show(label, !text.isEmpty());
    }

    /** Gives a list a key, such as "Shift+Enter", that acts on its selected row. With no row selected, the key is passed on. */
    public static <T> void onRowKey(ListView<T> list, String key, Consumer<T> action) {
        KeyCombination combination = KeyCombination.valueOf(key);
        list.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            T row = list.getSelectionModel().getSelectedItem();
            if (row != null && combination.match(event)) {
                event.consume();
                action.accept(row);
            }
        });
    }
}

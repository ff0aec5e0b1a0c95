package life.ui.common;

import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;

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
}

package life.ui.command;

import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/**
 * A menu accelerator that only shows its text, since {@link Keyboard} handles the key. JavaFX's own accelerators are
 * spelled differently from the tooltips: "Back Space" for Backspace, and an arrow for Enter.
 */
final class KeyLabel extends KeyCombination {

    private final String text;

    KeyLabel(String text) {
        this.text = text;
    }

    @Override
    public String getDisplayText() {
        return text;
    }

    @Override
    public boolean match(KeyEvent event) {
        return false;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof KeyLabel label && text.equals(label.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }
}

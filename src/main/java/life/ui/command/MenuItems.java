package life.ui.command;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;

/** Builds lists of menu items. */
public final class MenuItems {

    private MenuItems() {}

    /** The groups in turn, with a line between them. */
    @SafeVarargs
    public static List<MenuItem> grouped(List<MenuItem>... groups) {
        List<MenuItem> items = new ArrayList<>();
        for (List<MenuItem> group : groups) {
            if (!items.isEmpty() && !group.isEmpty()) {
                items.add(new SeparatorMenuItem());
            }
            items.addAll(group);
        }
        return items;
    }

    /** A menu with lines between its groups. */
    @SafeVarargs
    public static Menu menu(String title, List<MenuItem>... groups) {
        Menu menu = new Menu(title);
        menu.getItems().setAll(grouped(groups));
        return menu;
    }

    /** An item whose title may be the user's text. */
    public static MenuItem item(String title, Runnable effect) {
        MenuItem item = new MenuItem(title);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> effect.run());
        return item;
    }

    /**
     * An accelerator that only shows its text, since {@link Keyboard} handles the key. JavaFX's own are spelled
     * differently from the tooltips: "Back Space" for Backspace, and an arrow for Enter.
     */
    public static KeyCombination keyLabel(String text) {
        return new KeyCombination() {
            @Override
            public String getDisplayText() {
                return text;
            }

            @Override
            public boolean match(KeyEvent event) {
                return false;
            }
        };
    }

    /** An item for each value, with a tick on the present one. A click moves the tick only if it changes the value. */
    public static <T> List<MenuItem> choices(
            List<T> values, Function<T, String> title, ObservableValue<T> present, Consumer<T> choose) {
        return values.stream()
                .<MenuItem>map(value -> {
                    CheckMenuItem item = new CheckMenuItem(title.apply(value));
                    item.setMnemonicParsing(false);
                    present.subscribe(now -> item.setSelected(value.equals(now)));
                    item.setOnAction(event -> {
                        item.setSelected(value.equals(present.getValue()));
                        choose.accept(value);
                    });
                    return item;
                })
                .toList();
    }
}

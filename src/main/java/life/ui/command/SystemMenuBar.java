package life.ui.command;

import java.util.List;
import javafx.event.ActionEvent;
import javafx.event.EventHandler;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyEvent;

/**
 * Moves a menu bar to the top of the screen on macOS. There, JavaFX 21 sends a shortcut to the window and then also to
 * its menu item, even if the window consumed it. {@link Keyboard} or a text field has already acted on the key, so an
 * item with a shortcut runs only if a menu was opened after the last key press.
 */
public final class SystemMenuBar {

    private boolean keyPressedLast;

    public void install(MenuBar bar) {
        bar.sceneProperty().subscribe(scene -> {
            if (scene != null) {
                scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> keyPressedLast = true);
            }
        });
        for (Menu menu : bar.getMenus()) {
            menu.showingProperty().subscribe((before, showing) -> keyPressedLast &= !showing);
            ignoreShortcuts(menu.getItems());
        }
        bar.setUseSystemMenuBar(true);
    }

    private void ignoreShortcuts(List<MenuItem> items) {
        for (MenuItem item : items) {
            if (item instanceof Menu submenu) {
                ignoreShortcuts(submenu.getItems());
            } else if (item.getAccelerator() != null) {
                EventHandler<ActionEvent> action = item.getOnAction();
                item.setOnAction(event -> {
                    if (!keyPressedLast) {
                        action.handle(event);
                    } else if (item instanceof CheckMenuItem check) {
                        // JavaFX flipped the tick before it fired the item.
                        check.setSelected(!check.isSelected());
                    }
                });
            }
        }
    }
}

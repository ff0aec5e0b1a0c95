package life.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Labeled;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** The About page, and the menus and help of macOS. */
class DesktopTest extends WindowDriver {

    @Test
    void aboutShowsTheVersionAndTheLicences() {
        menu("_Help", "About Life");
        assertThat(textOf("#version")).startsWith("Life ");
        assertThat(lookup("#credits").query().isVisible()).isFalse();
        click("#showLicences");
        assertThat(lookup("#credits").query().isVisible()).isTrue();
        assertThat(textOf("#credits")).contains("JavaFX", "Life Lexicon", "Apache License");
        keys(KeyCode.ESCAPE);
        assertThat(lookup("#about").tryQuery()).isEmpty();
    }

    @Test
    void theButtonOnEachPageReturnsToTheBoard() {
        for (String page : List.of("How to Play", "About Life")) {
            menu("_Help", page);
            assertThat(lookup("#boardAndPanel").query().isVisible()).isFalse();
            click("Back to the board");
            assertThat(lookup("#boardAndPanel").query().isVisible()).isTrue();
        }
    }

    @Test
    void helpReplacesAbout() {
        menu("_Help", "About Life");
        keys(KeyCode.F1);
        assertThat(lookup("#about").tryQuery()).isEmpty();
        assertThat(lookup("#help").tryQuery()).isPresent();
    }

    @Test
    void onMacOsHelpAndTooltipsSayCmd() {
        onMacOs(() -> {
            keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.P);
            typeText("cmd+shift");
            awaitFrames();
            List<String> texts = lookup(node -> node instanceof Labeled).queryAllAs(Labeled.class).stream()
                    .map(label -> label.getText() + " " + label.getAccessibleHelp())
                    .toList();
            assertThat(String.join("\n", texts))
                    .contains("Cmd+Shift+arrows", "(Cmd+R)")
                    // macOS keeps Cmd+Tab and Cmd+Space for itself.
                    .doesNotContainPattern("Ctrl(?!\\+(Shift\\+)?(Tab|Space))");
        });
    }

    @Test
    void onMacOsTheMenusHaveNoQuitAndNoAcceleratorsWithoutCmd() {
        onMacOs(() -> {
            assertThat(menuBar().isUseSystemMenuBar()).isTrue();
            assertThat(menuItems().map(MenuItem::getText)).contains("Save").doesNotContain("Quit");
            assertThat(item("Step (Space)").getAccelerator()).isNull();
        });
    }

    @Test
    void onMacOsAShortcutThatAlsoReachesItsMenuItemRunsOnce() {
        onMacOs(() -> {
            CheckMenuItem dark = (CheckMenuItem) item("Dark Theme");
            Runnable fireAsTheSystemMenuDoes = () -> {
                dark.setSelected(!dark.isSelected());
                dark.fire();
            };
            shortcut(KeyCode.D);
            onFx(fireAsTheSystemMenuDoes);
            assertThat(dark.isSelected()).isTrue();
            assertThat(Application.getUserAgentStylesheet()).contains("dark");

            onFx(dark.getParentMenu()::show);
            onFx(dark.getParentMenu()::hide);
            onFx(fireAsTheSystemMenuDoes);
            assertThat(dark.isSelected()).isFalse();
            assertThat(Application.getUserAgentStylesheet()).contains("light");
        });
    }

    /** JavaFX has already read the property, so only Life's own code sees the change. */
    private void onMacOs(Runnable test) {
        String actual = System.setProperty("os.name", "Mac OS X");
        try {
            relaunch(Optional.empty());
            test.run();
        } finally {
            System.setProperty("os.name", actual);
        }
    }

    private MenuBar menuBar() {
        return lookup("#menus").query();
    }

    private Stream<MenuItem> menuItems() {
        return menuBar().getMenus().stream().map(Menu::getItems).flatMap(List::stream);
    }

    private MenuItem item(String text) {
        return menuItems().filter(item -> text.equals(item.getText())).findAny().orElseThrow();
    }
}

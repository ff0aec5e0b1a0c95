package life.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import life.core.Board;
import life.core.Box;
import life.format.Description;
import life.library.Library;
import life.library.files.LibraryItem;
import life.library.files.Zips;
import org.junit.jupiter.api.Test;

class LibraryTabTest extends WindowDriver {

    private static final String GLIDER_RLE = "x = 3, y = 3\nbo$2bo$3o!";

    @Test
    void anAddedFolderIsBrowsedSearchedRememberedAndRemoved() throws IOException {
        Path collection = Files.createDirectory(folder.resolve("collection"));
        Files.writeString(collection.resolve("broken.rle"), "GIF89a");
        Zips.write(collection.resolve("more.zip"), Map.of("zebra.rle", GLIDER_RLE));
        dialogs.files.add(collection);
        choose("Add a Folder…");
        awaitRows("more.zip", "broken");
        await(
                "the reason",
                () -> lookup("No preview: the picture is damaged or cut short.")
                        .tryQuery()
                        .isPresent());
        click("more.zip");
        awaitRows("zebra");
        click("#folderUp");
        awaitRows("more.zip", "broken");

        relaunch(Optional.empty());
        show(Board.empty(WALLS));
        await("the folder", () -> menuItem("collection").isPresent());
        click("#search");
        typeText("zebra ");
        await("the file", () -> rows().contains("zebra"));
        keys(KeyCode.ENTER);
        click(cell(5, 5));
        click("#putDown");
        assertThat(board().population()).isEqualTo(5);

        choose("collection");
        choose("Remove “collection” from This List");
        await("the removal", () -> menuItem("collection").isEmpty());
        assertThat(collection.resolve("more.zip")).exists();
    }

    @Test
    void anArchiveOfSeveralPatternsOpensInTheLibrary() throws IOException {
        Path zip = Zips.write(folder.resolve("two.zip"), Map.of("one.rle", GLIDER_RLE, "two.rle", "2o$2o!"));
        relaunch(Optional.of(zip.toString()));
        awaitRows("one", "two");
        awaitFrames();
        click("one");
        click("#open");
        assertThat(board().population()).isEqualTo(5);
        assertThat(fromFx(() ->
                        document().playback().snapshot().file().orElseThrow().path()))
                .isEqualTo(zip.resolve("one.rle"));
    }

    @Test
    void theSelectionIsAddedToMyPatternsAndABuiltInPatternSaysThatItsBoardIsInfinite() {
        show(GLIDER.pasted(BLOCK, 8, 8).withEdges(WALLS));
        select(new Box(7, 7, 4, 4));
        menu("_File", "Add to My Patterns…");
        await("the name field", () -> lookup("#patternName").query().isFocused());
        typeText("a/b");
        keys(KeyCode.ENTER);
        awaitRows("a b");
        await("its size", () -> lookup("2 × 2").tryQuery().isPresent());

        choose("Guns");
        awaitFrames();
        click("Gosper glider gun");
        click("#open");
        assertThat(notices()).contains("infinite board");
    }

    @Test
    void pickingAPatternPutsAPlacedOneDown() {
        show(Board.empty(WALLS));
        awaitFrames();
        click("Block");
        click(cell(5, 5));
        click("Blinker");
        assertThat(board().population()).isEqualTo(4);
    }

    @Test
    void itOpensOnSixPatternsFromWhichASearchFindsEverything() {
        show(Board.empty(WALLS));
        String[] starters = {"Block", "Blinker", "Glider", "Pulsar", "R-pentomino", "Gosper glider gun"};
        awaitRows(starters);
        click("#search");
        typeText("robin");
        awaitRows("Sir Robin");
        click("#clearSearch");
        awaitRows(starters);

        typeText("acorn");
        keys(KeyCode.DOWN);
        assertThat(lookup("#patterns").query().isFocused()).isTrue();
        keys(KeyCode.ENTER);
        click(cell(5, 5));
        click("#putDown");
        assertThat(board().population()).isEqualTo(7);

        choose("Guns");
        assertThat(lookup("#search").queryTextInputControl().getText()).isEmpty();
        assertThat(rows()).contains("Simkin glider gun").doesNotContain("Acorn");
        choose("Start here");
        click("#showAll");
        assertThat(rows()).hasSameSizeAs(Library.search(""));
    }

    @Test
    void whatEachPatternDoesFitsTheNarrowestPanel() {
        shrinkToSmallestSize();
        click("#showAll");
        awaitFrames();
        Label detail = lookup("Moves diagonally · c/4").query();
        assertThat(Library.search("")).allSatisfy(entry -> {
            Text words = new Text(entry.summary());
            words.setFont(detail.getFont());
            assertThat(words.getLayoutBounds().getWidth())
                    .as(entry.summary())
                    .isLessThan(detail.getParent().getLayoutBounds().getWidth());
        });
    }

    @Test
    void aCodeOpensUnderANameInWordsAndStaysInTheNotes() {
        relaunchWith("soup:C1:k_abc1234");
        await("the soup", () -> stage.getTitle().startsWith("Soup 1,234"));
        onFx(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, "xp2_7\n")));
        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.O);
        assertThat(fromFx(() -> document().playback().snapshot().description()))
                .isEqualTo(new Description("Blinker", "", List.of("xp2_7")));
    }

    private void choose(String title) {
        onFx(() -> menuItem(title).orElseThrow().fire());
        settle();
    }

    private Optional<MenuItem> menuItem(String title) {
        return lookup("#category").queryAs(MenuButton.class).getItems().stream()
                .filter(item -> title.equals(item.getText()))
                .findFirst();
    }

    private void awaitRows(String... titles) {
        await(String.join(", ", titles), () -> rows().equals(List.of(titles)));
        awaitFrames();
    }

    private List<String> rows() {
        ListView<LibraryItem> list = lookup("#patterns").query();
        return list.getItems().stream().map(LibraryItem::title).toList();
    }
}

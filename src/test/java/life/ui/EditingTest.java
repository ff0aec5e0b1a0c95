package life.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.rule.Rule;
import life.game.ChangeKind;
import life.game.Edit;
import life.library.Library;
import org.junit.jupiter.api.Test;

class EditingTest extends WindowDriver {

    private static final Board START = GLIDER.withEdges(WALLS);
    private static final Box AROUND_GLIDER = new Box(0, 0, 3, 3);

    @Test
    void draggingMovesTheSelectionAsOneUndoStep() {
        show(START);
        select(AROUND_GLIDER);
        dragThrough(cell(1, 1), cell(3, 3), cell(-7, 6));
        assertThat(board()).isEqualTo(START);
        assertThat(textOf("#measures").replace('\u00a0', ' ')).isEqualTo("3 × 3 · 5 cells · moved −8, +5");
        keys(KeyCode.ENTER);
        assertThat(isRunning()).isFalse();
        assertThat(board()).isEqualTo(START.translated(-8, 5));
        assertThat(selection()).contains(AROUND_GLIDER.translated(-8, 5));
        menu("_Edit", "Undo Move");
        assertThat(board()).isEqualTo(START);
        assertThat(selection()).contains(AROUND_GLIDER);
        shortcut(KeyCode.Y);
        assertThat(selection()).contains(AROUND_GLIDER.translated(-8, 5));
    }

    @Test
    void escapePutsADraggedSelectionBack() {
        show(START);
        select(AROUND_GLIDER);
        press(MouseButton.PRIMARY);
        jumpTo(cell(9, 9));
        keys(KeyCode.ESCAPE);
        release(MouseButton.PRIMARY);
        assertThat(board()).isEqualTo(START);
    }

    @Test
    void aSelectionIsTurnedFlippedErasedAndFilled() {
        show(START);
        shortcut(KeyCode.A);
        typeText(">");
        keys(KeyCode.Y);
        keys(KeyCode.ENTER);
        assertThat(board()).isEqualTo(Board.fromPicture("OO.\nO.O\nO..").withEdges(WALLS));
        keys(KeyCode.ESCAPE);
        select(new Box(0, 0, 2, 2));
        keys(KeyCode.SHIFT, KeyCode.DELETE);
        assertThat(board().population()).isEqualTo(3);
        keys(KeyCode.DELETE);
        assertThat(board().isEmpty()).isTrue();
        select(new Box(-9, -9, 8, 8));
        menu("_Edit", "Erase or Fill", "Fill the Selection at Random");
        assertThat(new Box(-9, -9, 8, 8).contains(board().bounds().orElseThrow()))
                .isTrue();
    }

    @Test
    void cutPutsRleOnTheClipboardAndAPasteFloatsUntilAClickOutside() {
        show(START);
        select(AROUND_GLIDER);
        shortcut(KeyCode.X);
        assertThat(fromFx(() -> Clipboard.getSystemClipboard().getString())).contains("bo$2bo$3o!");
        shortcut(KeyCode.V);
        keys(KeyCode.X);
        assertThat(board().isEmpty()).isTrue();
        click(cell(-9, 5));
        assertThat(board().isEmpty()).isTrue();
        click(cell(9, 9));
        assertThat(board())
                .isEqualTo(Board.fromPicture(".O.\nO..\nOOO").translated(-10, 4).withEdges(WALLS));
    }

    @Test
    void escapeCancelsAPasteAndProseIsRefused() {
        show(START);
        putOnClipboard("xs4_33");
        shortcut(KeyCode.V);
        assertThat(fromFx(() -> document().editing().pasteTool().isFloating())).isTrue();
        keys(KeyCode.ESCAPE);
        assertThat(fromFx(() -> document().editing().pasteTool().isFloating())).isFalse();
        putOnClipboard("Dear reader, this is a letter.");
        shortcut(KeyCode.V);
        assertThat(notices()).contains("not a pattern");
        assertThat(board()).isEqualTo(START);
    }

    @Test
    void aGunTooLargeForAnUntouchedBoardGetsTheRoomThatItNeeds() {
        show(Board.empty(Edges.walls(20, 20)));
        enter("#search", "gosper glider gun");
        click(cell(0, 0));
        click("#putDown");
        assertThat(board().population()).isEqualTo(36);
        assertThat(notices()).isEmpty();
    }

    @Test
    void aGunTooLargeForADrawingOffersToEnlargeIt() {
        show(Board.empty(Edges.walls(20, 20)));
        click(cell(9, 9));
        enter("#search", "gosper glider gun");
        click(cell(0, 0));
        assertThat(board().edges()).isEqualTo(Edges.walls(20, 20));
        click("Enlarge the board");
        click(cell(0, 0));
        click("#putDown");
        assertThat(board().population()).isEqualTo(37);
    }

    @Test
    void aLibraryPatternIsPastedByAClickOrOpenedOnItsOwn() {
        show(Board.empty(WALLS));
        click("Glider");
        click(cell(5, 5));
        keys(KeyCode.ENTER);
        assertThat(board().population()).isEqualTo(5);
        click("#open");
        assertThat(board())
                .isEqualTo(Library.find("Glider").orElseThrow().pattern().board());
    }

    @Test
    void anEditAfterRewindingDropsLaterGenerationsUntilUndone() {
        show(START);
        onFx(() -> document().playback().leapTo(20));
        settle();
        keys(KeyCode.BACK_SPACE);
        click(cell(-9, -9));
        assertThat(fromFx(() -> document().playback().snapshot().history().last()))
                .isEqualTo(19);
        shortcut(KeyCode.Z);
        assertThat(fromFx(() -> document().playback().snapshot().history().last()))
                .isEqualTo(20);
    }

    @Test
    void theRuleIsSetByNameToggleOrTextAndTheBoardKeepsItsSize() {
        show(START);
        shortcut(KeyCode.DIGIT3);
        click("HighLife");
        assertThat(board()).isEqualTo(START.withAutomaton(Rule.parse("HighLife")));
        click("#survivals .toggle-button");
        assertThat(textOf("#notation")).isEqualTo("B36/S023");
        enter("#notation", "B9/S");
        assertThat(textOf("#mistake")).contains("8 neighbours");
        enter("#notation", "b2-a/s12");
        assertThat(board()).isEqualTo(START.withAutomaton(Rule.parse("B2-a/S12")));
    }

    @Test
    void pastingWithNoTextOnTheClipboardSaysSo() {
        show(Board.empty(Edges.INFINITE));
        onFx(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.HTML, "<hr>")));
        shortcut(KeyCode.V);
        assertThat(notices()).contains("There is no pattern on the clipboard.");
    }

    private static void putOnClipboard(String text) {
        onFx(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text)));
    }

    @Test
    void aThumbnailPlaysUnderThePointer() {
        ImageView thumbnail = from(lookup("Glider").query().getParent().getParent())
                .lookup(".image-view")
                .query();
        jumpTo(point(thumbnail).query());
        Set<Image> pictures = new HashSet<>();
        await("five pictures", () -> pictures.add(thumbnail.getImage()) && pictures.size() == 5);
        jumpTo(cell(0, 0));
        awaitFrames();
        Image resting = fromFx(thumbnail::getImage);
        awaitFrames();
        awaitFrames();
        assertThat(fromFx(thumbnail::getImage)).isSameAs(resting);
    }

    @Test
    void escapeAbandonsASlowEditAndLeavesTheBoardUnchanged() {
        show(GLIDER);
        CompletableFuture<Boolean> started = new CompletableFuture<>();
        CompletableFuture<Board> slowResult = new CompletableFuture<>();
        Edit slow = new Edit(ChangeKind.PASTE, board -> {
            started.complete(true);
            return slowResult.join();
        });
        try {
            onFx(() -> document().playback().edit(slow));
            await("the edit to start", started::isDone);
            keys(KeyCode.ESCAPE);
        } finally {
            slowResult.complete(BLOCK);
        }
        assertThat(board()).isEqualTo(GLIDER);
        assertThat(notices()).isEmpty();
        assertThat(fromFx(() -> document().playback().snapshot().nextUndo())).contains(ChangeKind.OPEN);
        keys(KeyCode.SPACE);
        assertThat(board()).isEqualTo(GLIDER.next());
    }
}

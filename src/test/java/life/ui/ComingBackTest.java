package life.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import life.core.Board;
import life.core.Box;
import life.core.Point;
import life.format.Pattern;
import life.format.PatternWriter;
import org.junit.jupiter.api.Test;

/** What a launch gives back after a quit or a crash. */
class ComingBackTest extends WindowDriver {

    private static final Board START = GLIDER.withEdges(WALLS);
    private static final Point DOT = new Point(9, 9);
    private static final Board DRAWN = START.with(DOT, true);

    @Test
    void resetStillReachesADrawingThatWasRunAndEdited() {
        show(START);
        drawDot();
        stepThreeTimes();
        click(cell(-9, -9));
        Board edited = board();
        keepForLater();
        click("Reopen It");
        assertThat(board()).isEqualTo(edited);
        assertThat(generation()).isEqualTo(3);
        shortcut(KeyCode.R);
        assertThat(board()).isEqualTo(DRAWN);

        relaunchWith();
        click("Reopen It");
        assertThat(board()).isEqualTo(DRAWN);
        stepThreeTimes();
        assertThat(board()).isEqualTo(edited);
    }

    @Test
    void erasingALaterGenerationLeavesTheDrawingUnsaved() throws IOException {
        show(START);
        drawDot();
        stepThreeTimes();
        shortcut(KeyCode.A);
        keys(KeyCode.DELETE);
        shortcut(KeyCode.R);
        keepForLater();
        assertThat(dialogs.questions).containsExactly("Save Untitled?");
        click("Reopen It");
        dialogs.answers.add(ScriptedDialogs.DEFAULT);
        dialogs.files.add(folder.resolve("saved.rle"));
        shortcut(KeyCode.S);
        assertThat(dialogs.questions).contains("Which board do you want to save?");
        assertThat(read(folder.resolve("saved.rle")).board()).isEqualTo(DRAWN);
    }

    @Test
    void aFileThatChangedWhileItsTabWasClosedIsNotOverwrittenUnasked() throws IOException {
        Path file = folder.resolve("a.rle");
        PatternWriter.write(Pattern.of(START), file);
        relaunchWith(file.toString());
        drawDot();
        keepForLater();
        PatternWriter.write(Pattern.of(BLOCK), file);
        click("Reopen It");
        shortcut(KeyCode.S);
        dialogs.answers.add("Don't Save");
        shortcut(KeyCode.W);
        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.T);
        shortcut(KeyCode.S);
        assertThat(dialogs.questions)
                .filteredOn("Another program has changed a.rle."::equals)
                .hasSize(2);
        assertThat(read(file).board()).isEqualTo(BLOCK);
    }

    @Test
    void keepForLaterStaysOpenIfTheBoardCannotBeWritten() throws IOException {
        Path obstacle = Files.createFile(folder.resolve("recovery"));
        show(START);
        drawDot();
        dialogs.answers.add("Keep for Later");
        shortcut(KeyCode.Q);
        assertThat(stage.isShowing()).isTrue();
        assertThat(notices()).contains("Life stays open");

        Files.delete(obstacle);
        keepForLater();
        click("Reopen It");
        assertThat(board()).isEqualTo(DRAWN);
    }

    @Test
    void aFloatingPieceStillFloatsAfterACrash() {
        show(DRAWN);
        select(new Box(0, 0, 3, 3));
        dragThrough(cell(1, 1), cell(3, 3), cell(-7, 2));
        relaunchWith();
        click("Reopen It");
        assertThat(board()).isEqualTo(DRAWN);
        click("#putDown");
        assertThat(board()).isEqualTo(START.translated(-8, 1).with(DOT, true));
    }

    @Test
    void keysDoNotSplitAStroke() {
        show(BLOCK.withEdges(WALLS));
        stepThreeTimes();
        jumpTo(cell(-9, 5));
        press(MouseButton.PRIMARY);
        jumpTo(cell(-5, 5));
        shortcut(KeyCode.R);
        jumpTo(cell(0, 5));
        release(MouseButton.PRIMARY);
        assertThat(board()).isEqualTo(BLOCK.withEdges(WALLS).filled(new Box(-9, 5, 10, 1)));
    }

    @Test
    void clearedDrawingsAreKeptQuietlyInTheFileMenu() {
        for (int drawing = 0; drawing < 2; drawing++) {
            show(START);
            drawDot();
            click("#clear");
        }
        menu("_File", "Cleared and Unsaved Boards…");
        assertThat(lookup("#recoveredList").queryListView().getItems()).hasSize(2);
        shortcut(KeyCode.Q);
        assertThat(dialogs.questions).isEmpty();

        relaunchWith();
        assertThat(notices()).isEmpty();
        assertThat(lookup("#recoveredBoards").query().isVisible()).isFalse();
        menu("_File", "Cleared and Unsaved Boards…");
        click("Restore");
        assertThat(board()).isEqualTo(DRAWN);
    }

    @Test
    void unsavedWorkIsOfferedOnceAndThenStaysInTheFileMenuUntilDiscarded() {
        show(START);
        drawDot();
        relaunchWith();
        assertThat(notices()).isEqualTo("You have unsaved work in Untitled.");
        assertThat(lookup("#hint").query().isVisible()).isFalse();
        assertThat(isRunning()).isTrue();

        relaunchWith("Glider");
        shortcut(KeyCode.Q);
        relaunchWith();
        assertThat(notices()).isEqualTo("Last time you had Glider open.");
        relaunchWith();
        assertThat(notices()).isEmpty();
        menu("_File", "Cleared and Unsaved Boards…");
        click("Discard All…");
        assertThat(lookup("#recoveredList").queryListView().getItems()).hasSize(1);
        dialogs.answers.add("Discard");
        click("Discard…");
        menu("_File", "Cleared and Unsaved Boards…");
        assertThat(notices()).isEqualTo("There are no cleared or unsaved boards.");
    }

    private void keepForLater() {
        dialogs.answers.add("Keep for Later");
        shortcut(KeyCode.Q);
        assertThat(stage.isShowing()).isFalse();
        relaunchWith();
    }

    private void stepThreeTimes() {
        for (int step = 0; step < 3; step++) {
            keys(KeyCode.SPACE);
        }
    }

    private void drawDot() {
        click(cell(DOT.x(), DOT.y()));
    }
}

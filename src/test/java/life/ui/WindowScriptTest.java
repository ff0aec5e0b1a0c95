package life.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Point;
import life.script.NeedsPython;
import life.ui.edit.BoardEditor;
import org.junit.jupiter.api.Test;

@NeedsPython
class WindowScriptTest extends WindowDriver {

    private static final Board START = GLIDER.withEdges(WALLS);

    @Test
    void allThatAFailedScriptDidIsOneUndoStep() throws IOException {
        show(START);

        run("""
                for x in range(5, 8):
                    g.setcell(x, 5, 1)
                    g.update()
                    g.addlayer()
                    g.update()
                    g.dellayer()
                g.run(1)
                print("so far")
                1 / 0
                """);

        assertThat(board()).isEqualTo(START.filled(new Box(5, 5, 3, 1)).next());
        assertThat(textOf("#scriptMessage")).isEqualTo("Line 10: ZeroDivisionError: division by zero.");
        assertThat(textOf("#scriptOutput")).contains("so far", "test.py");
        assertThat(mainWindow.workspace().documents()).hasSize(1);
        shortcut(KeyCode.Z);
        assertThat(board()).isEqualTo(START);
        assertThat(generation()).isZero();
    }

    @Test
    void runningAloneLeavesNoUnsavedWork() throws IOException {
        show(START);

        run("g.run(4)");

        assertThat(board()).isEqualTo(START.translated(1, 1));
        assertThat(document().playback().snapshot().hasUnsavedWork()).isFalse();
    }

    @Test
    void aNewPatternLeavesTheFileAndTheDefaultEdgesBehind() throws IOException {
        Path file = Files.writeString(
                folder.resolve("mine.rle"), "x = 2, y = 2, rule = B3/S23" + BoardEditor.FIRST_EDGES + "\n2o$2o!");
        relaunchWith(file.toString());
        Board mine = board();

        run("assert g.evolve([49, 0, 49, 1, 49, 2], 1) == [48, 1, 49, 1, 50, 1]\n"
                + "g.new('Far'); g.setcell(5000, 0, 1); g.select([5000, 0, 2, 2]); g.fit()");

        assertThat(board()).isEqualTo(Board.empty(Edges.INFINITE).with(new Point(5000, 0), true));
        assertThat(selection()).contains(new Box(5000, 0, 2, 2));
        assertThat(fromFx(() -> document().view().centre())).isEqualTo(new Point(5000, 0));
        assertThat(document().playback().snapshot().file()).isEmpty();
        assertThat(stage.getTitle()).contains("Far");
        shortcut(KeyCode.Z);
        assertThat(board()).isEqualTo(mine);
        assertThat(document().playback().snapshot().file()).isPresent();
    }

    @Test
    void aDeletedLayersUnsavedWorkIsKept() throws IOException {
        show(Board.empty(WALLS));
        click(cell(2, 3));

        run("g.setcell(2, 3, 0); g.update(); g.addlayer(); g.setlayer(0); g.dellayer()");
        assertThat(mainWindow.workspace().documents()).hasSize(1);
        relaunchWith();
        command("Cleared and Unsaved");

        assertThat(lookup("#recoveredList").queryListView().getItems()).hasSize(1);
    }

    @Test
    void escapeStopsAnEndlessLoopDuringWhichNothingCanBeEdited() throws IOException {
        show(START);
        start("g.setcell(9, 9, 1); g.update(); g.show('Busy')\nwhile True: pass");
        awaitText("#scriptMessage", "Busy");

        click(cell(5, 5));
        keys(KeyCode.SPACE);
        shortcut(KeyCode.Z);
        keys(KeyCode.ESCAPE);

        awaitText("#scriptMessage", "Stopped.");
        assertThat(board()).isEqualTo(START.with(new Point(9, 9), true));
    }

    @Test
    void theStampExampleTakesAnAnswerKeysAndClicks() throws IOException {
        show(Board.empty(WALLS));
        dialogs.files.add(folder.resolve("settings/Scripts/stamp.py"));
        command("Run a Script");
        await("the question", () -> lookup("#scriptAnswer").query().isFocused());

        answer("xp2_7");
        await(
                "the instructions",
                () -> lookup("#scriptMessage").queryLabeled().getText().startsWith("Click"));
        awaitFrames();
        keys(KeyCode.R);
        click(cell(4, 5));
        keys(KeyCode.ENTER);

        awaitText("#scriptMessage", "Finished.");
        assertThat(board()).isEqualTo(Board.empty(WALLS).filled(new Box(2, 5, 3, 1)));
        assertThat(dialogs.questions).singleElement().asString().contains("anything that you can do");
    }

    @Test
    void openingAScriptDoesNotRunItAndTheLastOneIsRemembered() throws IOException {
        Path count = folder.resolve("count");
        run("open('count', 'a').write('x')");

        relaunchWith(folder.resolve("test.py").toString());
        assertThat(count).hasContent("x");
        shortcut(KeyCode.J);

        awaitText("#scriptMessage", "Finished.");
        assertThat(count).hasContent("xx");
    }

    @Test
    void theFirstHintIsHiddenWhileAScriptRuns() throws IOException {
        relaunchWith();
        Node hint = lookup("#offerLessons").query();
        assertThat(isOnScreen(hint)).isTrue();

        start("g.show('Busy')\nwhile True: pass");
        awaitText("#scriptMessage", "Busy");

        assertThat(isOnScreen(hint)).isFalse();
    }

    @Test
    void aQuestionAndOutputLeaveTheToolsTheirRoomInTheSmallestWindow() throws IOException {
        shrinkToSmallestSize();
        Region tools = lookup("#tools").query();

        start("print('one\\ntwo\\nthree'); g.getstring('Which pattern?')");
        await("the question", () -> lookup("#scriptAnswer").query().isFocused());
        awaitFrames();

        assertThat(lookup("#scriptOutput").query().isVisible()).isTrue();
        assertThat(tools.getHeight()).isGreaterThanOrEqualTo(fromFx(() -> tools.prefHeight(-1)));
    }

    private void run(String source) throws IOException {
        start(source);
        await(
                "the script's end",
                () -> lookup("#scriptBar").query().isVisible()
                        && !mainWindow.scripts().runningProperty().getValue());
    }

    private void start(String source) throws IOException {
        dialogs.files.add(Files.writeString(folder.resolve("test.py"), "import golly as g\n" + source));
        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.J);
    }

    private static boolean isOnScreen(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible);
    }
}

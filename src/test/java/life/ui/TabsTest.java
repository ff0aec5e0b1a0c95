package life.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import life.core.Board;
import life.core.Edges;
import life.core.Point;
import life.core.rule.Rule;
import life.core.tools.RandomFill;
import life.format.Pattern;
import life.format.PatternWriter;
import life.render.Viewport;
import life.ui.workspace.Document;
import org.junit.jupiter.api.Test;

/** Opening, switching and closing tabs, and getting them back after a quit or a crash. */
class TabsTest extends WindowDriver {

    private static final Point DOT = new Point(5, 5);
    private static final Board START = GLIDER.withEdges(WALLS);

    @Test
    void aTabClosedWithoutSavingCanBeReopenedAndQuittingCanKeepAllAtOnce() {
        show(START);
        drawDot();
        shortcut(KeyCode.T);
        drawDot();
        Board drawn = board();
        dialogs.answers.add("Don't Save");
        shortcut(KeyCode.W);
        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.T);
        assertThat(board()).isEqualTo(drawn);
        assertThat(stage.getTitle()).isEqualTo("• Untitled 2 – Life");

        dialogs.answers.add("Keep All");
        withoutWaiting(() -> shortcut(KeyCode.Q));
        await("the window to close", () -> !stage.isShowing());
        assertThat(dialogs.questions).containsExactly("Save Untitled 2?", "Save Untitled?");
        relaunchWith("Glider");
        assertThat(notices()).isEqualTo("You have unsaved work in Untitled and Untitled 2.");
    }

    @Test
    void theStripComesWithASecondTabAndClosingAsksAboutADrawing() {
        show(START);
        assertThat(strip().isVisible()).isFalse();
        shortcut(KeyCode.T);
        drawDot();
        assertThat(strip().isVisible()).isTrue();
        assertThat(tabs()).containsExactly("Untitled", "• Untitled 2");

        shortcut(KeyCode.DIGIT4);
        keys(KeyCode.CONTROL, KeyCode.TAB);
        assertThat(board()).isEqualTo(START);
        jumpTo(point("• Untitled 2").query());
        clickOn(MouseButton.MIDDLE);
        settle();
        assertThat(dialogs.questions).containsExactly("Save Untitled 2?");
        assertThat(board().population()).isEqualTo(1);

        dialogs.answers.add("Don't Save");
        shortcut(KeyCode.W);
        assertThat(board()).isEqualTo(START);
        assertThat(strip().isVisible()).isFalse();
        shortcut(KeyCode.W);
        assertThat(board().isEmpty()).isTrue();
        relaunchWith();
        assertThat(notices()).isEmpty();
    }

    @Test
    void openingKeepsADrawingAndAnOpenFileGoesToItsTab() throws IOException {
        Path first = file("first.rle", BLOCK);
        Path second = file("second.rle", R_PENTOMINO);
        Path bad = Files.writeString(folder.resolve("bad.rle"), "x = 3, y = 3\nbo$2?o!");
        show(START);
        drawDot();
        onFx(() -> mainWindow.workspace().patternOpener().open(List.of(bad, first, second)));
        assertThat(tabs()).containsExactly("• Untitled", "first.rle", "second.rle");
        assertThat(notices()).contains("bad.rle");
        shortcut(KeyCode.Z);
        assertThat(board()).as("opening is not an undo step of a new tab").isEqualTo(BLOCK);

        dialogs.files.add(folder.resolve("./second.rle"));
        shortcut(KeyCode.O);
        assertThat(tabs()).hasSize(3);
        assertThat(board()).isEqualTo(R_PENTOMINO);
    }

    @Test
    void theSelectedTabIsWhollyInViewAsTheStripFillsAndItsTitleGrows() {
        onFx(() -> stage.setWidth(800));
        for (int tab = 0; tab < 8; tab++) {
            onFx(mainWindow.workspace().tabs()::newTab);
            assertSelectedTabInView();
        }
        drawDot();
        assertSelectedTabInView();
    }

    private void assertSelectedTabInView() {
        awaitFrames();
        onFx(() -> {
            Node headers = stage.getScene().lookup("#tabStrip .headers-region");
            Node selected = headers.lookupAll(".tab").stream()
                    .filter(tab -> tab.getPseudoClassStates().contains(PseudoClass.getPseudoClass("selected")))
                    .findFirst()
                    .orElseThrow();
            assertThat(selected.getBoundsInParent().getMaxX())
                    .isLessThanOrEqualTo(headers.getClip().getLayoutBounds().getMaxX() + 1);
        });
    }

    @Test
    void quitShowsEachTabThatItAsksAboutAndCancellingLosesNothing() throws IOException {
        relaunchWith(file("work.rle", START).toString());
        drawDot();
        shortcut(KeyCode.T);
        drawDot();
        List<String> shown = new ArrayList<>();
        dialogs.whileAsking = () -> shown.add(mainWindow.workspace().nameOf(document()));
        dialogs.answers.add("Don't Save");
        shortcut(KeyCode.Q);
        assertThat(shown).containsExactly("work.rle", "Untitled");
        assertThat(stage.isShowing()).isTrue();

        relaunchWith();
        click("Reopen 2 Tabs");
        assertThat(tabs()).containsExactly("• work.rle", "• Untitled");
        keys(KeyCode.CONTROL, KeyCode.TAB);
        shortcut(KeyCode.S);
        assertThat(read(folder.resolve("work.rle")).board()).isEqualTo(START.with(DOT, true));
    }

    @Test
    void theLastTabsComeBackWithTheirViewsAndGenerationsButWithoutDiscardedWork() throws IOException {
        relaunchWith("Acorn", file("work.rle", START).toString());
        onFx(() -> document().playback().leapTo(300));
        onFx(() -> document().view().zoom(-2));
        Board acorn = board();
        Viewport view = fromFx(() -> document().view().viewport());
        shortcut(KeyCode.T);
        drawDot();
        dialogs.answers.add("Don't Save");
        shortcut(KeyCode.Q);
        relaunchWith();
        assertThat(notices()).isEqualTo("Last time you had Acorn and work.rle open.");
        relaunchWith();
        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.T);
        assertThat(tabs()).containsExactly("Acorn", "work.rle");
        assertThat(board()).isEqualTo(acorn);
        assertThat(generation()).isEqualTo(300);
        assertThat(fromFx(() -> document().view().viewport().zoom())).isEqualTo(view.zoom());
        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.T);
        assertThat(notices()).contains("no earlier tabs");
    }

    @Test
    void theNewcomersHintDoesNotCoverAFile() throws IOException {
        assertThat(textOf("#hint")).startsWith("Pause or Clear");
        relaunchWith(file("work.rle", START).toString());
        assertThat(lookup("#hint").query().isVisible()).isFalse();
    }

    @Test
    void aMissingFileIsReportedAndTheOtherTabsComeBack() throws IOException {
        Path gone = file("gone.rle", BLOCK);
        relaunchWith(gone.toString(), file("kept.rle", START).toString());
        Files.delete(gone);
        relaunchWith();
        click("Reopen 2 Tabs");
        assertThat(board()).isEqualTo(START);
        assertThat(notices()).startsWith("gone.rle: ");
    }

    @Test
    void aLaunchPlaysAtTheUsualRateAfterQuittingAtAnExtreme() {
        for (double rate : new double[] {Double.POSITIVE_INFINITY, 1, 20}) {
            onFx(() -> mainWindow.preferences().rate().set(rate));
            relaunchWith();
            assertThat(isRunning()).isTrue();
            assertThat(fromFx(() -> mainWindow.preferences().rate().get())).isEqualTo(rate == 20 ? 20 : 10);
        }
    }

    @Test
    void leavingATabStopsItsLeap() {
        show(RandomFill.of(
                        Board.empty(Edges.wrap(200, 200)), Edges.wrap(200, 200).box(), 0.5, new SplittableRandom(1))
                .withAutomaton(Rule.parse("B34/S34")));
        Document leaping = document();
        onFx(() -> leaping.playback().leapTo(1_000_000_000_000L));
        await("the leap to start", () -> leaping.playback().gameThread().reached() > 0);
        shortcut(KeyCode.T);
        assertThat(leaping.playback().gameThread().isIdle()).isTrue();
    }

    private void drawDot() {
        click(cell(DOT.x(), DOT.y()));
    }

    private TabPane strip() {
        return lookup("#tabStrip").query();
    }

    private List<String> tabs() {
        settle();
        return fromFx(() -> strip().getTabs().stream().map(Tab::getText).toList());
    }

    private Path file(String name, Board board) throws IOException {
        Path file = folder.resolve(name);
        PatternWriter.write(Pattern.of(board), file);
        return file;
    }
}

package life.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.control.ListView;
import javafx.scene.image.ImageView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import life.analysis.Census;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.automaton.AutomatonNotation;
import life.library.Library;
import life.ui.command.OperatingSystem;
import org.junit.jupiter.api.Test;

class AnalysisTest extends WindowDriver {

    private static final Board GLIDER_AND_BLOCK = GLIDER.pasted(BLOCK, -9, -4);

    @Test
    void theRPentominoSettlesAt1103AndItsAshIsCounted() {
        show(R_PENTOMINO);
        shortcut(KeyCode.DIGIT2);
        onFx(() -> {
            mainWindow.preferences().pauseWhenSettled().set(true);
            mainWindow.preferences().rate().set(3000);
            document().playback().play();
        });
        await("the pause", () -> !document().playback().isRunning());
        assertThat(generation()).isEqualTo(1103);
        assertThat(textOf("#settled")).isEqualTo("Settled at generation 1,103");
        awaitText("#summary", "25 objects at generation 1,103.");
        ListView<Census.ObjectCount> objects = lookup("#objects").query();
        assertThat(fromFx(() -> List.copyOf(objects.getItems())))
                .map(entry -> entry.count() + " " + entry.classification().name())
                .containsExactlyInAnyOrder(
                        "8 Block", "6 Glider", "4 Beehive", "4 Blinker", "1 Boat", "1 Loaf", "1 Ship");
    }

    @Test
    void clickingARowHighlightsThoseObjects() {
        show(GLIDER_AND_BLOCK);
        shortcut(KeyCode.DIGIT2);
        awaitText("#summary", "2 objects at generation 0.");
        click("Still life");
        assertThat(fromFx(() -> document().inspection().census().highlight())).contains(BLOCK.translated(-9, -4));
        assertThat(lookup("#highlight").<ImageView>query().getImage()).isNotNull();
        click("Still life");
        assertThat(lookup("#highlight").<ImageView>query().getImage()).isNull();
    }

    @Test
    void aRowGoesToEachOfItsObjectsAndSelectsCopiesOrOpensOne() {
        Board far = GLIDER.flippedLeftRight().translated(-50_000, 9000);
        show(GLIDER.union(far).withEdges(Edges.INFINITE));
        shortcut(KeyCode.DIGIT2);
        awaitText("#summary", "2 objects at generation 0.");
        click("Spaceship, c/4 diagonal");
        click("#previousObject");
        assertThat(textOf("#objectPosition")).isEqualTo("2 of 2");
        assertThat(isInView(far)).isTrue();
        assertThat(isInView(GLIDER)).isFalse();

        shortcut(KeyCode.DIGIT2);
        keys(KeyCode.RIGHT);
        assertThat(isInView(GLIDER)).isTrue();
        keys(KeyCode.LEFT);
        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.C);
        assertThat(fromFx(() -> Clipboard.getSystemClipboard().getString())).isEqualTo("xq4_153");
        shortcut(KeyCode.C);
        assertThat(fromFx(() -> Clipboard.getSystemClipboard().getString())).contains("bo$o$3o!");
        keys(KeyCode.SHIFT, KeyCode.ENTER);
        assertThat(selection()).isEqualTo(far.bounds());

        click("Spaceship, c/4 diagonal");
        click("#objectMenu");
        click("Open in a New Tab  (" + OperatingSystem.current().keyText("Shortcut+Enter") + ")");
        await("the new tab", () -> document().playback().board().populationAsLong() == 5);
        assertThat(board().toPicture()).isEqualTo(far.toPicture());
    }

    private boolean isInView(Board cells) {
        return fromFx(() -> document().view().viewport().visibleCells())
                .contains(cells.bounds().orElseThrow());
    }

    @Test
    void spaceStepsAndEnterPlaysWhileARowIsSelected() {
        show(GLIDER.withEdges(Edges.INFINITE));
        shortcut(KeyCode.DIGIT2);
        awaitText("#summary", "1 object at generation 0.");
        click("Spaceship, c/4 diagonal");
        keys(KeyCode.SPACE);
        assertThat(generation()).isEqualTo(1);
        awaitText("#settled", "Moves, repeats every 4 steps");
        keys(KeyCode.ENTER);
        assertThat(isRunning()).isTrue();
    }

    @Test
    void theObjectsTabSaysWhenTheRuleHasNoCensus() {
        show(BLOCK.withAutomaton(AutomatonNotation.parse("/2/3")));
        shortcut(KeyCode.DIGIT2);
        awaitText("#summary", "Objects can be counted only under two-state rules like Life, and not under /2/3.");
    }

    @Test
    void aLongSummaryOfObjectsIsShownWholeInASmallWindow() {
        shrinkToSmallestSize();
        String rule = "R5,C0,M1,S34..58,B34..45,NM";
        show(BLOCK.withAutomaton(AutomatonNotation.parse(rule)));
        shortcut(KeyCode.DIGIT2);
        await(
                "the whole summary",
                () -> stage.getScene().lookup("#summary .text") instanceof Text drawn
                        && drawn.getText().endsWith(rule + "."));
    }

    @Test
    void whatHappensReportsTheLifespanAndGoesThere() {
        show(R_PENTOMINO);
        keys(KeyCode.F7);
        assertThat(notices()).contains("1,103", "116");
        assertThat(generation()).isZero();
        click("Go there");
        assertThat(generation()).isEqualTo(1103);
    }

    @Test
    void theObjectUnderThePointerIsNamedSelectedAndIdentified() {
        show(GLIDER_AND_BLOCK);
        jumpTo(cell(1, 2));
        awaitText("#objectName", "Glider");
        press(KeyCode.SHIFT);
        click(cell(1, 2));
        release(KeyCode.SHIFT);
        assertThat(selection()).contains(new Box(0, 0, 3, 3));
        keys(KeyCode.F6);
        assertThat(notices()).contains("Glider", "c/4 diagonal", "xq4_153");
        click("Details");
        assertThat(notices()).contains("(heat): 4.", "B3/S23 to B3678/S0235678");
        assertThat(board()).isEqualTo(GLIDER_AND_BLOCK);
    }

    @Test
    void theExplainLayerGivesTheReasonForACell() {
        show(Board.fromPicture("OOO"));
        assertThat(lookup("#marks").query().isVisible()).isFalse();
        keys(KeyCode.W);
        assertThat(lookup("#marks").query().isVisible()).isTrue();
        jumpTo(cell(0, 0));
        awaitText("#reason", "1 neighbour: dies, lonely");
        jumpTo(cell(1, 1));
        awaitText("#reason", "3 neighbours: a cell is born");
    }

    @Test
    void aGunIsIdentifiedAfterItHasFired() {
        Board gun = Library.find("Gosper glider gun").orElseThrow().pattern().board();
        show(gun.rotatedClockwise().flippedLeftRight().translated(-7, 3));
        onFx(() -> document().playback().leapTo(100));
        await("generation 100", () -> document().playback().snapshot().generation() == 100);
        keys(KeyCode.F6);
        assertThat(notices())
                .contains("Gosper glider gun", "fires a glider every 30 generations")
                .doesNotContain("yl30");
        click("Details");
        assertThat(notices()).contains("yl30_1_5");
    }
}

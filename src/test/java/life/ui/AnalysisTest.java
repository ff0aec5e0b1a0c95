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
import life.core.Orientation;
import life.core.rule.AutomatonNotation;
import life.format.Description;
import life.io.OperatingSystem;
import life.library.Library;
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
        click("Block");
        assertThat(fromFx(() -> document().inspection().census().highlight())).contains(BLOCK.translated(-9, -4));
        assertThat(lookup("#highlight").<ImageView>query().getImage()).isNotNull();
        click("Block");
        assertThat(lookup("#highlight").<ImageView>query().getImage()).isNull();
    }

    @Test
    void aRowGoesToEachOfItsObjectsAndSelectsCopiesOrOpensOne() {
        Board far = GLIDER.oriented(Orientation.FLIP_LEFT_RIGHT).translated(-50_000, 9000);
        show(GLIDER.union(far).withEdges(Edges.INFINITE));
        shortcut(KeyCode.DIGIT2);
        awaitText("#summary", "2 objects at generation 0.");
        click("Moves diagonally · c/4");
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

        awaitText("#summary", "1 object at generation 0.");
        click("Moves diagonally · c/4");
        click("#objectMenu");
        click("Open in a New Tab  (" + OperatingSystem.current().keyText("Shortcut+Enter") + ")");
        await("the new tab", () -> document().playback().board().populationAsLong() == 5);
        assertThat(board().toPicture()).isEqualTo(far.toPicture());
        assertThat(fromFx(() -> document().playback().snapshot().description()))
                .isEqualTo(new Description("Glider", "", List.of("xq4_153")));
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
        click("Moves diagonally · c/4");
        keys(KeyCode.SPACE);
        assertThat(generation()).isEqualTo(1);
        awaitText("#settled", "Moves, repeats every 4 steps");
        keys(KeyCode.ENTER);
        assertThat(isRunning()).isTrue();
    }

    @Test
    void theListOfObjectsSaysWhenTheRuleHasNoCensus() {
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
    void theAnswerFollowsEditsTheSelectionAndAFloatingPieceWithoutANotice() {
        show(Board.fromPicture("OOOOOOOOOO"));
        keys(KeyCode.F6);
        awaitText(
                "#ending",
                "It settles at generation 2, with 18 cells. From then on, everything repeats every 15 steps.");

        select(new Box(0, 0, 3, 1));
        awaitText("#identityTitle", "Blinker");
        awaitText("#ending", "On its own, it goes on for ever: everything repeats every 2 steps.");
        awaitText("#summary", "1 object at generation 0.");
        assertThat(textOf("#subject")).isEqualTo("The selection at generation 0");

        click(cell(-5, -5));
        onFx(() -> document().editing().pasteTool().startPaste(BLOCK));
        awaitText("#subject", "The piece at generation 0");
        assertThat(textOf("#behaviour")).isEqualTo("It stays just as it is.");

        keys(KeyCode.ESCAPE);
        shortcut(KeyCode.BACK_SPACE);
        awaitText("#identityTitle", "No live cells");
        click(cell(0, 0));
        awaitText("#ending", "It dies out at generation 1.");
        assertThat(notices()).isEmpty();
    }

    @Test
    void aPlayingBoardIsIdentifiedAgainWhenItHasSettled() {
        show(R_PENTOMINO);
        keys(KeyCode.F6);
        awaitText("#identityTitle", "R-pentomino");
        onFx(() -> {
            mainWindow.preferences().rate().set(1000);
            document().playback().play();
        });
        awaitText("#identityTitle", "Separate objects");
        assertThat(isRunning()).isTrue();
    }

    @Test
    void anAnswerIsDroppedWhileItIsHidden() {
        show(BLOCK);
        keys(KeyCode.F6);
        awaitText("#identityTitle", "Block");
        keys(KeyCode.F9);
        show(GLIDER);
        assertThat(textOf("#identityTitle")).isEqualTo("Working it out…");
        keys(KeyCode.F9);
        awaitText("#identityTitle", "Glider");
    }

    @Test
    void thePopulationsOfAHugeLeapAreRefusedWithoutAskingForAFile() {
        show(R_PENTOMINO);
        onFx(() -> document().playback().leapTo(1_000_000_000_000L));
        settle();
        onFx(() -> document().exporter().exportPopulations());
        settle();
        assertThat(notices()).contains("the limit is 100,000,000");
    }

    @Test
    void theEndingGivesTheLifespanAndGoesThere() {
        show(R_PENTOMINO);
        keys(KeyCode.F7);
        awaitText(
                "#ending",
                "It settles at generation 1,103, with 116 cells. From then on, everything repeats every 4 steps.");
        assertThat(generation()).isZero();
        awaitText("#identityTitle", "R-pentomino");
        awaitFrames();
        click("Go There");
        assertThat(generation()).isEqualTo(1103);
    }

    @Test
    void theObjectUnderThePointerIsNamedSelectedAndIdentified() {
        show(GLIDER_AND_BLOCK);
        jumpTo(cell(1, 2));
        awaitText("#objectName", "Glider · south-east · lane −1 · timing −9");
        press(KeyCode.SHIFT);
        click(cell(1, 2));
        release(KeyCode.SHIFT);
        assertThat(selection()).contains(new Box(0, 0, 3, 3));
        keys(KeyCode.F6);
        awaitText("#behaviour", "It moves down to the right, and repeats every 4 steps.");
        click("Details");
        assertThat(textOf("#measurements")).contains("c/4 diagonal", "(heat): 4.", "B3/S23 to B3678/S0235678");
        awaitFrames();
        click("#copyApgcode");
        assertThat(fromFx(() -> Clipboard.getSystemClipboard().getString())).isEqualTo("xq4_153");
        assertThat(board()).isEqualTo(GLIDER_AND_BLOCK);
    }

    @Test
    void theExplainLayerGivesTheReasonForACell() {
        show(Board.fromPicture("OOO"));
        assertThat(lookup("#marks").query().isVisible()).isFalse();
        keys(KeyCode.W);
        assertThat(lookup("#marks").query().isVisible()).isTrue();
        jumpTo(cell(0, 0));
        awaitText("#reason", "1 live neighbour: dies, lonely");
        jumpTo(cell(1, 1));
        awaitText("#reason", "3 live neighbours: a cell is born");
    }

    @Test
    void aGunIsIdentifiedAfterItHasFired() {
        Board gun = Library.find("Gosper glider gun").orElseThrow().pattern().board();
        show(gun.oriented(Orientation.FLIP_DIAGONAL).translated(-7, 3));
        onFx(() -> document().playback().leapTo(100));
        await("generation 100", () -> document().playback().snapshot().generation() == 100);
        keys(KeyCode.F6);
        awaitText("#identityTitle", "Gosper glider gun");
        awaitText("#ending", "It keeps growing. Life checked up to generation 100,100.");
        assertThat(textOf("#behaviour"))
                .isEqualTo("It grows, because of a gun that fires a glider every 30 generations.");
        assertThat(textOf("#apgcode")).startsWith("yl30_1_5");
    }
}

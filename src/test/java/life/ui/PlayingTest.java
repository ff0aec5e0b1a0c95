package life.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import life.core.Board;
import life.core.Edges;
import life.core.Point;
import life.core.rule.AutomatonNotation;
import life.core.rule.Rule;
import life.core.tools.RandomFill;
import life.game.StepScheduler;
import org.junit.jupiter.api.Test;

class PlayingTest extends WindowDriver {

    @Test
    void aRandomBoardIsPlayingAtLaunch() {
        await("a few generations", () -> document().playback().snapshot().generation() >= 3);
        Board first = fromFx(() -> document().playback().snapshot().runStart().board());
        assertThat(first.edges().surface()).isEqualTo(Edges.Surface.WALLS);
        assertThat(first.population().intValue()).isBetween(1500, 2700);
        assertThat(textOf("#play")).isEqualTo("Pause");
        click("#random");
        assertThat(fromFx(() -> document().playback().snapshot().runStart().board()))
                .isNotEqualTo(first);
    }

    @Test
    void clearEmptiesTheBoardAndStopsAtGenerationZeroEvenAtMax() {
        onFx(() -> mainWindow.preferences().rate().set(StepScheduler.MAX));
        await("many generations", () -> document().playback().snapshot().generation() > 100);
        Edges edges = board().edges();
        click("#clear");
        assertThat(board()).isEqualTo(Board.empty(edges));
        assertThat(isRunning()).isFalse();
        assertThat(textOf("#generation")).isEqualTo("0");
        assertThat(textOf("#population")).isEqualTo("0");
    }

    @Test
    void theKeysPlayPauseAndStepEvenAfterAClickOnAButton() {
        show(GLIDER);
        click("#step");
        keys(KeyCode.SPACE);
        assertThat(board()).isEqualTo(GLIDER.next().next());
        assertThat(textOf("#generation")).isEqualTo("2");
        assertThat(textOf("#population")).isEqualTo("5");
        keys(KeyCode.ENTER);
        await("the game to run", () -> document().playback().snapshot().generation() > 2);
        keys(KeyCode.SPACE);
        assertThat(isRunning()).isFalse();
    }

    @Test
    void theSliderRunsFromOneASecondToMax() {
        show(GLIDER);
        Node slider = lookup("#speed").query();
        Bounds track = fromFx(() -> slider.localToScreen(slider.getLayoutBounds()));
        dragThrough(point("#speed .thumb").query(), new Point2D(track.getMinX() - 20, track.getCenterY()));
        assertThat(textOf("#rate")).isEqualTo("1 a second");
        typeText("++-");
        assertThat(textOf("#rate")).isEqualTo("2 a second");
        dragThrough(point("#speed .thumb").query(), new Point2D(track.getMaxX() + 20, track.getCenterY()));
        assertThat(textOf("#rate")).isEqualTo("Max");
        keys(KeyCode.ENTER);
        await("Max to accelerate", () -> document().playback().snapshot().generation() > 10_000_000);
    }

    @Test
    void sizeAndEdgesCanBeSetAndThePatternIsKept() {
        show(GLIDER.withEdges(WALLS));
        enter("#width .text-field", "90");
        click("#height .increment-arrow-button");
        assertThat(board()).isEqualTo(GLIDER.withEdges(Edges.walls(90, 31)));
        click("#edges");
        menu("Wrap");
        assertThat(board()).isEqualTo(GLIDER.withEdges(Edges.wrap(90, 31)));
        click("#edges");
        menu("Infinite");
        assertThat(board()).isEqualTo(GLIDER);
    }

    @Test
    void aBadSizeChangesNothingAndNamesTheRange() {
        show(GLIDER.withEdges(WALLS));
        enter("#width .text-field", "40000");
        assertThat(board()).isEqualTo(GLIDER.withEdges(WALLS));
        assertThat(notices()).contains("1 to 32,768");
        typeText("50");
        keys(KeyCode.ENTER);
        assertThat(board().edges()).isEqualTo(Edges.walls(50, 30));
        keys(KeyCode.SPACE);
        assertThat(generation()).isEqualTo(1);
    }

    @Test
    void shrinkingSaysHowManyCellsWereDroppedAndOffersUndo() {
        show(GLIDER.withEdges(WALLS));
        enter("#width .text-field", "1");
        assertThat(notices()).contains("3 cells");
        click(".notice .button");
        assertThat(board()).isEqualTo(GLIDER.withEdges(WALLS));
        assertThat(textOf("#width .text-field")).isEqualTo("40");
    }

    @Test
    void goToAcceptsAPowerAndRefusesAWord() {
        show(GLIDER);
        shortcut(KeyCode.G);
        enter("#target", "soon");
        assertThat(textOf("#advice")).contains("soon");
        enter("#target", "2^40");
        assertThat(board()).isEqualTo(GLIDER.translated(1L << 38, 1L << 38));
        assertThat(textOf("#generation")).isEqualTo("1,099,511,627,776");
    }

    @Test
    void goToMovesForwardAndBackFromThePresent() {
        show(GLIDER);
        goTo("+30");
        goTo("+ 30");
        goTo("-20");
        assertThat(board()).isEqualTo(GLIDER.translated(10, 10));
        goTo("-41");
        assertThat(textOf("#advice")).contains("too far back");
        enter("#target", "+1e18");
        assertThat(textOf("#advice")).contains("too far ahead");
        assertThat(generation()).isEqualTo(40);
    }

    private void goTo(String text) {
        shortcut(KeyCode.G);
        enter("#target", text);
    }

    @Test
    void stepAndBackMoveByTheStepSizeAndShowIt() {
        show(GLIDER);
        assertThat(textOf("#step")).isEqualTo("Step");
        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.G);
        enter("#target", "0");
        assertThat(textOf("#advice")).contains("at least 1");
        enter("#target", "40");
        keys(KeyCode.SPACE);
        keys(KeyCode.SPACE);
        keys(KeyCode.BACK_SPACE);
        assertThat(board()).isEqualTo(GLIDER.translated(10, 10));
        assertThat(textOf("#step")).isEqualTo("Step 40");
    }

    @Test
    void anEmptyBoardStopsTheGame() {
        show(Board.fromPicture("OO"));
        keys(KeyCode.ENTER);
        await("the game to stop", () -> !document().playback().isRunning());
        assertThat(notices()).contains("Every cell has died");
        click("#clear");
        keys(KeyCode.ENTER);
        keys(KeyCode.SPACE);
        assertThat(isRunning()).isFalse();
        assertThat(generation()).isZero();
        assertThat(notices()).contains("The board is empty");
    }

    @Test
    void theStatusBarNamesAnyAutomatonAndLeavesTrailsOutOfThePopulation() {
        show(GLIDER);
        onFx(() -> document().editing().boardEditor().setRule(AutomatonNotation.parse("LifeHistory")));
        keys(KeyCode.SPACE);
        assertThat(board().population().intValue()).isGreaterThan(5);
        assertThat(textOf("#population")).isEqualTo("5");
        assertThat(textOf("#ruleName")).isEqualTo("LifeHistory");
    }

    @Test
    void spaceAndEnterWorkWhileTheObjectsTabHasTheFocus() {
        show(GLIDER);
        shortcut(KeyCode.DIGIT2);
        keys(KeyCode.SPACE);
        assertThat(generation()).isEqualTo(1);
        keys(KeyCode.ENTER);
        assertThat(isRunning()).isTrue();
    }

    @Test
    void aBoardThatGrowsForItsPatternIsNotAStrip() {
        show(Board.fromPicture("O".repeat(460)));
        click("#edges");
        menu("Walls");
        assertThat(board().edges()).isEqualTo(Edges.walls(500, 300));
    }

    @Test
    void escapeCancelsALeapAndTheViewStillMovesMeanwhile() {
        show(RandomFill.of(R_PENTOMINO.withAutomaton(Rule.parse("B34/S34")), WALLS.box(), 0.5, new SplittableRandom(1))
                .withEdges(Edges.wrap(200, 200)));
        onFx(() -> document().playback().leapTo(1_000_000_000_000L));
        await("the progress to show", () -> stage.getScene().lookup("#job").isVisible());
        Point before = fromFx(() -> document().view().centre());
        push(KeyCode.LEFT);
        assertThat(fromFx(() -> document().view().centre())).isNotEqualTo(before);
        push(KeyCode.ESCAPE);
        assertThat(generation()).isBetween(1L, 999_999_999_999L);
    }

    @Test
    void stepsBackResetsAndScrubs() {
        show(GLIDER);
        onFx(() -> document().playback().leapTo(1001));
        settle();
        keys(KeyCode.BACK_SPACE);
        assertThat(board()).isEqualTo(GLIDER.translated(250, 250));
        shortcut(KeyCode.R);
        assertThat(board()).isEqualTo(GLIDER);
        click("#history");
        assertThat(generation()).isBetween(490L, 510L);
    }

    @Test
    void anUnexpectedFailurePausesWithANoticeAndKeepsTheBoard() {
        show(BLOCK);
        keys(KeyCode.ENTER);
        mainWindow.reportUnexpected(new IllegalStateException("a fault made for this test"));
        assertThat(notices()).contains("Something went wrong", "a fault made for this test");
        assertThat(internalErrors)
                .as("the check that every window test ends with")
                .hasSize(1);
        internalErrors.clear();
        assertThat(isRunning()).isFalse();
        assertThat(board()).isEqualTo(BLOCK);
    }
}

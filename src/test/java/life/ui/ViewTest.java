package life.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.control.Control;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Region;
import life.core.Box;
import life.format.Description;
import life.game.ChangeKind;
import org.junit.jupiter.api.Test;

class ViewTest extends WindowDriver {

    @Test
    void theRightButtonPansAndFitComesBack() {
        show(GLIDER);
        Point2D home = cell(0, 0);
        jumpTo(home);
        press(MouseButton.SECONDARY);
        jumpTo(home.add(130, -70));
        release(MouseButton.SECONDARY);
        assertThat(cell(0, 0)).isEqualTo(home.add(130, -70));
        assertThat(board()).isEqualTo(GLIDER);
        keys(KeyCode.F);
        assertThat(cell(0, 0)).isEqualTo(home);
    }

    @Test
    void theWheelZoomsAboutThePointer() {
        show(GLIDER);
        Point2D pointer = cell(12, -9);
        String before = textOf("#zoom");
        jumpTo(pointer);
        scroll(2, VerticalDirection.UP);
        assertThat(textOf("#zoom")).isNotEqualTo(before);
        assertThat(cell(12, -9).distance(pointer)).isLessThan(3);
    }

    @Test
    void followKeepsASpaceshipInView() {
        show(GLIDER);
        keys(KeyCode.T);
        onFx(() -> document().playback().leapTo(40_000));
        Box ship = board().bounds().orElseThrow();
        assertThat(fromFx(() -> document().view().viewport().visibleCells().contains(ship)))
                .isTrue();
        assertThat(textOf("#zoom")).isEqualTo("Zoom 16:1");
    }

    @Test
    void helpShowsTheRulesInPictures() {
        keys(KeyCode.F1);
        assertThat(lookup(".rule-card").queryAll()).hasSize(4);
        assertThat(lookup(".rule-card .centre.alive").queryAll()).hasSize(5);
        ScrollPane help = lookup("#help").query();
        keys(KeyCode.PAGE_DOWN);
        assertThat(fromFx(help::getVvalue)).isGreaterThan(0.2);
        keys(KeyCode.ESCAPE);
        assertThat(lookup("#help").tryQuery()).isEmpty();
    }

    @Test
    void aDistantZoomIsWrittenOut() {
        show(GLIDER);
        typeText("[".repeat(23));
        assertThat(textOf("#zoom")).isEqualTo("Zoom 1:65,536");
    }

    @Test
    void theBarsTakeUnderAQuarterOfASmallWindow() {
        shrinkToSmallestSize();
        Region board = lookup("#board").query();
        assertThat(fromFx(board::getHeight)).isGreaterThan(0.75 * 560);
    }

    @Test
    void notesAreReflowedOnlyForDisplay() {
        List<String> wrapped = List.of("This comment was wrapped by its author at the end of", "a line.", "");
        show(GLIDER);
        onFx(() -> document()
                .playback()
                .changeMetadata(game -> game.describe(ChangeKind.NOTES, new Description("", "", wrapped), this))
                .exceptionally(document().playback().pauseOnFailure()));
        shortcut(KeyCode.DIGIT4);
        assertThat(textOf("#comments")).contains("end of a line.");
        typeText("Ship");
        assertThat(fromFx(() -> document().playback().snapshot().description()))
                .isEqualTo(new Description("Ship", "", wrapped));
    }

    @Test
    void themeRateAndSizeAreRemembered() {
        shortcut(KeyCode.D);
        typeText("+");
        onFx(() -> stage.setWidth(901));
        relaunch(Optional.empty());
        assertThat(fromFx(() -> mainWindow.preferences().dark().get())).isTrue();
        assertThat(textOf("#rate")).isEqualTo("15 a second");
        assertThat(stage.getWidth()).isEqualTo(901);
    }

    @Test
    void everyButtonOfTheToolbarHasATooltipWithItsKey() {
        assertThat(lookup(".toolbar .button").<Control>queryAll())
                .isNotEmpty()
                .allSatisfy(button -> assertThat(button.getTooltip().getText()).matches(".+ \\(.+\\)"));
    }

    @Test
    void followZoomsBackInAndClearReturnsToADrawableZoom() {
        show(R_PENTOMINO);
        keys(KeyCode.T);
        onFx(() -> document().playback().leapTo(100_000));
        settle();
        assertThat(textOf("#zoom")).startsWith("Zoom 1:");
        shortcut(KeyCode.R);
        assertThat(textOf("#zoom")).isEqualTo("Zoom 16:1");
        typeText("[".repeat(12));
        click("#clear");
        assertThat(fromFx(() -> document().view().viewport().zoom().pixels())).isGreaterThan(4);
    }
}

package life.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.control.ListView;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import life.analysis.Census;
import life.core.Board;
import life.core.Box;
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
        assertThat(textOf("#settled")).isEqualTo("Settled at 1,103");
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
    void aGunFromTheLibraryIsIdentifiedByName() {
        Board gun = Library.find("Gosper glider gun").orElseThrow().pattern().board();
        show(gun.rotatedClockwise().flippedLeftRight().translated(-7, 3));
        keys(KeyCode.F6);
        assertThat(notices()).contains("Gosper glider gun", "30");
    }
}

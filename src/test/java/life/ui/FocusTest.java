package life.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.input.KeyCode;
import life.core.Board;
import life.core.Edges;
import life.format.Pattern;
import org.junit.jupiter.api.Test;

/** Keys reach the control that the user expects. */
class FocusTest extends WindowDriver {

    private static final Board START = GLIDER.withEdges(WALLS);

    @Test
    void typingASizeReplacesBothNumbersHoweverSlowTheGameIs() {
        show(START);
        whileGameIsBusy(() -> {
            shortcut(KeyCode.E);
            typeText("20");
            keys(KeyCode.TAB);
            typeText("24");
            keys(KeyCode.ENTER);
        });
        assertThat(board().edges()).isEqualTo(Edges.walls(20, 24));
    }

    @Test
    void undoReachesTheBoardAfterAChangeMadeWhileAFieldHadTheFocus() {
        for (KeyCode field : List.of(KeyCode.DIGIT1, KeyCode.DIGIT3, KeyCode.DIGIT4, KeyCode.E)) {
            show(START);
            shortcut(field);
            shortcut(KeyCode.DIGIT5);
            shortcut(KeyCode.Z);
            assertThat(board()).as(field.getName()).isEqualTo(START);
        }
    }

    @Test
    void aPatternThatOpensGetsTheKeys() {
        show(START);
        click(cell(9, 9));
        shortcut(KeyCode.DIGIT3);
        onFx(() -> mainWindow.workspace().patternOpener().open(Pattern.of(BLOCK), List.of()));
        settle();
        keys(KeyCode.SPACE);
        assertThat(generation()).isEqualTo(1);
    }
}

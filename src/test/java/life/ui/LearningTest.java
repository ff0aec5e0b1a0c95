package life.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import javafx.scene.input.KeyCode;
import life.core.Board;
import life.game.ChangeKind;
import life.game.Edit;
import life.learn.Course;
import life.render.Viewport;
import life.store.Settings;
import org.junit.jupiter.api.Test;

class LearningTest extends WindowDriver {

    @Test
    void theFirstScreenLeadsToALessonWhoseTickIsRememberedUntilItIsReset() {
        click("#offerLessons");
        awaitFrames();
        keys(KeyCode.ENTER);
        assertThat(lookup("#marks").query().isVisible()).isTrue();
        assertThat(solved()).isEmpty();
        keys(KeyCode.SPACE);
        awaitText("#exerciseTitle", "The rules: well done!");
        shortcut(KeyCode.ENTER);
        assertThat(textOf("#exerciseTitle")).isEqualTo("Things that stay");
        assertThat(mainWindow.workspace().documents()).hasSize(2);

        relaunchWith();
        assertThat(solved()).containsExactly("rules");
        shortcut(KeyCode.L);
        assertThat(textOf("#tally")).isEqualTo("1 of " + Course.ALL.size() + " done");
        dialogs.answers.add("Reset");
        click("#resetProgress");
        assertThat(solved()).isEmpty();
    }

    @Test
    void aChallengeCountsFromTheLastEditAndStartsAgain() {
        open("Long life");
        keys(KeyCode.H);
        keys(KeyCode.H);
        assertThat(lookup("#answer > *").queryAll()).hasSize(5);
        draw(BLOCK);
        awaitText("#verdict", "1 cell to go.");
        leapTo(90);
        draw(R_PENTOMINO);
        awaitText("#verdict", "Ready. Press Play to try it.");
        leapTo(189);
        assertThat(solved()).isEmpty();
        keys(KeyCode.SPACE);
        assertThat(solved()).containsExactly("long-life");

        click("#startAgain");
        awaitText("#verdict", "5 cells to go.");
        assertThat(generation()).isZero();
    }

    @Test
    void anExerciseLeavesNothingBehindAndHarmsNothing() {
        show(GLIDER);
        open("Things that blink");
        draw(BLOCK);
        click("Clear");
        draw(R_PENTOMINO);
        assertThat(stage.getTitle()).doesNotContain("•");
        shortcut(KeyCode.W);
        assertThat(board()).isEqualTo(GLIDER);
        assertThat(lookup("#exerciseBar").query().isVisible()).isFalse();
        assertThat(mainWindow.preferences().explain().get()).isFalse();
        assertThat(mainWindow.preferences().rate().get()).isEqualTo(Settings.DEFAULT.rate());

        open("Six that stay");
        draw(BLOCK);
        shortcut(KeyCode.Q);
        await("the window to close", () -> !stage.isShowing());
        relaunchWith();
        assertThat(notices()).isEmpty();
        menu("_File", "Cleared and Unsaved Boards…");
        assertThat(notices()).isEqualTo("There are no cleared or unsaved boards.");
    }

    @Test
    void whyPausesAndZoomsInOnLiveCellsAndThenZoomsBack() {
        show(BLOCK.pasted(BLOCK, 5000, 5000));
        Viewport before = fromFx(() -> document().view().viewport());
        keys(KeyCode.ENTER);
        keys(KeyCode.W);
        assertThat(isRunning()).isFalse();
        assertThat(textOf("#legend")).contains("Numbers count live neighbours");
        assertThat(board().cropped(fromFx(() -> document().view().viewport().visibleCells()))
                        .population())
                .isEqualTo(4);
        keys(KeyCode.W);
        assertThat(fromFx(() -> document().view().viewport())).isEqualTo(before);
    }

    private void open(String title) {
        shortcut(KeyCode.L);
        click(title);
    }

    private void draw(Board cells) {
        onFx(() -> document().playback().edit(new Edit(ChangeKind.DRAW, board -> board.withCellsOf(cells))));
        settle();
    }

    private void leapTo(long generation) {
        onFx(() -> document().playback().leapTo(generation));
        await("the leap", () -> document().playback().snapshot().generation() == generation);
    }

    private Set<String> solved() {
        return fromFx(() -> Set.copyOf(mainWindow.preferences().solvedExercises()));
    }
}

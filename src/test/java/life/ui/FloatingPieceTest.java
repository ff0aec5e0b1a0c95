package life.ui;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import life.core.Board;
import life.core.Box;
import life.core.Point;
import life.core.rule.AutomatonNotation;
import life.ui.workspace.Document;
import org.junit.jupiter.api.Test;

class FloatingPieceTest extends WindowDriver {

    private static final Board EATER =
            Board.fromPicture("OO..\nO.O.\n..O.\n..OO").withEdges(WALLS);
    private static final Board START = EATER.union(BLOCK.translated(-3, 0));
    private static final Box AROUND_BLOCK = new Box(-3, 0, 2, 2);

    @Test
    void undoAndRedoKeepAMovedPieceAndWhatLayUnderIt() {
        Board start = BLOCK.withEdges(WALLS).pasted(GLIDER, 6, 0);
        show(start);
        select(new Box(0, 0, 2, 2));
        dragThrough(cell(0, 0), cell(7, 1));
        shortcut(KeyCode.Z);
        assertThat(board()).isEqualTo(start);
        shortcut(KeyCode.Y);
        dragThrough(cell(7, 1), cell(-7, 1));
        keys(KeyCode.ENTER);
        shortcut(KeyCode.Z);
        dragThrough(cell(7, 1), cell(0, 0));
        keys(KeyCode.ENTER);
        assertThat(board()).isEqualTo(start);
        keys(KeyCode.SPACE);
        assertThat(selection()).isEmpty();
    }

    @Test
    void aBlockIsNudgedAcrossAnEaterWithoutHarmEvenIfItIsPutDownOnTheWay() {
        show(START);
        select(AROUND_BLOCK);
        nudgeRight(3);
        keys(KeyCode.ENTER);
        assertThat(board()).isEqualTo(EATER.union(BLOCK));
        nudgeRight(6);
        keys(KeyCode.ENTER);
        assertThat(board()).isEqualTo(EATER.union(BLOCK.translated(6, 0)));
    }

    @Test
    void undoPutsAFloatingPieceBackAndHidingItsTabPutsItDown() {
        show(START);
        select(AROUND_BLOCK);
        nudgeRight(1);
        shortcut(KeyCode.Z);
        assertThat(selection()).contains(AROUND_BLOCK);
        assertThat(board()).isEqualTo(START);
        shortcut(KeyCode.LEFT);
        Document first = document();
        shortcut(KeyCode.T);
        Board moved = EATER.union(BLOCK.translated(-4, 0));
        await("the piece to be put down", () -> first.playback().board().equals(moved));
    }

    @Test
    void aFloatingPieceIsCutAloneAndPastedInAnotherTab() {
        show(START);
        select(AROUND_BLOCK);
        nudgeRight(3);
        shortcut(KeyCode.X);
        assertThat(board()).isEqualTo(EATER);
        shortcut(KeyCode.T);
        shortcut(KeyCode.V);
        click(cell(1, 1));
        keys(KeyCode.ENTER);
        assertThat(board().hasSameCells(BLOCK)).isTrue();
    }

    @Test
    void keysGivenWhileTheGameIsBusyAllTakeEffectAndAStepPutsThePieceDown() {
        show(START.union(GLIDER.translated(-9, 5)));
        select(new Box(-9, 5, 3, 3));
        whileGameIsBusy(() -> {
            keys(KeyCode.N);
            keys(KeyCode.N);
            keys(KeyCode.SHIFT, KeyCode.N);
            shortcut(KeyCode.LEFT);
            keys(KeyCode.SPACE);
        });
        assertThat(board()).isEqualTo(START.union(GLIDER.next().next().translated(-10, 5)));
    }

    @Test
    void theOutcomeIsShownAndTheSearchFindsWhereTheGliderIsEaten() {
        show(EATER.union(GLIDER.translated(-14, -8)));
        select(new Box(0, 0, 4, 4));
        nudgeRight(3);
        awaitText("#outcome", "They miss each other");
        click("#findReaction");
        awaitText("#outcome", "The glider is eaten");
        click("#putDown");
        onFx(() -> document().playback().leapTo(200));
        assertThat(board().population()).isEqualTo(7);
    }

    @Test
    void aRightClickOpensTheMenuAndARightDragOnlyPans() {
        show(START);
        select(AROUND_BLOCK);
        jumpTo(cell(-9, -5));
        press(MouseButton.SECONDARY);
        jumpTo(cell(-7, -5));
        release(MouseButton.SECONDARY);
        assertThat(lookup(".context-menu").queryAll()).isEmpty();
        clickOn(MouseButton.SECONDARY);
        menu("Erase the Selection");
        assertThat(board()).isEqualTo(EATER);
    }

    @Test
    void aPieceKeepsItsStatesThroughTheClipboard() {
        Board twoStates = BLOCK.withAutomaton(AutomatonNotation.parse("/2/3")).withState(new Point(0, 0), 2);
        show(twoStates);
        shortcut(KeyCode.A);
        shortcut(KeyCode.X);
        shortcut(KeyCode.V);
        click(cell(6, 1));
        keys(KeyCode.ENTER);
        assertThat(board()).isEqualTo(twoStates.translated(5, 0));
    }

    private void nudgeRight(int cells) {
        for (int cell = 0; cell < cells; cell++) {
            shortcut(KeyCode.RIGHT);
        }
    }
}
